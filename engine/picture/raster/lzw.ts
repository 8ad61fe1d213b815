// GIF's compression, a run of pixels at a time.
//
// LZW looks for the longest string in its table that the pixels go on with, which usually takes a look-up for each
// pixel. Here the strings are grouped in chains. A chain is the strings that differ only in the length of their last
// run, from one pixel up: `ab`, `abb`, `abbb`. Its codes lie side by side, so a run of any length takes one look-up to
// find its chain, and an index into that.
//
// A chain's key is the code of what comes before its last run, and that run's colour. The code that clears the table
// stands for nothing before. The key gives the chain's place, where its length is, and then its codes. A chain that
// fills its place moves to one twice as long.

import type { Budget } from '../../base/budget.ts';
import type { ByteWriter } from '../../base/byte-writer.ts';
import * as PRICES from '../../base/prices/drawing.ts';
import { bitLength } from '../../cells/bits.ts';
import { BitWriter } from './bit-writer.ts';

const WIDEST_CODE = 12;
const MOST_CODES = 1 << WIDEST_CODE;
const BLOCK_BYTES = 255;
/** A run of zeros this long starts a new string. That keeps the strings of one row in step with those of the next. */
const WIDE_GAP = 48;

/** The entries in a chain's first place. Counting the places that it has outgrown, a chain takes at most this many per code. */
const FIRST_PLACE = 4;

/** An image is written without a pause, so all writers share these. One code too many is learnt before a clearing. */
const TABLES = {
  chains: new Uint16Array(FIRST_PLACE * (MOST_CODES + 1)),
  /** The key of the chain that each code was learnt for, so that a writer's places are cleared without being swept. */
  keys: new Int32Array(MOST_CODES + 1),
  /** The codes to write, each at the place of the code that was learnt with it. */
  pending: new Uint16Array(MOST_CODES + 1),
  packed: new Uint8Array(2 * MOST_CODES),
};

/** Writes one image after another. */
export class LzwWriter {
  readonly #out: ByteWriter;
  readonly #budget: Budget;
  readonly #bits = new BitWriter(TABLES.packed);
  /** The place of the chain that has each key, or 0 if there is none yet. */
  #places = new Uint16Array(0);
  /** The first place that no chain has taken. */
  #free = 0;
  #depth = 0;
  #nextCode = 0;
  /** The pixels that have no code yet: their chain's key, and the length of their last run. */
  #key = 0;
  #length = 0;

  constructor(out: ByteWriter, budget: Budget) {
    this.#out = out;
    this.#budget = budget;
  }

  /** Colours must fit in `depth` bits. */
  start(depth: number): void {
    if (this.#places.length !== MOST_CODES << depth) {
      this.#budget.hold((MOST_CODES << depth) * Uint16Array.BYTES_PER_ELEMENT);
      this.#places = new Uint16Array(MOST_CODES << depth);
    }
    this.#out.byte(depth);
    this.#depth = depth;
    this.#length = 0;
    this.#bits.write(1 << depth, depth + 1);
    this.#startTable();
  }

  /** Adds the runs from `start` up to `end` of a list, `times` over. Each is a colour, then a length above 0. */
  addRuns(runs: Int32Array, start: number, end: number, times: number): void {
    const count = ((end - start) >> 1) * times;
    if (!count) return;
    this.#budget.spend(PRICES.span + count * PRICES.compressRun);
    if (!this.#length) this.#key = this.#firstKey() | runs[start];
    for (let left = this.#match(runs, start, end, count); this.#nextCode > MOST_CODES; ) {
      this.#packCodes();
      this.#bits.write(1 << this.#depth, WIDEST_CODE);
      this.#flush();
      this.#startTable();
      left = this.#match(runs, start, end, left);
    }
  }

  end(): void {
    const { chains, keys, pending } = TABLES;
    const last = this.#nextCode++;
    pending[last] = chains[this.#places[this.#key] + this.#length];
    keys[last] = this.#key;
    this.#packCodes();
    // The decoder adds an entry for that last code too, and may widen its codes.
    this.#bits.write((1 << this.#depth) + 1, Math.min(WIDEST_CODE, bitLength(last)));
    this.#bits.padToByte();
    this.#flush();
    this.#out.byte(0);
  }

  /**
   * Takes the last `count` runs of a list that repeats, and says how many were left when the table filled up.
   * The loop makes no call, so that the compiler checks each array only once.
   */
  #match(runs: Int32Array, start: number, end: number, count: number): number {
    const { chains, keys, pending } = TABLES;
    const places = this.#places;
    const depth = this.#depth;
    const firstKey = this.#firstKey();
    let free = this.#free;
    let next = this.#nextCode;
    let key = this.#key;
    let place = places[key];
    let color = key & ((1 << depth) - 1);
    let length = this.#length;
    let left = count;
    let at = end - ((2 * count) % (end - start));
    while (next <= MOST_CODES) {
      const known = chains[place];
      if (length > known) {
        // The run outlasts its chain: write the longest string, and learn one that is a pixel longer.
        pending[next] = chains[place + known];
        // Places hold 3, 7, 15... codes, so a chain of such a length has filled its place, and moves to a larger one.
        if (known > 1 && !(known & (known + 1))) {
          for (let index = 1; index <= known; index++) chains[free + index] = chains[place + index];
          place = places[key] = free;
          free += 2 * (known + 1);
        }
        chains[place] = known + 1;
        chains[place + known + 1] = next;
        length -= known;
      } else {
        if (!left) break;
        left--;
        if (at === end) at = start;
        const runColor = runs[at++];
        const runLength = runs[at++];
        if (runColor === color) {
          length += runLength;
          continue;
        }
        const code = chains[place + length];
        color = runColor;
        length = runLength;
        key = (code << depth) | color;
        place = places[key];
        if (place && (color || length < WIDE_GAP)) continue;
        // The string ends before the run: write it, and learn the first of a new chain.
        pending[next] = code;
        if (!place) {
          places[key] = free;
          chains[free] = 1;
          chains[free + 1] = next;
          free += FIRST_PLACE;
        }
      }
      keys[next++] = key;
      key = firstKey | color;
      place = places[key];
    }
    this.#free = free;
    this.#nextCode = next;
    this.#key = key;
    this.#length = length;
    return left;
  }

  /** The key of the chain of zeros with nothing before them. Those of the other colours follow it. */
  #firstKey(): number {
    return 1 << (2 * this.#depth);
  }

  #startTable(): void {
    const { chains } = TABLES;
    const colors = 1 << this.#depth;
    for (let color = 0; color < colors; color++) {
      const place = FIRST_PLACE * (color + 1);
      this.#places[this.#firstKey() | color] = place;
      chains[place] = 1;
      chains[place + 1] = color;
    }
    this.#free = FIRST_PLACE * (colors + 1);
    // The two codes after the colours clear the table and end the image.
    this.#nextCode = colors + 2;
  }

  /** Packs the pending codes, each as wide as the highest code before it, and forgets the chains learnt with them. */
  #packCodes(): void {
    const { keys, pending } = TABLES;
    const places = this.#places;
    const first = (1 << this.#depth) + 2;
    const end = this.#nextCode;
    for (let code = first; code < end; code++) places[keys[code]] = 0;
    for (let at = first, bits = this.#depth + 1; at < end; bits++) {
      const widens = Math.min(end, (1 << bits) + 1);
      this.#bits.writeEach(pending, at, widens, bits);
      at = widens;
    }
  }

  #flush(): void {
    const bytes = this.#bits.take();
    this.#budget.spend(bytes.length * PRICES.compressedByte);
    for (let start = 0; start < bytes.length; start += BLOCK_BYTES) {
      const block = bytes.subarray(start, start + BLOCK_BYTES);
      this.#out.byte(block.length);
      this.#out.bytes(block);
    }
  }
}
