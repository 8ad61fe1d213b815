// A picture of cells has few distinct rows of pixels: all the rows through a row of square cells are alike. So the
// pixels are kept in bands. A band is some neighbouring rows that are alike, and it has one row in memory, which is
// painted, compared and packed once however tall the band is.
//
// A picture starts as one band. Whatever is painted first splits the bands at its top and its bottom, so that it
// covers whole bands. A band borrows its row, from the blank row or the backdrop, until it is painted on.
//
// The memory is a blank row, a row of `UNPAINTED`, and pages, each with room for a band in every row. A still picture
// has one page. An animation keeps its backdrop in the first, and paints its frames in two more by turns, so that the
// frame before is still there to compare with.
import type { Budget } from '../../base/budget.ts';
import { type Rect, rect, type Size } from '../../base/geometry.ts';
import * as PRICES from '../../base/prices/drawing.ts';
import type { Brush } from './palette.ts';
import { FULL_COVERAGE, SPAN_LENGTH, type Stamp } from './stamp.ts';

/** From this many pixels on, `fill` beats a loop. */
const LONG_SPAN = 32;
/** An index that no pixel has. */
const UNPAINTED = 255;
const FIXED_ROWS = 2;
const ANIMATION_PAGES = 3;

/** How many words from `a` on are the same as those from `b` on, up to `most`. Most are, so it takes four a turn. */
export function countAlike(words: Int32Array, a: number, b: number, most: number): number {
  let count = 0;
  for (; count + 4 <= most; count += 4) {
    const p = a + count;
    const q = b + count;
    const firstPair = (words[p] ^ words[q]) | (words[p + 1] ^ words[q + 1]);
    if (firstPair | (words[p + 2] ^ words[q + 2]) | (words[p + 3] ^ words[q + 3])) break;
  }
  while (count < most && words[a + count] === words[b + count]) count++;
  return count;
}

/** How one picture is divided into bands. Each array has a band's entry at the band's top row. */
export class Bands {
  /** The row below the band, or 0 at a row that is not a band's top. */
  readonly bottoms: Int32Array;
  /** Where the band's row starts among the buffer's pixels. */
  readonly starts: Int32Array;
  /** Outside these columns, up to but not including the right one, the band is the same as the backdrop. */
  readonly lefts: Int32Array;
  readonly rights: Int32Array;
  readonly #table: Int32Array;

  /** One band, whose row is at `start`. */
  constructor({ width, height }: Size, start = 0) {
    const table = new Int32Array(4 * height);
    this.#table = table;
    this.bottoms = table.subarray(0, height);
    this.starts = table.subarray(height, 2 * height);
    this.lefts = table.subarray(2 * height, 3 * height);
    this.rights = table.subarray(3 * height);
    this.bottoms[0] = height;
    this.starts[0] = start;
    this.rights[0] = width;
  }

  copy(other: Bands): void {
    this.#table.set(other.#table);
  }
}

/** A palette index for each pixel. Rows start on whole words, so that they can be compared four pixels at a time. */
export class PixelBuffer {
  readonly width: number;
  readonly height: number;
  /** The bytes that a row takes. */
  readonly stride: number;
  readonly pixels: Uint8Array;
  /** The same memory as `pixels`. */
  readonly words: Int32Array;
  readonly bands: Bands;
  /** Nothing is painted outside it. */
  clip: Rect;
  readonly #budget: Budget;
  #backdrop: Bands | undefined;
  #page = 0;
  /** The rows that the bands have to themselves lie between these two places among the pixels. */
  #ownStart: number;
  #ownEnd: number;

  constructor(size: Size, isAnimated: boolean, budget: Budget) {
    const { width, height } = size;
    this.width = width;
    this.height = height;
    this.stride = Math.ceil(width / 4) * 4;
    const bytes = this.stride * (FIXED_ROWS + height * (isAnimated ? ANIMATION_PAGES : 1));
    budget.hold(bytes);
    this.pixels = new Uint8Array(bytes);
    this.words = new Int32Array(this.pixels.buffer);
    this.bands = new Bands(size);
    this.clip = rect(0, 0, width, height);
    this.#budget = budget;
    this.#ownStart = FIXED_ROWS * this.stride;
    this.#ownEnd = this.#ownStart;
  }

  /** A picture from which every pixel of any other differs. */
  unpaintedBands(): Bands {
    this.pixels.fill(UNPAINTED, this.stride, this.stride + this.width);
    return new Bands(this, this.stride);
  }

  /** Goes back to the backdrop, which is all that was painted before the first frame. The last frame's rows are kept. */
  startFrame(): void {
    if (!this.#backdrop) {
      this.#backdrop = new Bands(this);
      this.#backdrop.copy(this.bands);
      this.#backdrop.lefts.fill(this.width);
      this.#backdrop.rights.fill(0);
    }
    this.bands.copy(this.#backdrop);
    this.#page = this.#page === 1 ? 2 : 1;
    this.#ownStart = (FIXED_ROWS + this.#page * this.height) * this.stride;
    this.#ownEnd = this.#ownStart;
  }

  /** Whether the band whose top is `y` has never been painted on. */
  isBlank(y: number): boolean {
    return this.bands.starts[y] === 0;
  }

  /** Makes row `y` the top of a band, unless it is the one below the picture. */
  split(y: number): void {
    if (y < this.height && !this.bands.bottoms[y]) this.#splitBand(y);
  }

  /** Readies the band whose top is `y` for painting from `left` up to `right`, and says where its row starts. */
  open(y: number, left: number, right: number): number {
    const { starts, lefts, rights } = this.bands;
    if (left < lefts[y]) lefts[y] = left;
    if (right > rights[y]) rights[y] = right;
    if (!this.#isOwn(starts[y])) starts[y] = this.#copyOfRow(starts[y]);
    return starts[y];
  }

  /** Makes each row from `top` up to `bottom` a band of its own, and opens it. */
  openRows(top: number, bottom: number, left: number, right: number): void {
    this.split(top);
    for (let y = top; y < bottom; y++) {
      this.split(y + 1);
      this.open(y, left, right);
    }
  }

  /** Paints up to but not including `right` and `bottom`. */
  fill(left: number, top: number, right: number, bottom: number, brush: Brush): void {
    const { clip } = this;
    const fromX = Math.max(left, clip.x);
    const toX = Math.min(right, clip.x + clip.width);
    const fromY = Math.max(top, clip.y);
    const toY = Math.min(bottom, clip.y + clip.height);
    if (fromX >= toX || fromY >= toY) return;
    this.split(fromY);
    this.split(toY);
    for (let y = fromY; y < toY; y = this.bands.bottoms[y]) {
      this.#budget.spend(PRICES.span + (toX - fromX) * PRICES.paintPixel);
      const start = this.open(y, fromX, toX);
      this.paintSpan(start + fromX, start + toX, FULL_COVERAGE, brush);
    }
  }

  stamp({ spans, box }: Stamp, left: number, top: number, brush: Brush): void {
    const { clip, pixels } = this;
    const { starts } = this.bands;
    const fromX = Math.max(left + box.x, clip.x);
    const toX = Math.min(left + box.x + box.width, clip.x + clip.width);
    const fromY = Math.max(top + box.y, clip.y);
    const toY = Math.min(top + box.y + box.height, clip.y + clip.height);
    if (fromY >= toY) return;
    this.openRows(fromY, toY, fromX, toX);
    for (let at = 0; at < spans.length; at += SPAN_LENGTH) {
      const x = left + spans[at];
      const y = top + spans[at + 1];
      if (y < fromY || y >= toY) continue;
      const start = starts[y] + Math.max(x, fromX);
      const end = starts[y] + Math.min(x + spans[at + 2], toX);
      // Most spans are one pixel of a soft edge.
      if (end - start === 1) pixels[start] = brush.over(pixels[start], spans[at + 3]);
      else this.paintSpan(start, end, spans[at + 3], brush);
    }
  }

  /** Paints the pixels from `start` up to `end`, which are in a band that is open. */
  paintSpan(start: number, end: number, coverage: number, brush: Brush): void {
    const { pixels } = this;
    if (coverage < FULL_COVERAGE || !brush.isOpaque) {
      for (let at = start; at < end; at++) pixels[at] = brush.over(pixels[at], coverage);
      return;
    }
    const index = brush.over(0, FULL_COVERAGE);
    if (end - start >= LONG_SPAN) pixels.fill(index, start, end);
    else for (let at = start; at < end; at++) pixels[at] = index;
  }

  #splitBand(y: number): void {
    const { bottoms, starts, lefts, rights } = this.bands;
    let top = y - 1;
    while (!bottoms[top]) top--;
    this.#budget.spend(y - top);
    bottoms[y] = bottoms[top];
    bottoms[top] = y;
    starts[y] = this.#isOwn(starts[top]) ? this.#copyOfRow(starts[top]) : starts[top];
    lefts[y] = lefts[top];
    rights[y] = rights[top];
  }

  #isOwn(start: number): boolean {
    return start >= this.#ownStart && start < this.#ownEnd;
  }

  #copyOfRow(start: number): number {
    const { stride } = this;
    const copy = this.#ownEnd;
    this.#budget.spend(PRICES.run + stride * PRICES.copyPixel);
    this.pixels.copyWithin(copy, start, start + stride);
    this.#ownEnd += stride;
    return copy;
  }
}
