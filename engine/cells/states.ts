import type { Budget } from '../base/budget.ts';
import { EVERYWHERE, type Rect } from '../base/geometry.ts';
import { lowestBit } from './bits.ts';
import { type BlockVisitor, Cells, type Summary } from './cells.ts';
import { TileSet } from './tile-set.ts';

/**
 * Cells that each have a state from 1 to 255, as bit planes: plane n holds the cells whose state has bit n set.
 * To code that knows nothing of states they are plain cells: all those that are not state 0.
 */
export class States extends Cells {
  override readonly isFrozen: boolean;
  override readonly planes: readonly Cells[];
  readonly occupied: Cells;

  constructor(occupied: Cells, planes: readonly Cells[]) {
    super();
    this.occupied = occupied;
    this.planes = planes;
    this.isFrozen = occupied.isFrozen;
  }

  scan(view: Rect, budget: Budget, visit: BlockVisitor, summary?: Summary): void {
    this.occupied.scan(view, budget, visit, summary);
  }

  override population(budget: Budget): bigint {
    return this.occupied.population(budget);
  }

  override bounds(budget: Budget): Rect | null {
    return this.occupied.bounds(budget);
  }
}

/** Plain cells are all state 1, and so are their own one plane. Planes past the last are empty. */
export function planesOf(cells: Cells): readonly Cells[] {
  return cells.planes ?? [cells];
}

/** States that can be looked up and changed a cell or a word at a time. */
export class StateTiles extends States {
  declare readonly planes: TileSet[];
  declare readonly occupied: TileSet;

  constructor() {
    super(new TileSet(), []);
  }

  /** A copy of the part of `cells` inside `view`. */
  static from(cells: Cells, budget: Budget, view: Rect = EVERYWHERE): StateTiles {
    const copy = new StateTiles();
    copy.occupied.addCells(cells, budget, view);
    for (const plane of planesOf(cells)) copy.planes.push(TileSet.from(plane, budget, view));
    return copy;
  }

  get(x: number, y: number): number {
    let state = 0;
    for (let bit = 0; bit < this.planes.length; bit++) if (this.planes[bit].has(x, y)) state |= 1 << bit;
    return state;
  }

  set(x: number, y: number, state: number, budget: Budget): void {
    for (const plane of [this.occupied, ...this.planes]) plane.remove(x, y);
    this.addWord(x, y, 1, state, budget);
  }

  /** Gives `state` to up to 32 empty cells of a row; bit 0 of `word` is the cell at (x, y). */
  addWord(x: number, y: number, word: number, state: number, budget: Budget): void {
    if (!state) return;
    this.occupied.addWord(x, y, word, budget);
    while (state >> this.planes.length) this.planes.push(new TileSet());
    for (let rest = state; rest; rest &= rest - 1) this.planes[lowestBit(rest)].addWord(x, y, word, budget);
  }
}

/** The cells that `change` makes of each plane: a way to move, turn, crop or copy them with their states. */
export function mapPlanes(cells: Cells, change: (plane: Cells) => Cells): Cells {
  return cells instanceof States ? new States(change(cells.occupied), cells.planes.map(change)) : change(cells);
}
