// What becomes of a pattern. Populations only say when to look; every finding rests on comparing cells.
import type { Budget } from '../base/budget.ts';
import { ORIGIN, type Point } from '../base/geometry.ts';
import type { Cells } from '../cells/cells.ts';
import { TileSet } from '../cells/tile-set.ts';
import type { Simulation } from '../universe/simulation.ts';
import { clustersOf } from './clusters.ts';
import { firstPossibleCollision } from './collisions.ts';
import { cellsAt, type Isolation, type Placed } from './isolation.ts';
import { isClearOfEdges, Recurrence } from './recurrence.ts';

export type Fate =
  | { readonly kind: 'dies'; readonly at: Simulation }
  /** From `at` on, the whole pattern repeats. */
  | { readonly kind: 'repeats'; readonly at: Simulation; readonly period: number; readonly displacement: Point }
  /** From `at` on, it is these objects, which never meet. */
  | { readonly kind: 'scatters'; readonly at: Simulation; readonly objects: readonly Placed[] }
  | { readonly kind: 'undecided' };

const FIRST_CHECK = 48;
/** A collision further off than this is not waited for. */
const LONGEST_WAIT = 200_000;
/** Growth that has kept one rhythm from half this age on is taken to be a gun or a puffer, and left undecided. */
const AGE_OF_STEADY_GROWTH = 4096;

/** How much the population gains each time its last `span` values repeat their rhythm; null if they have none. */
function gainPerBeat(populations: readonly number[], span: number): number | null {
  const last = populations.length - 1;
  for (let beat = 1; beat <= span / 2; beat++) {
    const gain = populations[last] - populations[last - beat];
    let at = last;
    while (at - beat > last - span && populations[at] - populations[at - beat] === gain) at--;
    if (at - beat <= last - span) return gain;
  }
  return null;
}

/** The objects that `now` is made of, if each group of its cells repeats when alone. */
export function objectsOf(
  now: Simulation,
  longestPeriod: number,
  isolation: Isolation,
  budget: Budget,
): Placed[] | null {
  const objects: Placed[] = [];
  for (const cluster of budget.temporarily(() => clustersOf(now, longestPeriod, budget))) {
    const placed = isolation.place(cluster, longestPeriod);
    if (!placed) return null;
    objects.push(placed);
  }
  return objects;
}

/** The first generation from which the pattern is nothing but `objects`, which it is at `known`. */
function settlingOf(
  objects: readonly Placed[],
  known: number,
  checkpoints: readonly Simulation[],
  budget: Budget,
): Simulation {
  const isJustObjects = (simulation: Simulation): boolean =>
    budget.temporarily(() => {
      const expected = objects.map((object) => cellsAt(object, simulation.generation - known));
      const population = expected.reduce((total, cells) => total + cells.length, 0);
      budget.spend(population * 25);
      if (simulation.cells(budget).population(budget) !== BigInt(population)) return false;
      const actual = TileSet.from(simulation.cells(budget), budget);
      budget.spend(population * 40);
      return expected.every((cells) => cells.every(([x, y]) => actual.has(x, y)));
    });
  const from = checkpoints.findLast((checkpoint) => !isJustObjects(checkpoint)) ?? checkpoints[0];
  // Two objects may touch and come out unchanged, so the last mismatch counts, and not the first match.
  let settlesAt = from.generation;
  for (const replay = from.fork(budget); replay.generation < known; replay.advance(1, budget))
    if (!isJustObjects(replay)) settlesAt = replay.generation + 1;
  return from.fork(budget, settlesAt);
}

/** Where a pattern that repeats every `period` generations begins to. */
function startOfCycle(start: Simulation, period: number, budget: Budget): Simulation {
  const isInCycle = (simulation: Simulation): boolean =>
    budget.temporarily(() => {
      const later = simulation.fork(budget, simulation.generation + period).cells(budget);
      const shift = new Recurrence(simulation.cells(budget), budget).displacementTo(
        later,
        later.population(budget),
        budget,
      );
      return shift?.x === 0 && shift.y === 0;
    });
  // Strides double until one lands in the cycle, and then halve.
  let [before, stride, isClosingIn] = [start, 1, false];
  while (stride >= 1) {
    const next = budget.temporarily(() => before.fork(budget, before.generation + stride));
    const hasOvershot = isInCycle(next);
    if (!hasOvershot) before = next;
    isClosingIn ||= hasOvershot;
    stride = isClosingIn ? stride / 2 : stride * 2;
  }
  return before.fork(budget, before.generation + 1);
}

/** Steps a copy of `start` until its fate is plain. Throws `over-budget` if it never is. */
export function fateOf(start: Simulation, isolation: Isolation, budget: Budget): Fate {
  const { world } = start;
  const simulation = start.fork(budget);
  const present = (): [Cells, bigint] =>
    budget.temporarily(() => [simulation.cells(budget), simulation.cells(budget).population(budget)]);
  if (present()[1] === 0n) return { kind: 'dies', at: simulation };
  const origin = new Recurrence(simulation.cells(budget), budget);
  const populations: number[] = [];
  const checkpoints = [start];
  let landmark = origin;
  let [landmarkAge, nextCheck] = [0, FIRST_CHECK];
  let hasKeptClear = isClearOfEdges(world, simulation.cells(budget).bounds(budget));

  for (let age = 1; ; age++) {
    simulation.advance(1, budget);
    budget.spend(400);
    budget.hold(16);
    const [cells, population] = present();
    if (population === 0n) return { kind: 'dies', at: simulation };
    populations.push(Number(population));
    const displacement = origin.displacementTo(cells, population, budget);
    // A ship is one on a torus too, but not on a solid board, where it will crash.
    const mayMove = !world.board || (world.edges === 'wrap' && hasKeptClear);
    if (displacement && (mayMove || (!displacement.x && !displacement.y)))
      return { kind: 'repeats', at: start, period: age, displacement };

    if (world.board) {
      hasKeptClear &&= isClearOfEdges(world, cells.bounds(budget));
      const shift = landmarkAge ? landmark.displacementTo(cells, population, budget) : null;
      const period = age - landmarkAge;
      if (shift?.x === 0 && shift.y === 0)
        return { kind: 'repeats', at: startOfCycle(start, period, budget), period, displacement: ORIGIN };
      if (period > Math.max(FIRST_CHECK, landmarkAge / 2))
        [landmark, landmarkAge] = [budget.temporarily(() => new Recurrence(cells, budget)), age];
      continue;
    }
    if (age < nextCheck) continue;
    const longestPeriod = 24 + Math.floor(2 * Math.sqrt(age));
    nextCheck = age + Math.max(longestPeriod, Math.floor(age / 16));
    checkpoints.push(simulation.fork(budget));
    budget.spend(age * 20);
    if (age >= AGE_OF_STEADY_GROWTH && (gainPerBeat(populations, age >> 1) ?? 0) > 0) return { kind: 'undecided' };
    if (gainPerBeat(populations, longestPeriod) !== 0) continue;
    const objects = objectsOf(checkpoints[checkpoints.length - 1], longestPeriod, isolation, budget);
    const collision = objects ? firstPossibleCollision(objects, longestPeriod, budget) : 0;
    if (objects && collision === Infinity)
      return { kind: 'scatters', at: settlingOf(objects, simulation.generation, checkpoints, budget), objects };
    if (collision > LONGEST_WAIT) return { kind: 'undecided' };
  }
}
