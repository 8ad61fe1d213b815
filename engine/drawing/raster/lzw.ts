// GIF's compression, made for frames in which most pixels are unchanged and so have the value 0.
import type { Budget } from '../../base/budget.ts';
import type { ByteWriter } from '../../base/byte-writer.ts';
import * as PRICES from '../../base/prices/drawing.ts';
import { BitWriter } from './bit-writer.ts';

const MOST_CODES = 4096;
const BLOCK_BYTES = 255;
const NO_CODE = -1;

/** Writes one image after another, a stretch of pixels at a time. */
export class LzwWriter {
  readonly #out: ByteWriter;
  readonly #budget: Budget;
  /** Room for the codes between two clearings of the table. */
  readonly #bits = new BitWriter(new Uint8Array(2 * MOST_CODES));
  /** For each code and next pixel, the code of the longer string; 0 if there is none yet. */
  #longer = new Uint16Array(0);
  /** Where each code is in `#longer`, so that the table is cleared without being swept. */
  readonly #keys = new Int32Array(MOST_CODES);
  /** The codes for one zero, two zeros and so on: counting zeros beats looking each one up. */
  readonly #zeroCodes = new Uint16Array(MOST_CODES);
  #longestZeros = 1;
  /** How many zeros `#code` stands for, if it stands for nothing else. */
  #zeros = 0;
  #code = NO_CODE;
  #depth = 0;
  #codeBits = 0;
  #nextCode = 0;

  constructor(out: ByteWriter, budget: Budget) {
    this.#out = out;
    this.#budget = budget;
  }

  /** Pixels must fit in `depth` bits. */
  start(depth: number): void {
    if (this.#longer.length < MOST_CODES << depth) {
      this.#budget.hold((MOST_CODES << depth) * Uint16Array.BYTES_PER_ELEMENT);
      this.#longer = new Uint16Array(MOST_CODES << depth);
    }
    this.#out.byte(depth);
    this.#depth = depth;
    this.#codeBits = depth + 1;
    this.#code = NO_CODE;
    this.#zeros = 0;
    this.#clear();
  }

  addPixel(pixel: number): void {
    const longer = this.#code === NO_CODE ? 0 : this.#longer[(this.#code << this.#depth) | pixel];
    if (longer) {
      this.#code = longer;
      this.#zeros = this.#zeros && !pixel ? this.#zeros + 1 : 0;
      return;
    }
    if (this.#code !== NO_CODE) this.#emit(pixel);
    this.#code = pixel;
    this.#zeros = pixel ? 0 : 1;
  }

  addZeros(count: number): void {
    for (let left = count; left > 0; ) {
      const known = this.#zeros && Math.min(left, this.#longestZeros - this.#zeros);
      if (known > 0) {
        this.#zeros += known;
        this.#code = this.#zeroCodes[this.#zeros];
        left -= known;
      } else {
        this.addPixel(0);
        left--;
      }
    }
  }

  end(): void {
    this.#bits.write(this.#code, this.#codeBits);
    // The decoder adds an entry for that last code too, and may widen its codes.
    const widens = this.#nextCode === 1 << this.#codeBits && this.#nextCode < MOST_CODES;
    this.#bits.write((1 << this.#depth) + 1, this.#codeBits + Number(widens));
    this.#bits.padToByte();
    this.#flush();
    this.#out.byte(0);
  }

  /** Writes the code in hand, and learns it with `pixel` after it. */
  #emit(pixel: number): void {
    this.#bits.write(this.#code, this.#codeBits);
    if (this.#nextCode === MOST_CODES) {
      this.#clear();
      this.#flush();
      return;
    }
    if (this.#nextCode === 1 << this.#codeBits) this.#codeBits++;
    if (this.#zeros && !pixel) this.#zeroCodes[++this.#longestZeros] = this.#nextCode;
    const key = (this.#code << this.#depth) | pixel;
    this.#keys[this.#nextCode] = key;
    this.#longer[key] = this.#nextCode++;
  }

  #clear(): void {
    const clearCode = 1 << this.#depth;
    for (let code = 0; code < this.#nextCode; code++) this.#longer[this.#keys[code]] = 0;
    this.#bits.write(clearCode, this.#codeBits);
    this.#codeBits = this.#depth + 1;
    this.#nextCode = clearCode + 2;
    this.#longestZeros = 1;
  }

  #flush(): void {
    const bytes = this.#bits.take();
    this.#budget.spend(bytes.length * PRICES.lzwByte);
    for (let start = 0; start < bytes.length; start += BLOCK_BYTES) {
      const block = bytes.subarray(start, start + BLOCK_BYTES);
      this.#out.byte(block.length);
      this.#out.bytes(block);
    }
  }
}
