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

/** A word with the lowest `count` bits set, for any count. */
export function lowBits(count: number): number {
  return count >= 32 ? -1 : count <= 0 ? 0 : ~(-1 << count);
}

/** Visits each run of set bits, from the left. */
export function forEachBitRun(word: number, visit: (start: number, length: number) => void): void {
  for (let rest = word; rest; ) {
    const start = lowestBit(rest);
    const gaps = ~(rest >>> start);
    const length = gaps ? lowestBit(gaps) : 32;
    visit(start, length);
    rest &= ~lowBits(start + length);
  }
}

/** `words` if it has room for `length` entries, else a longer copy. */
export function withRoom(words: Int32Array, length: number): Int32Array {
  if (length <= words.length) return words;
  const longer = new Int32Array(Math.max(length, words.length * 2));
  longer.set(words);
  return longer;
}
