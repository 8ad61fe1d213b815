import type { Budget } from '../base/budget.ts';
import { ORIGIN, type Point } from '../base/geometry.ts';
import { type Cell, listCells } from '../cells/listing.ts';
import type { Rule } from '../rules/rule.ts';
import { ScalarPlane } from '../universe/scalar-plane.ts';
import { Recurrence } from './recurrence.ts';
import { type Cycle, shifted, tilesOf } from './shapes.ts';

/** A cycle whose first cell is at (0,0), standing at `place`. Every block of an ash shares one. */
export interface Placed {
  readonly cycle: Cycle;
  readonly place: Point;
}

/** Runs groups of cells on an empty plane, each shape once. In plain JS, so the pattern keeps the arena. */
export class Isolation {
  readonly #rule: Rule;
  readonly #budget: Budget;
  readonly #known = new Map<string, Cycle>();

  constructor(rule: Rule, budget: Budget) {
    this.#rule = rule;
    this.#budget = budget;
  }

  /** How sorted `cells` repeat when alone, or null if they don't within `longestPeriod`. */
  place(cells: readonly Cell[], longestPeriod: number): Placed | null {
    const [x, y] = cells[0] ?? [ORIGIN.x, ORIGIN.y];
    const shape = shifted(cells, -x, -y);
    this.#budget.spend(cells.length * 200 + 500);
    const key = shape.join(';');
    const cycle = this.#known.get(key) ?? this.#run(shape, longestPeriod);
    if (cycle) this.#known.set(key, cycle);
    return cycle && { cycle, place: { x, y } };
  }

  #run(shape: readonly Cell[], longestPeriod: number): Cycle | null {
    const budget = this.#budget;
    const start = tilesOf(shape, budget);
    const recurrence = new Recurrence(start, budget);
    const probe = new ScalarPlane(start, this.#rule, budget);
    let displacement: Point | null = null;
    while (!displacement) {
      if (probe.age === longestPeriod) return null;
      budget.spend(500);
      probe.advance(1, budget);
      displacement = recurrence.displacementTo(probe.cells(), probe.cells().population(budget), budget);
    }
    const replay = new ScalarPlane(start, this.#rule, budget);
    const phases = [shape];
    while (phases.length < probe.age) {
      budget.spend(2000);
      replay.advance(1, budget);
      phases.push(listCells(replay.cells(), budget));
    }
    return { phases, displacement };
  }
}

/** Its cells `age` generations on, or back, had nothing ever touched it. */
export function cellsAt({ cycle: { phases, displacement }, place }: Placed, age: number): Cell[] {
  const laps = Math.floor(age / phases.length);
  return shifted(phases[age - laps * phases.length], place.x + laps * displacement.x, place.y + laps * displacement.y);
}
