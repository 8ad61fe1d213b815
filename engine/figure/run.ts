import type { Budget } from '../base/budget.ts';
import { LifeError } from '../base/errors.ts';
import { type Rect, union } from '../base/geometry.ts';
import { checkLimit } from '../base/limits.ts';
import type { Cells } from '../cells/cells.ts';
import type { Options } from '../options/table.ts';
import type { Simulation } from '../universe/simulation.ts';

/** Generations `first`, `first + step` and so on, `count` in all. */
export interface Schedule {
  readonly first: number;
  readonly step: number;
  readonly count: number;
}

export interface Moment {
  readonly generation: number;
  /** Good until the next moment is asked for. */
  readonly cells: Cells;
}

export function lastGeneration({ first, step, count }: Schedule): number {
  return first + (count - 1) * step;
}

export function scheduleOf({ gen, gens, step = 1 }: Options, present: number, mostFrames: number): Schedule {
  if (!gens) return { first: gen ?? present, step, count: 1 };
  if (gen !== undefined)
    throw new LifeError('bad-option', 'Give gen for one generation or gens for a run, not both.', { option: 'gens' });
  const count = Math.floor((gens.last - gens.first) / step) + 1;
  checkLimit(count, mostFrames, 'frames', 'Try fewer gens or a larger step.');
  return { first: gens.first, step, count };
}

/** Goes through `count` generations from where `start` is, and leaves `start` there. */
export function* momentsFrom(start: Simulation, step: number, count: number, budget: Budget): Generator<Moment> {
  const simulation = count > 1 ? start.fork(budget) : start;
  for (let index = 0; index < count; index++) {
    simulation.advance(index ? step : 0, budget);
    budget.spend(1000);
    // Only one moment's cells are alive at a time.
    yield { generation: simulation.generation, cells: budget.temporarily(() => simulation.cells(budget)) };
  }
}

/** The box of every live cell of a run, or null if there is none. */
export function boxOfRun(start: Simulation, step: number, count: number, budget: Budget): Rect | null {
  let whole: Rect | null = null;
  for (const { cells } of momentsFrom(start, step, count, budget)) {
    const box = budget.temporarily(() => cells.bounds(budget));
    if (box) whole = union(box, whole);
  }
  return whole;
}
