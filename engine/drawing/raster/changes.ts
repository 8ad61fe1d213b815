// What differs between two frames, found four pixels at a time.
import type { Budget } from '../../base/budget.ts';
import { type Rect, rect } from '../../base/geometry.ts';
import * as PRICES from '../../base/prices/drawing.ts';
import type { LzwWriter } from './lzw.ts';
import type { Surface } from './surface.ts';

export class FrameDiffer {
  readonly #now: Surface;
  readonly #before: Surface;
  /** In each row, the first word that differs and the one after the last. They are equal if none does. */
  readonly #starts: Int32Array;
  readonly #ends: Int32Array;

  constructor(now: Surface, before: Surface) {
    this.#now = now;
    this.#before = before;
    this.#starts = new Int32Array(now.height);
    this.#ends = new Int32Array(now.height);
  }

  /** A box around the pixels that differ; one pixel if none do. */
  findChanges(budget: Budget): Rect {
    const { words: now, width, height, stride } = this.#now;
    const before = this.#before.words;
    budget.spend(width * height * PRICES.gifPixel);
    const rowWords = stride >> 2;
    let left = rowWords;
    let right = 0;
    let top = height;
    let bottom = 0;
    for (let y = 0; y < height; y++) {
      const rowStart = y * rowWords;
      let start = rowStart;
      let end = rowStart + rowWords;
      while (start < end && now[start] === before[start]) start++;
      while (start < end && now[end - 1] === before[end - 1]) end--;
      this.#starts[y] = start;
      this.#ends[y] = end;
      if (start === end) continue;
      left = Math.min(left, start - rowStart);
      right = Math.max(right, end - rowStart);
      top = Math.min(top, y);
      bottom = y + 1;
    }
    return bottom ? rect(left * 4, top, Math.min(width, right * 4) - left * 4, bottom - top) : rect(0, 0, 1, 1);
  }

  /** Writes the pixels of `box`, which holds all that was found: 0 if unchanged, and else one more than its index. */
  writeChanges(box: Rect, lzw: LzwWriter, budget: Budget): void {
    const { pixels, words, stride } = this.#now;
    const { pixels: pixelsBefore, words: wordsBefore } = this.#before;
    let unchanged = 0;
    for (let y = box.y; y < box.y + box.height; y++) {
      const rowEnd = y * stride + box.x + box.width;
      const lastWord = this.#ends[y];
      let done = y * stride + box.x;
      let changedWords = 0;
      for (let word = this.#starts[y]; word < lastWord; word++) {
        if (words[word] === wordsBefore[word]) continue;
        unchanged += word * 4 - done;
        if (unchanged) lzw.addZeros(unchanged);
        unchanged = 0;
        done = Math.min(rowEnd, word * 4 + 4);
        for (let at = word * 4; at < done; at++) lzw.addPixel(pixels[at] === pixelsBefore[at] ? 0 : pixels[at] + 1);
        changedWords++;
      }
      unchanged += rowEnd - done;
      budget.spend(changedWords * 4 * PRICES.changedPixel);
    }
    lzw.addZeros(unchanged);
  }
}
