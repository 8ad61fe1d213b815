// Rows of cells are 32-bit words. Bit 0 is the leftmost cell.

export function countBits(word: number): number {
  const pairs = word - ((word >>> 1) & 0x55555555);
  const nibbles = (pairs & 0x33333333) + ((pairs >>> 2) & 0x33333333);
  return Math.imul((nibbles + (nibbles >>> 4)) & 0x0f0f0f0f, 0x01010101) >>> 24;
}

/** The index of the lowest set bit, or -1. */
export function lowestBit(word: number): number {
  return 31 - Math.clz32(word & -word);
}

/** One more than the index of the highest set bit, or 0. */
export function bitLength(word: number): number {
  return 32 - Math.clz32(word);
}

/** 1 in each byte of `word` that is not 0. */
export function nonZeroBytes(word: number): number {
  // Adding to a byte's low seven bits carries into its eighth, unless they are all 0.
  return ((((word & 0x7f7f7f7f) + 0x7f7f7f7f) | word) >>> 7) & 0x01010101;
}

/** A running hash, with one more word mixed in. */
export function mixedHash(hash: number, word: number): number {
  return Math.imul(hash ^ (hash >>> 15) ^ word, 0x2c1b3c6d);
}

/** A word with the lowest `count` bits set, for any count. */
export function lowBits(count: number): number {
  if (count >= 32) return -1;
  return count > 0 ? ~(-1 << count) : 0;
}

/** Takes a row's words from left to right, and hands on its runs of live cells, whole. */
export class RunJoiner {
  readonly #visit: (x: number, y: number, length: number) => void;
  #start = 0;
  #end = 0;
  #y = 0;

  constructor(visit: (x: number, y: number, length: number) => void) {
    this.#visit = visit;
  }

  add(left: number, y: number, word: number): void {
    for (let rest = word; rest; ) {
      const first = lowestBit(rest);
      // Adding the run's lowest bit carries through the run, and so clears it.
      const after = rest & (rest + (1 << first));
      if (left + first !== this.#end) {
        this.endRow();
        this.#start = left + first;
      }
      this.#end = left + bitLength(rest ^ after);
      this.#y = y;
      rest = after;
    }
  }

  endRow(): void {
    if (this.#end > this.#start) this.#visit(this.#start, this.#y, this.#end - this.#start);
    this.#start = this.#end;
  }
}

/** `words` if it has room for `length` entries, else a longer copy. */
export function withRoom(words: Int32Array, length: number): Int32Array {
  if (length <= words.length) return words;
  const longer = new Int32Array(Math.max(length, words.length * 2));
  longer.set(words);
  return longer;
}
