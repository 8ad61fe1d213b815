import type { Budget } from '../base/budget.ts';
import { contains, EVERYWHERE, ORIGIN, type Point, padded, type Rect } from '../base/geometry.ts';
import type { Cells } from '../cells/cells.ts';
import { TileSet } from '../cells/tile-set.ts';
import type { World } from '../seeds/world.ts';

/** Recognises one generation's cells when they come round again, in place or moved. */
export class Recurrence {
  readonly #cells: TileSet;
  readonly #population: bigint;
  readonly #box: Rect | null;

  constructor(cells: Cells, budget: Budget) {
    this.#cells = TileSet.from(cells, budget);
    this.#population = cells.population(budget);
    this.#box = cells.bounds(budget);
  }

  /** How far the remembered cells have moved to become `cells`, or null if they are not the same cells. */
  displacementTo(cells: Cells, population: bigint, budget: Budget): Point | null {
    if (population !== this.#population) return null;
    const box = cells.bounds(budget);
    if (!box || !this.#box) return ORIGIN;
    if (box.width !== this.#box.width || box.height !== this.#box.height) return null;
    const [x, y] = [box.x - this.#box.x, box.y - this.#box.y];
    // As many cells, and each of them remembered: the same set.
    let isSame = true;
    cells.scanWords(EVERYWHERE, budget, (left, row, word) => {
      isSame &&= (word & ~this.#cells.wordAt(left - x, row - y)) === 0;
    });
    return isSame ? { x, y } : null;
  }
}

/** Whether cells in `box` are clear of a board's edges, and so step just as they would on the plane. */
export function isClearOfEdges({ board }: World, box: Rect | null): boolean {
  return !board || !box || contains(padded(board, -1), box);
}
