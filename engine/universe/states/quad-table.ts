// Every distinct run of a few words, once: HashLife's leaves or its branches. An entry is the index of its first word.
// Entry 0 is all zeros, and stands for the empty square of any size.

const FIRST_ENTRIES = 512;
const TAG_BITS = 6;
const TAG = (1 << TAG_BITS) - 1;

/** Entries that are told apart by their first four words. */
export class QuadTable {
  words: Int32Array;
  /** Means nothing: storing it keeps the compiler from dropping a prefetch. */
  touched = 0;
  readonly #entryWords: number;
  /**
   * Open addressing, at most half full. A slot is found by the top bits of a hash, and holds an entry's number over
   * the hash's low bits, which save reading nearly all the entries that don't match.
   */
  #slots = new Int32Array(2 * FIRST_ENTRIES);
  #shift = Math.clz32(2 * FIRST_ENTRIES - 1);
  #end: number;
  /** Random, so that no file can be crafted to fill one bucket. It changes neither a result nor the work counted. */
  readonly #multiplier = (Math.random() * 2 ** 32) | 0x40000001;

  constructor(entryWords: number) {
    this.#entryWords = entryWords;
    this.words = new Int32Array(FIRST_ENTRIES * entryWords);
    this.#end = entryWords;
  }

  get count(): number {
    return this.#end / this.#entryWords;
  }

  get bytes(): number {
    return this.words.byteLength + this.#slots.byteLength;
  }

  /** How many more entries fit before it doubles. */
  get room(): number {
    return (this.words.length - this.#end) / this.#entryWords;
  }

  /** The hash of these words. Their likely entry is read now, so that several look-ups can wait for memory at once. */
  prefetch(a: number, b: number, c: number, d: number): number {
    const hash = this.#hashOf(a, b, c, d);
    this.touched ^= this.words[(this.#slots[hash >>> this.#shift] >>> TAG_BITS) * this.#entryWords];
    return hash;
  }

  intern(a: number, b: number, c: number, d: number, hash = this.#hashOf(a, b, c, d)): number {
    if (!(a | b | c | d)) return 0;
    const { words } = this;
    const slots = this.#slots;
    let slot = hash >>> this.#shift;
    for (; slots[slot]; slot = (slot + 1) & (slots.length - 1)) {
      if ((slots[slot] ^ hash) & TAG) continue;
      const entry = (slots[slot] >>> TAG_BITS) * this.#entryWords;
      if (words[entry] === a && words[entry + 1] === b && words[entry + 2] === c && words[entry + 3] === d)
        return entry;
    }
    const entry = this.#end;
    slots[slot] = (this.count << TAG_BITS) | (hash & TAG);
    words[entry] = a;
    words[entry + 1] = b;
    words[entry + 2] = c;
    words[entry + 3] = d;
    this.#end += this.#entryWords;
    if (this.#end === words.length) this.#double();
    return entry;
  }

  #hashOf(a: number, b: number, c: number, d: number): number {
    const multiplier = this.#multiplier;
    const north = Math.imul(a, multiplier) + Math.imul(b ^ (b >>> 15), 0x2c1b3c6d);
    const mixed = Math.imul(north ^ (north >>> 15) ^ c, multiplier);
    const whole = Math.imul(mixed ^ (mixed >>> 13) ^ d, 0x297a2d39);
    return Math.imul(whole ^ (whole >>> 15), multiplier);
  }

  #double(): void {
    const words = new Int32Array(2 * this.words.length);
    const slots = new Int32Array(2 * this.#slots.length);
    words.set(this.words);
    this.#shift--;
    for (let entry = this.#entryWords; entry < this.#end; entry += this.#entryWords) {
      const hash = this.#hashOf(words[entry], words[entry + 1], words[entry + 2], words[entry + 3]);
      let slot = hash >>> this.#shift;
      while (slots[slot]) slot = (slot + 1) & (slots.length - 1);
      slots[slot] = ((entry / this.#entryWords) << TAG_BITS) | (hash & TAG);
    }
    this.words = words;
    this.#slots = slots;
  }
}
