/** Packs codes into bytes from the lowest bit up, as both GIF and deflate do. */
export class BitWriter {
  readonly #bytes: Uint8Array;
  #length = 0;
  #pending = 0;
  #pendingBits = 0;

  /** `bytes` must have room for all that is written. */
  constructor(bytes: Uint8Array) {
    this.#bytes = bytes;
  }

  /** Up to 24 bits. */
  write(code: number, bits: number): void {
    let pending = this.#pending | (code << this.#pendingBits);
    let pendingBits = this.#pendingBits + bits;
    for (; pendingBits >= 8; pendingBits -= 8, pending >>>= 8) this.#bytes[this.#length++] = pending;
    this.#pending = pending;
    this.#pendingBits = pendingBits;
  }

  /** Writes `codes` from `start` up to `end`, each in `bits` bits, which is up to 16. */
  writeEach(codes: Uint16Array, start: number, end: number, bits: number): void {
    const bytes = this.#bytes;
    let length = this.#length;
    let pending = this.#pending;
    let pendingBits = this.#pendingBits;
    for (let at = start; at < end; at++) {
      pending |= codes[at] << pendingBits;
      pendingBits += bits;
      // Storing two bytes, whole or not, is quicker than asking how many are.
      bytes[length] = pending;
      bytes[length + 1] = pending >> 8;
      length += pendingBits >> 3;
      pending >>= pendingBits & ~7;
      pendingBits &= 7;
    }
    this.#length = length;
    this.#pending = pending;
    this.#pendingBits = pendingBits;
  }

  /** The whole bytes written since the last call. They are good until the next `write`. */
  take(): Uint8Array {
    const bytes = this.#bytes.subarray(0, this.#length);
    this.#length = 0;
    return bytes;
  }

  padToByte(): void {
    if (this.#pendingBits) this.write(0, 8 - this.#pendingBits);
  }
}
