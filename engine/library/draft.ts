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
  readonly #edits = new StateTiles();
  /** By row and then column of patches. */
  readonly #patches = new Map<number, Map<number, StateTiles>>();
  hasEdits = false;

  /** `base` must stay as it is while the draft is in use. */
  constructor(base: Cells) {
    this.#base = base;
  }

  get({ x, y }: Point): number {
    return (this.#edited.has(x, y) ? this.#edits : this.#patchAt(x, y)).get(x, y);
  }

  set({ x, y }: Point, state: number): void {
    this.hasEdits = true;
    this.#edited.addWord(x, y, 1, this.#budget);
    this.#edits.set(x, y, state, this.#budget);
  }

  /** The cells with the edits made. */
  finish(budget: Budget): Cells {
    const edits = this.#edits;
    const base = this.#base;
    const occupied = overlay(base instanceof States ? base.occupied : base, this.#edited, edits.occupied, budget);
    if (!base.planes && edits.planes.length <= 1) return occupied;
    const old = planesOf(base);
    const planes = Array.from({ length: Math.max(old.length, edits.planes.length) }, (_, bit) =>
      overlay(old[bit] ?? NO_CELLS, this.#edited, edits.planes[bit] ?? NO_CELLS, budget),
    );
    return new States(occupied, planes);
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
