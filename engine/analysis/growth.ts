// Finds the cut that shows a pattern to be a gun, a rake or a puffer: a core, and some objects. Run alone for a
// period, the core must give itself back, moved or not, and some more objects. If none of these pieces ever touches
// another, which independence.ts proves, that goes on for ever.
import type { Budget } from '../base/budget.ts';
import { intersection, moved, type Point, padded, type Rect, union } from '../base/geometry.ts';
import { StateTiles } from '../cells/states.ts';
import type { Rule } from '../rules/rule.ts';
import type { Simulation } from '../universe/simulation.ts';
import { type Group, guessObjects } from './clusters.ts';
import { Forecast, type Source } from './forecast.ts';
import { staysIndependent } from './independence.ts';
import { Isolation } from './isolation.ts';
import { isMove, type Placed, shapeAt } from './objects.ts';
import { alone, periodsWithin, populationOf } from './runs.ts';
import { Shape } from './shapes.ts';
import { difference, velocityOf } from './tracks.ts';

export interface Growth {
  readonly source: Source;
  readonly forecast: Forecast;
}

/** How a source is thought to repeat. */
interface Gait {
  readonly period: number;
  readonly displacement: Point;
}

/** Of what a source emits. A Cordership's is 96. */
const LONGEST_EMITTED_PERIOD = 200;
/** A source may come back mirrored or turned, with the same population, before it comes back as it was. */
const MOST_BEATS_IN_PERIOD = 4;
/** The cells around the restless ones that the first core takes in. It doubles until a core will do. */
const FIRST_MARGIN = 4;

function objectsIn(groups: readonly Group[]): Placed[] {
  return groups.flatMap(({ object }) => object ?? []);
}

/** The cells that belong to no object. */
function restlessIn(groups: readonly Group[], budget: Budget): Shape {
  const shapes = groups.filter(({ object }) => !object).map(({ shape }) => shape);
  return Shape.union(shapes, budget);
}

/** How `restless`, which is part of `now`, comes back after a few of the population's beats. */
function gaitOf(restless: Shape, now: Simulation, beat: number, isolation: Isolation, budget: Budget): Gait | null {
  const later = now.fork(budget);
  for (let beats = 1; beats <= MOST_BEATS_IN_PERIOD; beats++) {
    const whole = Shape.of(later.advance(beat, budget).cells(budget), budget);
    const again = restlessIn(guessObjects(whole, isolation, budget), budget);
    const displacement = { x: again.xs[0] - restless.xs[0], y: again.ys[0] - restless.ys[0] };
    if (again.equals(restless.moved(displacement, budget), budget)) return { period: beats * beat, displacement };
  }
  return null;
}

/** `shape` as a source, if it gives itself back with nothing but some objects besides. */
function sourceOf(shape: Shape, gait: Gait, now: Simulation, isolation: Isolation, budget: Budget): Source | null {
  const { period, displacement } = gait;
  const surplus = budget.temporarily(() => {
    const after = alone(shape.toCells(budget), now, budget).advance(period, budget);
    return Shape.of(after.cells(budget), budget).without(shape.moved(displacement, budget), budget);
  });
  if (!surplus?.size) return null;
  const groups = guessObjects(surplus, isolation, budget);
  if (groups.some(({ object }) => !object)) return null;

  const core = alone(shape.toCells(budget), now, budget);
  const velocity = velocityOf(displacement, period);
  const populations: number[] = [];
  let box: Rect = shape.box;
  budget.hold(period * Float64Array.BYTES_PER_ELEMENT);
  for (const run = core.fork(budget); populations.length < period; ) {
    const age = populations.push(populationOf(run, budget));
    const bounds = budget.temporarily(() => run.advance(1, budget).cells(budget).bounds(budget));
    box = union(box, bounds && moved(bounds, -age * velocity.x, -age * velocity.y));
  }
  return { core, period, displacement, box, populations, emitted: objectsIn(groups) };
}

/**
 * Those of `groups` that may belong to a core with this gait. One that goes along with it, but to another beat, is a
 * bystander: unless it only looks like an oscillator just now, and is not there as one a period later.
 */
function withoutBystanders(groups: readonly Group[], gait: Gait, now: Simulation, budget: Budget): Group[] {
  let later: StateTiles | undefined;
  return groups.filter(({ object }) => {
    if (!object || gait.period % object.cycle.phases.length === 0) return true;
    const velocity = velocityOf(object.cycle.displacement, object.cycle.phases.length);
    if (isMove(difference(velocity, velocityOf(gait.displacement, gait.period)))) return true;
    later ??= StateTiles.from(now.fork(budget, now.generation + gait.period).cells(budget), budget);
    return !shapeAt(object, gait.period, budget).isPartOf(later, budget);
  });
}

/** The shorter gaits that a whole number of would make up this one; shortest first. */
function fractionsOf({ period, displacement }: Gait, rule: Rule): Gait[] {
  return periodsWithin(period, rule)
    .filter((part) => part < period)
    .map((part) => ({ period: part, displacement: velocityOf(displacement, period / part) }))
    .filter(({ displacement: { x, y } }) => Number.isInteger(x) && Number.isInteger(y));
}

/** The source of `now` and its future, if it has one source whose population keeps time with `beat`. */
export function growthOf(now: Simulation, beat: number, budget: Budget): Growth | null {
  const isolation = new Isolation(now, Math.min(beat, LONGEST_EMITTED_PERIOD), budget);
  const groups = guessObjects(Shape.of(now.cells(budget), budget), isolation, budget);
  const restless = restlessIn(groups, budget);
  const longestGait = restless.size ? gaitOf(restless, now, beat, isolation, budget) : null;
  if (!longestGait) return null;

  const cutFor = (near: readonly Group[], gait: Gait): Growth | null => {
    const inCore = new Set(budget.temporarily(() => withoutBystanders(near, gait, now, budget)));
    const shapes = [...inCore].map(({ shape }) => shape);
    const core = budget.temporarily(() => Shape.union(shapes, budget));
    const source = sourceOf(core, gait, now, isolation, budget);
    const objects = objectsIn(groups.filter((group) => !inCore.has(group)));
    return source && { source, forecast: new Forecast(now.generation, objects, source) };
  };
  const { box } = restless;
  let near: Group[] = [];
  for (let margin = FIRST_MARGIN; near.length < groups.length; margin *= 2) {
    const wider = groups.filter((group) => intersection(group.box, padded(box, margin)));
    if (wider.length === near.length) continue;
    near = wider;
    // A core that will do for a fraction of the gait will do for the whole, so one try rules them all out.
    const whole = cutFor(near, longestGait);
    if (!whole) continue;
    let shortest: Growth | null = null;
    for (const gait of fractionsOf(longestGait, now.world.rule)) shortest ??= cutFor(near, gait);
    const growth = shortest ?? whole;
    if (budget.temporarily(() => staysIndependent(growth.source, growth.forecast, now, budget))) return growth;
  }
  return null;
}
