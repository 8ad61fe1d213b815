import type { Budget } from '../base/budget.ts';
import { type Rect, touches } from '../base/geometry.ts';
import * as PRICES from '../base/prices/cells.ts';
import { type BlockVisitor, Cells } from './cells.ts';

const ENTRY_NUMBERS = 3;
const FIRST_CHUNK_WORDS = 16;
const LARGEST_CHUNK_WORDS = 4096;
const row = new Int32Array(1);

/**
 * Words of cells that are known not to overlap, as RLE gives them. A lone glider takes a fifth of the memory that
 * it would in a TileSet, which is what lets a file of 70,000 of them be read in a Worker.
 */
export class WordList extends Cells {
  override readonly isFinished = true;
  /** x, y and the word, for each. In chunks, filled from the end, so that growing copies nothing. */
  readonly #chunks: Float64Array[] = [];
  #free = 0;

  addWord(x: number, y: number, word: number, budget: Budget): void {
    if (!this.#free) {
      this.#free = ENTRY_NUMBERS * Math.min(FIRST_CHUNK_WORDS * 2 ** this.#chunks.length, LARGEST_CHUNK_WORDS);
      budget.hold(this.#free * 8);
      this.#chunks.push(new Float64Array(this.#free));
    }
    const chunk = this.#chunks[this.#chunks.length - 1];
    chunk[--this.#free] = word;
    chunk[--this.#free] = y;
    chunk[--this.#free] = x;
  }

  scan(view: Rect, budget: Budget, visit: BlockVisitor): void {
    for (const chunk of this.#chunks) {
      let visits = 0;
      for (let at = chunk.length - ENTRY_NUMBERS; at >= 0 && chunk[at + 2]; at -= ENTRY_NUMBERS) {
        if (!touches(view, chunk[at], chunk[at + 1], 32)) continue;
        row[0] = chunk[at + 2];
        visit(chunk[at], chunk[at + 1], row, 0, 1);
        visits++;
      }
      budget.spend(chunk.length * PRICES.readListedNumber + visits * PRICES.visitListedWord);
    }
  }
}
