import type { Budget } from '../../base/budget.ts';
import { EVERYWHERE, type Point } from '../../base/geometry.ts';
import * as PRICES from '../../base/prices/universe.ts';
import { lowestBit, withRoom } from '../../cells/bits.ts';
import type { Cells } from '../../cells/cells.ts';
import { TileSet } from '../../cells/tile-set.ts';

/** The opposite of the nth is the nth from the end. */
export const DIAGONALS: readonly Point[] = [1, -1].flatMap((x) => [1, -1].map((y) => ({ x, y })));
/** Further along a diagonal than any cell of a block is from its corner. */
const BLOCK_REACH = 64;

/** A block of cells that is not empty. */
export interface MeasuredBlock {
  readonly left: number;
  readonly top: number;
  /** Where its rows are kept. */
  readonly start: number;
  readonly height: number;
  /** How far its cells reach along each of DIAGONALS. */
  readonly furthest: readonly number[];
}

/** The blocks of a pattern, measured along the four diagonals. */
export class DiagonalExtents {
  readonly #blocks: MeasuredBlock[] = [];
  /** The rows of all the blocks, since an array for each would cost more than measuring it. */
  #rows: Int32Array = new Int32Array(1024);
  #rowCount = 0;

  constructor(cells: Cells, budget: Budget) {
    cells.scan(EVERYWHERE, budget, (left, top, words, start, height) => this.#add(left, top, words, start, height));
    budget.spend(this.#blocks.length * PRICES.measureAlongDiagonals);
  }

  /** The `count` blocks that reach furthest along the nth diagonal, the furthest first. */
  leaders(nth: number, count: number, budget: Budget): MeasuredBlock[] {
    budget.spend(this.#blocks.length * PRICES.rankAlongDiagonal);
    const leaders: MeasuredBlock[] = [];
    let least = -Infinity;
    for (const block of this.#blocks) {
      const reach = block.furthest[nth];
      if (reach <= least) continue;
      let at = Math.min(leaders.length, count - 1);
      for (; at > 0 && leaders[at - 1].furthest[nth] < reach; at--) leaders[at] = leaders[at - 1];
      leaders[at] = block;
      if (leaders.length === count) least = leaders[count - 1].furthest[nth];
    }
    return leaders;
  }

  cellsOf(group: readonly MeasuredBlock[], budget: Budget): TileSet {
    const cells = new TileSet();
    for (const { left, top, start, height } of group)
      for (let row = 0; row < height; row++) cells.addWord(left, top + row, this.#rows[start + row], budget);
    return cells;
  }

  remove(group: readonly MeasuredBlock[]): void {
    for (const block of group) this.#blocks.splice(this.#blocks.indexOf(block), 1);
  }

  #add(left: number, top: number, words: Int32Array, from: number, height: number): void {
    const start = this.#rowCount;
    this.#rows = withRoom(this.#rows, start + height);
    const rows = this.#rows;
    // From the block's corner, in the order of DIAGONALS.
    let southEast = -BLOCK_REACH;
    let northEast = -BLOCK_REACH;
    let southWest = -BLOCK_REACH;
    let northWest = -BLOCK_REACH;
    for (let row = 0; row < height; row++) {
      const word = words[from + row];
      rows[start + row] = word;
      if (!word) continue;
      const west = lowestBit(word);
      const east = 31 - Math.clz32(word);
      southEast = Math.max(southEast, east + row);
      northEast = Math.max(northEast, east - row);
      southWest = Math.max(southWest, row - west);
      northWest = Math.max(northWest, -row - west);
    }
    if (southEast < 0) return;
    const furthest = [southEast + left + top, northEast + left - top, southWest - left + top, northWest - left - top];
    this.#blocks.push({ left, top, start, height, furthest });
    this.#rowCount += height;
  }
}
