import type { Budget } from '../base/budget.ts';
import type { Point, Rect } from '../base/geometry.ts';
import * as PRICES from '../base/prices/analysis.ts';
import { StateTiles } from '../cells/states.ts';
import type { Simulation } from '../universe/simulation.ts';
import { type ObjectCycle, type PlacedObject, phaseAt, placeAt } from './objects.ts';
import { populationOf } from './runs.ts';
import { Shape } from './shapes.ts';
import { scaled } from './trajectories.ts';

/** The machine of a gun, rake or puffer: cells that come back each period, and leave some objects besides. */
export interface PeriodicSource {
  /** The cells that come back, alone on the plane. */
  readonly core: Simulation;
  readonly period: number;
  readonly displacement: Point;
  /** Holds the core for ever, if it is moved at the core's speed. */
  readonly box: Rect;
  /** The core's population in each generation of a period. */
  readonly populations: readonly number[];
  /** What is left besides the core after the first period, and where. */
  readonly emitted: readonly PlacedObject[];
}

/** Objects of one age, and how far they are moved. */
interface Batch {
  readonly objects: readonly PlacedObject[];
  readonly age: number;
  readonly shift: Point;
}

/** How many objects there are of one kind. */
interface CycleCount {
  readonly cycle: ObjectCycle;
  readonly count: number;
}

function countsOf(objects: readonly PlacedObject[]): CycleCount[] {
  const counts = new Map<ObjectCycle, number>();
  for (const { cycle } of objects) counts.set(cycle, (counts.get(cycle) ?? 0) + 1);
  return Array.from(counts, ([cycle, count]) => ({ cycle, count }));
}

function populationAt(counts: readonly CycleCount[], age: number, budget: Budget): number {
  budget.spend(PRICES.compareTrajectories + counts.length * PRICES.findCell);
  let population = 0;
  for (const { cycle, count } of counts) population += count * phaseAt(cycle, age).size;
  return population;
}

/** Each period that a source has run through by `age`, which may be negative, and the age of what it emitted then. */
function emissionsUntil(age: number, period: number): { index: number; age: number }[] {
  const periods = Math.floor(age / period);
  const emissions = [];
  for (let index = Math.min(0, periods); index < Math.max(0, periods); index++)
    emissions.push({ index, age: age - (index + 1) * period });
  return emissions;
}

/**
 * The cells of any generation, if from `generation` on and back no object ever touches another, or the source.
 * Going back, each period takes away what it would have emitted. That cancels the real object, or, for one that
 * was never sent out, its place in the core: so a gun that starts with no stream is periodic from the start.
 */
export class Forecast {
  readonly generation: number;
  readonly objects: readonly PlacedObject[];
  readonly #source: PeriodicSource | undefined;
  readonly #counts: readonly CycleCount[];
  readonly #emittedCounts: readonly CycleCount[];

  constructor(generation: number, objects: readonly PlacedObject[], source?: PeriodicSource) {
    this.generation = generation;
    this.objects = objects;
    this.#source = source;
    this.#counts = countsOf(objects);
    this.#emittedCounts = countsOf(source?.emitted ?? []);
  }

  hasPopulationOf(simulation: Simulation, budget: Budget): boolean {
    const age = simulation.generation - this.generation;
    let population = populationAt(this.#counts, age, budget);
    if (this.#source) {
      const { period, populations } = this.#source;
      population += populations[age - Math.floor(age / period) * period];
      for (const emission of emissionsUntil(age, period))
        population += Math.sign(age) * populationAt(this.#emittedCounts, emission.age, budget);
    }
    return population === populationOf(simulation, budget);
  }

  hasCellsOf(simulation: Simulation, budget: Budget): boolean {
    if (!this.hasPopulationOf(simulation, budget)) return false;
    return budget.temporarily(() => {
      // Each cell of the forecast is toggled in a copy of the real ones. If the two agree, the copy ends up empty.
      const left = StateTiles.from(simulation.cells(budget), budget);
      const flip = ({ xs, ys, states }: Shape, dx: number, dy: number): void => {
        budget.spend(xs.length * (2 * left.planes.length + 1) * PRICES.findCell);
        for (let at = 0; at < xs.length; at++) {
          const cell = { x: xs[at] + dx, y: ys[at] + dy };
          const { x, y } = simulation.world.topology.home(cell.x, cell.y) ?? cell;
          left.set(x, y, left.get(x, y) ^ states[at], budget);
        }
      };
      const age = simulation.generation - this.generation;
      if (this.#source) {
        const { core, period, displacement } = this.#source;
        const periods = Math.floor(age / period);
        const phase = core.fork(budget, core.generation + age - periods * period);
        flip(Shape.of(phase.cells(budget), budget), periods * displacement.x, periods * displacement.y);
      }
      for (const batch of this.#batchesAt(age)) {
        for (const object of batch.objects) {
          const { x, y } = placeAt(object, batch.age);
          flip(phaseAt(object.cycle, batch.age), x + batch.shift.x, y + batch.shift.y);
        }
      }
      return left.population(budget) === 0n;
    });
  }

  *#batchesAt(age: number): Generator<Batch> {
    yield { objects: this.objects, age, shift: { x: 0, y: 0 } };
    if (!this.#source) return;
    const { period, displacement, emitted } = this.#source;
    for (const emission of emissionsUntil(age, period))
      yield { objects: emitted, age: emission.age, shift: scaled(displacement, emission.index) };
  }
}

/** The first generation from which `forecast` is right. `checkpoints` go from the start to its own generation. */
export function settlingOf(forecast: Forecast, checkpoints: readonly Simulation[], budget: Budget): Simulation {
  const from = checkpoints.findLast((checkpoint) => !forecast.hasPopulationOf(checkpoint, budget)) ?? checkpoints[0];
  // Two objects may touch and come out unchanged, so the last mismatch counts, and not the first match.
  let settlesAt = from.generation;
  for (const replay = from.fork(budget); replay.generation < forecast.generation; replay.advance(1, budget))
    if (!forecast.hasPopulationOf(replay, budget)) settlesAt = replay.generation + 1;
  const settled = from.fork(budget, settlesAt);
  while (settled.generation < forecast.generation && !forecast.hasCellsOf(settled, budget)) settled.advance(1, budget);
  return settled;
}
