import { type Rect, rect } from '../../base/geometry.ts';
import { countBits, lowestBit } from '../../cells/bits.ts';

/** The number and the box of the cells in some words. */
export class Tally {
  count = 0;
  #left = Infinity;
  #top = Infinity;
  #right = -Infinity;
  #bottom = -Infinity;

  get box(): Rect | null {
    return this.count ? rect(this.#left, this.#top, this.#right - this.#left, this.#bottom - this.#top) : null;
  }

  /** Bit 0 of `word` is the cell at (x, y). */
  add(x: number, y: number, word: number): void {
    if (!word) return;
    this.count += countBits(word);
    this.#left = Math.min(this.#left, x + lowestBit(word));
    this.#right = Math.max(this.#right, x + 32 - Math.clz32(word));
    this.#top = Math.min(this.#top, y);
    this.#bottom = Math.max(this.#bottom, y + 1);
  }
}
