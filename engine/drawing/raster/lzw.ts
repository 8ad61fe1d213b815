import type { ByteWriter } from '../../base/byte-writer.ts';

const MOST_CODES = 4096;
const BLOCK_BYTES = 255;

/** GIF's compression of `pixels`, whose values fit in `depth` bits, as sub-blocks with their terminator. */
export function writeLzw(pixels: Uint8Array, depth: number, out: ByteWriter): void {
  const clear = 1 << depth;
  // For each code and next pixel, the code of the longer string; 0 if there is none yet.
  const longer = new Uint16Array(MOST_CODES << depth);
  // The codes for one zero, two zeros and so on. Most of a frame is unchanged, and counting beats looking up.
  const zeroRuns = [0];
  const block = new Uint8Array(BLOCK_BYTES + 1);
  let [pending, pendingBits, filled] = [0, 0, 0];
  const flush = (): void => {
    block[0] = filled;
    out.bytes(block.subarray(0, filled + 1));
    filled = 0;
  };
  const emit = (code: number, bits: number): void => {
    pending |= code << pendingBits;
    for (pendingBits += bits; pendingBits >= 8; pendingBits -= 8, pending >>>= 8) {
      block[++filled] = pending;
      if (filled === BLOCK_BYTES) flush();
    }
  };

  out.byte(depth);
  let codeBits = depth + 1;
  let nextCode = clear + 2;
  let code = pixels[0];
  emit(clear, codeBits);
  for (let at = 1; at < pixels.length; at++) {
    const key = (code << depth) | pixels[at];
    if (longer[key]) {
      code = longer[key];
      continue;
    }
    emit(code, codeBits);
    if (nextCode === MOST_CODES) {
      zeroRuns.length = 1;
      emit(clear, codeBits);
      longer.fill(0);
      codeBits = depth + 1;
      nextCode = clear + 2;
    } else {
      if (nextCode === 1 << codeBits) codeBits++;
      if (key === zeroRuns[zeroRuns.length - 1] << depth) zeroRuns.push(nextCode);
      longer[key] = nextCode++;
    }
    code = pixels[at];
    if (code) continue;
    const [first, last] = [at, Math.min(pixels.length, at + zeroRuns.length) - 1];
    while (at < last && !pixels[at + 1]) at++;
    code = zeroRuns[at - first];
  }
  emit(code, codeBits);
  // The decoder adds an entry for that last code too, and may widen its codes.
  emit(clear + 1, nextCode === 1 << codeBits && nextCode < MOST_CODES ? codeBits + 1 : codeBits);
  if (pendingBits) emit(0, 8 - pendingBits);
  if (filled) flush();
  out.byte(0);
}
