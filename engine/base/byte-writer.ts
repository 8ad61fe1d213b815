import type { Budget } from './budget.ts';
import { checkLimit } from './limits.ts';
import * as PRICES from './prices/bytes.ts';

const NOTHING = new Uint8Array(0);
const FIRST_SIZE = 1024;
const LAST_ASCII = 0x7f;

/** Builds a file as bytes. A string built with `+=` takes some thirty times the memory. */
export class ByteWriter {
  length = 0;
  #bytes = NOTHING;
  readonly #budget: Budget;
  readonly #limit: number;
  readonly #advice: string;

  /** Beyond `limit` bytes, writing fails as `too-large` with `advice`. */
  constructor(budget: Budget, limit = Infinity, advice = '') {
    this.#budget = budget;
    this.#limit = limit;
    this.#advice = advice;
  }

  byte(value: number): void {
    if (this.length === this.#bytes.length) this.reserve(1);
    this.#bytes[this.length++] = value;
  }

  bytes(values: ArrayLike<number>): void {
    this.reserve(values.length);
    this.#bytes.set(values, this.length);
    this.length += values.length;
  }

  fill(value: number, count: number): void {
    this.reserve(count);
    this.#bytes.fill(value, this.length, this.length + count);
    this.length += count;
  }

  text(value: string): void {
    this.#budget.spend(PRICES.writeText + value.length * PRICES.writeCharacter);
    this.reserve(value.length);
    const bytes = this.#bytes;
    const start = this.length;
    let at = 0;
    for (; at < value.length && value.charCodeAt(at) <= LAST_ASCII; at++) bytes[start + at] = value.charCodeAt(at);
    this.length += at;
    if (at < value.length) this.bytes(new TextEncoder().encode(value.slice(at)));
  }

  /** Turns around what has been written since `start`. */
  reverseFrom(start: number): void {
    this.#budget.spend((this.length - start) * PRICES.writeCharacter);
    this.#bytes.subarray(start, this.length).reverse();
  }

  finish(): Uint8Array<ArrayBuffer> {
    return this.#bytes.subarray(0, this.length);
  }

  toString(): string {
    return new TextDecoder().decode(this.finish());
  }

  /** Makes room for `count` more bytes. */
  reserve(count: number): void {
    const needed = this.length + count;
    if (needed <= this.#bytes.length) return;
    checkLimit(needed, this.#limit, 'bytes', this.#advice);
    const size = Math.min(this.#limit, Math.max(needed, this.#bytes.length * 2, FIRST_SIZE));
    this.#budget.hold(size - this.#bytes.length);
    const longer = new Uint8Array(size);
    longer.set(this.#bytes);
    this.#bytes = longer;
  }
}
