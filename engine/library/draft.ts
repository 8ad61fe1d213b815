import { Budget } from '../base/budget.ts';
import { type Point, rect } from '../base/geometry.ts';
import type { Cells } from '../cells/cells.ts';
import { overlay } from '../cells/overlay.ts';
import { planesOf, States, StateTiles } from '../cells/states.ts';
import { TileSet } from '../cells/tile-set.ts';

/** Cells are fetched for `get` in squares of this side: most stores can only be scanned, not asked for one cell. */
const PATCH_SIDE = 256;
const NO_CELLS = new TileSet();

/** One generation's cells, to be read and written one at a time. Writes are kept aside until they are wanted. */
export class Draft {
  readonly #base: Cells;
  /** Each call is one cell's worth of work, and the caller's own loop decides how many there are. */
  readonly #budget = new Budget();
  readonly #edited = new TileSet();
  /** The bits of the edited cells' states. */
  readonly #planes: TileSet[] = [];
  /** By row and then column of patches. */
  readonly #patches = new Map<number, Map<number, StateTiles>>();
  hasEdits = false;

  /** `base` must stay as it is while the draft is in use. */
  constructor(base: Cells) {
    this.#base = base;
  }

  get({ x, y }: Point): number {
    if (!this.#edited.has(x, y)) return this.#patchAt(x, y).get(x, y);
    return this.#planes.reduce((state, plane, bit) => state | (Number(plane.has(x, y)) << bit), 0);
  }

  set({ x, y }: Point, state: number): void {
    const planes = this.#planes;
    this.hasEdits = true;
    this.#edited.addWord(x, y, 1, this.#budget);
    while (state >> planes.length) planes.push(new TileSet());
    for (let bit = 0; bit < planes.length; bit++) {
      if ((state >> bit) & 1) planes[bit].addWord(x, y, 1, this.#budget);
      else planes[bit].remove(x, y);
    }
  }

  /** The cells with the edits made. */
  finish(budget: Budget): Cells {
    const base = this.#base;
    const edit = (old: Cells = NO_CELLS, added: Cells = NO_CELLS): Cells => overlay(old, this.#edited, added, budget);
    if (!base.planes && this.#planes.length <= 1) return edit(base, this.#planes[0]);
    const alive = new TileSet();
    for (const plane of this.#planes) alive.addCells(plane, budget);
    const old = planesOf(base);
    const length = Math.max(old.length, this.#planes.length);
    const planes = Array.from({ length }, (_, bit) => edit(old[bit], this.#planes[bit]));
    return new States(edit(base instanceof States ? base.occupied : base, alive), planes);
  }

  #patchAt(x: number, y: number): StateTiles {
    const column = Math.floor(x / PATCH_SIDE);
    const row = Math.floor(y / PATCH_SIDE);
    const known = this.#patches.get(row)?.get(column);
    if (known) return known;
    const view = rect(column * PATCH_SIDE, row * PATCH_SIDE, PATCH_SIDE, PATCH_SIDE);
    const patch = StateTiles.from(this.#base, this.#budget, view);
    this.#patches.set(row, (this.#patches.get(row) ?? new Map<number, StateTiles>()).set(column, patch));
    return patch;
  }
}
