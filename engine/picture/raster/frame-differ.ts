// Finds what a frame changes. Where a band of the frame lies over a band of the one before, all the rows change alike,
// so one row is compared, four pixels at a time, and only where either frame was painted on.
import type { Budget } from '../../base/budget.ts';
import { type Rect, rect } from '../../base/geometry.ts';
import * as PRICES from '../../base/prices/drawing.ts';
import { lowestBit, nonZeroBytes } from '../../cells/bits.ts';
import type { LzwWriter } from './lzw.ts';
import { type Bands, countAlike, type PixelBuffer } from './pixel-buffer.ts';

// The fields of a change: some rows that changed alike.
const TOP = 0;
const BOTTOM = 1;
/** Where the row starts among the buffer's words, in this frame and in the one before. */
const NOW = 2;
const BEFORE = 3;
/** The row's first word that differs, and the one after its last. */
const FIRST = 4;
const END = 5;
const CHANGE_LENGTH = 6;

/** For each of four pixels: 0 if it is as it was, and else one more than its index. No index is over 254. */
function changesIn(now: number, before: number): number {
  return (now + 0x01010101) & Math.imul(nonZeroBytes(now ^ before), 0xff);
}

export class FrameDiffer {
  readonly #buffer: PixelBuffer;
  readonly #budget: Budget;
  readonly #changes: Int32Array;
  #changesEnd = 0;
  /** Room for the runs of one row, as `LzwWriter` takes them. The first is the gap before the first changed pixel. */
  readonly #runs: Int32Array;
  /** The column after the last pixel of those runs. */
  #right = 0;

  constructor(buffer: PixelBuffer, budget: Budget) {
    this.#buffer = buffer;
    this.#budget = budget;
    this.#changes = new Int32Array(buffer.height * CHANGE_LENGTH);
    this.#runs = new Int32Array(2 * (buffer.stride + 1));
  }

  /** A box around the pixels that differ from `before`; one pixel if none do. */
  findChanges(before: Bands): Rect {
    const { words, width, height, bands: now } = this.#buffer;
    const changes = this.#changes;
    let at = 0;
    let left = width;
    let right = 0;
    let rowsCompared = 0;
    let wordsCompared = 0;
    for (let top = 0, bottom = 0, nowTop = 0, beforeTop = 0; top < height; top = bottom, rowsCompared++) {
      if (now.bottoms[top]) nowTop = top;
      if (before.bottoms[top]) beforeTop = top;
      bottom = Math.min(now.bottoms[nowTop], before.bottoms[beforeTop]);
      let first = Math.min(now.lefts[nowTop], before.lefts[beforeTop]) >> 2;
      let end = (Math.max(now.rights[nowTop], before.rights[beforeTop]) + 3) >> 2;
      if (first >= end) continue;
      wordsCompared += end - first;
      const nowStart = now.starts[nowTop] >> 2;
      const beforeStart = before.starts[beforeTop] >> 2;
      first += countAlike(words, nowStart + first, beforeStart + first, end - first);
      if (first === end) continue;
      while (words[nowStart + end - 1] === words[beforeStart + end - 1]) end--;
      changes[at + TOP] = top;
      changes[at + BOTTOM] = bottom;
      changes[at + NOW] = nowStart;
      changes[at + BEFORE] = beforeStart;
      changes[at + FIRST] = first;
      changes[at + END] = end;
      at += CHANGE_LENGTH;
      left = Math.min(left, first * 4);
      right = Math.max(right, Math.min(width, end * 4));
    }
    this.#changesEnd = at;
    this.#budget.spend(rowsCompared * PRICES.span + wordsCompared * PRICES.comparePixelWord);
    if (!at) return rect(0, 0, 1, 1);
    return rect(left, changes[TOP], right - left, changes[at - CHANGE_LENGTH + BOTTOM] - changes[TOP]);
  }

  /** Writes the pixels of `box`, which holds all that was found: 0 if unchanged, and else one more than its index. */
  writeChanges(box: Rect, lzw: LzwWriter): void {
    const changes = this.#changes;
    const runs = this.#runs;
    // Unchanged pixels are one gap, however many rows they span.
    let written = 0;
    for (let at = 0; at < this.#changesEnd; at += CHANGE_LENGTH) {
      const end = this.#listRuns(at);
      const rowStart = (changes[at + TOP] - box.y) * box.width - box.x;
      const rowsBelow = changes[at + BOTTOM] - changes[at + TOP] - 1;
      const left = runs[1];
      const right = this.#right;
      runs[1] = rowStart + left - written;
      lzw.addRuns(runs, runs[1] ? 0 : 2, end, 1);
      runs[1] = box.width - (right - left);
      lzw.addRuns(runs, runs[1] ? 0 : 2, end, rowsBelow);
      written = rowStart + rowsBelow * box.width + right;
    }
    runs[1] = box.width * box.height - written;
    lzw.addRuns(runs, runs[1] ? 0 : 2, 2, 1);
  }

  /** Lists the runs in a row of the change at `at`, up to its last changed pixel, and says where the list ends. */
  #listRuns(at: number): number {
    const { words } = this.#buffer;
    const runs = this.#runs;
    const nowStart = this.#changes[at + NOW];
    const beforeStart = this.#changes[at + BEFORE];
    const first = this.#changes[at + FIRST];
    const end = this.#changes[at + END];
    let count = 0;
    let color = 0;
    let runStart = 0;
    for (let word = first; word < end; word++) {
      const now = words[nowStart + word];
      const before = words[beforeStart + word];
      if (now === before && !color) continue;
      const four = changesIn(now, before);
      // Each byte that differs from the one to its left starts a run.
      for (let edges = four ^ ((four << 8) | color); edges; ) {
        const shift = lowestBit(edges) & ~7;
        const x = word * 4 + (shift >> 3);
        runs[count++] = color;
        runs[count++] = x - runStart;
        color = (four >> shift) & 0xff;
        runStart = x;
        edges &= ~(0xff << shift);
      }
    }
    this.#right = color ? end * 4 : runStart;
    if (color) {
      runs[count++] = color;
      runs[count++] = end * 4 - runStart;
    }
    this.#budget.spend(PRICES.run + (count >> 1) * PRICES.findRun);
    return count;
  }
}
