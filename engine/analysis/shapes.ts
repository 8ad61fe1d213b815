import type { Budget } from '../base/budget.ts';
import { EVERYWHERE, type Point, type Rect, rect } from '../base/geometry.ts';
import * as PRICES from '../base/prices/analysis.ts';
import { mixedHash } from '../cells/bits.ts';
import type { Cells } from '../cells/cells.ts';
import { forEachStateRun } from '../cells/state-listing.ts';
import { StateTiles } from '../cells/states.ts';
import { TileSet } from '../cells/tile-set.ts';

/** The memory for one cell: three numbers, and the slack of a growing array. */
export const CELL_BYTES = 32;
export const SHAPE_BYTES = 500;

/** A small pattern as a list of cells. Unless it is still being built, they are sorted by y, then x. */
export class Shape {
  readonly xs: number[];
  readonly ys: number[];
  readonly states: number[];

  constructor(xs: number[] = [], ys: number[] = [], states: number[] = []) {
    this.xs = xs;
    this.ys = ys;
    this.states = states;
  }

  static of(cells: Cells, budget: Budget): Shape {
    budget.hold(SHAPE_BYTES + Number(cells.population(budget)) * CELL_BYTES);
    return budget.temporarily(() => {
      const shape = new Shape();
      forEachStateRun(cells, EVERYWHERE, budget, (left, y, length, state) => {
        budget.spend(length * PRICES.touchCell);
        for (let x = left; x < left + length; x++) shape.add(x, y, state);
      });
      return shape;
    });
  }

  /** The cells of shapes that don't overlap. */
  static union(shapes: readonly Shape[], budget: Budget): Shape {
    const all = new Shape();
    for (const { xs, ys, states } of shapes) {
      budget.hold(xs.length * CELL_BYTES);
      for (let at = 0; at < xs.length; at++) all.add(xs[at], ys[at], states[at]);
    }
    return all.sorted(budget);
  }

  get size(): number {
    return this.xs.length;
  }

  get bytes(): number {
    return SHAPE_BYTES + this.size * CELL_BYTES;
  }

  /** Equal shapes have equal hashes, and others seldom do. */
  get hash(): number {
    const { xs, ys, states } = this;
    let hash = 1;
    for (let at = 0; at < xs.length; at++) hash = mixedHash(mixedHash(mixedHash(hash, xs[at]), ys[at]), states[at]);
    return hash;
  }

  /** The bounds of a sorted shape that has a cell. */
  get box(): Rect {
    let left = Infinity;
    let right = -Infinity;
    for (const x of this.xs) {
      left = Math.min(left, x);
      right = Math.max(right, x);
    }
    return rect(left, this.ys[0], right - left + 1, this.ys[this.size - 1] - this.ys[0] + 1);
  }

  add(x: number, y: number, state: number): void {
    this.xs.push(x);
    this.ys.push(y);
    this.states.push(state);
  }

  sorted(budget: Budget): Shape {
    budget.spend(PRICES.newShape + this.size * PRICES.sortCell);
    const { xs, ys } = this;
    const order = xs.map((_, at) => at).sort((a, b) => ys[a] - ys[b] || xs[a] - xs[b]);
    return this.pick(order);
  }

  /** The cells that have these indexes, in that order. It is for the caller to pay. */
  pick(indexes: readonly number[]): Shape {
    const { xs, ys, states } = this;
    return new Shape(
      indexes.map((at) => xs[at]),
      indexes.map((at) => ys[at]),
      indexes.map((at) => states[at]),
    );
  }

  /** The cells whose index `isWanted`. */
  select(isWanted: (index: number) => boolean, budget: Budget): Shape {
    budget.spend(PRICES.newShape + this.size * PRICES.touchCell);
    const indexes: number[] = [];
    for (let at = 0; at < this.size; at++) if (isWanted(at)) indexes.push(at);
    return this.pick(indexes);
  }

  /** The copy shares this shape's states, so neither may be added to. */
  moved(shift: Point, budget: Budget): Shape {
    budget.spend(PRICES.newShape + this.size * PRICES.touchCell);
    return new Shape(
      this.xs.map((x) => x + shift.x),
      this.ys.map((y) => y + shift.y),
      this.states,
    );
  }

  /** What is left without the cells of `part`, or null if it doesn't have them all, in the same states. */
  without(part: Shape, budget: Budget): Shape | null {
    let found = 0;
    const rest = this.select((at) => {
      const isInPart =
        this.xs[at] === part.xs[found] && this.ys[at] === part.ys[found] && this.states[at] === part.states[found];
      if (isInPart) found++;
      return !isInPart;
    }, budget);
    return found === part.size ? rest : null;
  }

  equals(other: Shape, budget: Budget): boolean {
    budget.spend(Math.min(this.size, other.size) * PRICES.touchCell + PRICES.compareBoxes);
    const isSameAt = (x: number, at: number): boolean =>
      x === other.xs[at] && this.ys[at] === other.ys[at] && this.states[at] === other.states[at];
    return this.size === other.size && this.xs.every(isSameAt);
  }

  /** Whether `cells` has each of these cells, whatever their states. */
  isAliveIn(cells: TileSet, budget: Budget): boolean {
    budget.spend(this.size * PRICES.findCell);
    return this.xs.every((x, at) => cells.has(x, this.ys[at]));
  }

  /** Whether `cells` has each of these cells, in the same state. */
  isPartOf(cells: StateTiles, budget: Budget): boolean {
    budget.spend(this.size * cells.planes.length * PRICES.findCell);
    return this.states.every((state, at) => cells.get(this.xs[at], this.ys[at]) === state);
  }

  toCells(budget: Budget): Cells {
    budget.spend(PRICES.newShape + this.size * PRICES.findCell);
    const { xs, ys, states } = this;
    if (states.every((state) => state === 1)) {
      const tiles = new TileSet();
      for (let at = 0; at < xs.length; at++) tiles.addWord(xs[at], ys[at], 1, budget);
      return tiles;
    }
    const tiles = new StateTiles();
    for (let at = 0; at < xs.length; at++) tiles.addWord(xs[at], ys[at], 1, states[at], budget);
    return tiles;
  }
}
