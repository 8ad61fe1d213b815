// Cells that touch, in space or in time.
import type { Budget } from '../base/budget.ts';
import * as PRICES from '../base/prices/analysis.ts';
import type { Cycle } from './objects.ts';
import { CELL_BYTES, SHAPE_BYTES, Shape } from './shapes.ts';

/** The numbers from 0 up, in sets that can be joined. */
export class Partition {
  readonly #parents: Int32Array;

  constructor(size: number, budget: Budget) {
    budget.hold(size * Int32Array.BYTES_PER_ELEMENT);
    this.#parents = new Int32Array(size).map((_, member) => member);
  }

  /** The member that stands for the set. */
  rootOf(member: number): number {
    const parents = this.#parents;
    let root = member;
    while (parents[root] !== root) {
      parents[root] = parents[parents[root]];
      root = parents[root];
    }
    return root;
  }

  join(a: number, b: number): void {
    this.#parents[this.rootOf(a)] = this.rootOf(b);
  }

  /** `items`, one for each member, by their sets. */
  split<Item>(items: readonly Item[]): Item[][] {
    const sets = new Map<number, Item[]>();
    for (const [member, item] of items.entries()) {
      const root = this.rootOf(member);
      const set = sets.get(root);
      if (set) set.push(item);
      else sets.set(root, [item]);
    }
    return [...sets.values()];
  }
}

/** Visits the indexes of each cell of `a` and each of `b` that are at most `range` apart. */
function forEachNearPair(
  a: Shape,
  b: Shape,
  range: number,
  budget: Budget,
  visit: (inA: number, inB: number) => void,
): void {
  for (let dy = -range; dy <= range; dy++) {
    budget.spend((a.size * range + b.size) * PRICES.joinRow);
    // Both are sorted, so the first candidate only ever moves on.
    let first = 0;
    for (let inA = 0; inA < a.size; inA++) {
      const x = a.xs[inA];
      const y = a.ys[inA] + dy;
      while (b.ys[first] < y || (b.ys[first] === y && b.xs[first] < x - range)) first++;
      for (let inB = first; b.ys[inB] === y && b.xs[inB] <= x + range; inB++) visit(inA, inB);
    }
  }
}

export function islandsOf(shape: Shape, range: number, budget: Budget): Shape[] {
  const partition = new Partition(shape.size, budget);
  forEachNearPair(shape, shape, range, budget, (a, b) => partition.join(a, b));
  budget.hold(shape.size * 2 * CELL_BYTES);
  return partition.split([...shape.xs.keys()]).map((indexes) => {
    budget.hold(SHAPE_BYTES);
    const island = new Shape();
    for (const at of indexes) island.add(shape.xs[at], shape.ys[at], shape.states[at]);
    return island;
  });
}

/** For each phase, a number for each of its cells. Cells that touch within a generation, or across one, share it. */
export function islandsThroughTime({ phases, displacement }: Cycle, range: number, budget: Budget): Int32Array[] {
  const firsts = [0];
  for (const { size } of phases) firsts.push(firsts[firsts.length - 1] + size);
  const partition = new Partition(firsts[phases.length], budget);
  for (const [age, phase] of phases.entries()) {
    const nextAge = (age + 1) % phases.length;
    const next = nextAge ? phases[nextAge] : phases[0].moved(displacement, budget);
    forEachNearPair(phase, phase, range, budget, (a, b) => partition.join(firsts[age] + a, firsts[age] + b));
    forEachNearPair(phase, next, range, budget, (a, b) => partition.join(firsts[age] + a, firsts[nextAge] + b));
  }
  return phases.map(({ size }, age) => {
    budget.hold(SHAPE_BYTES + size * Int32Array.BYTES_PER_ELEMENT);
    return new Int32Array(size).map((_, at) => partition.rootOf(firsts[age] + at));
  });
}
