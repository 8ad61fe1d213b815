// Generations under any neighbourhood, sixteen cells at a time. The rule is 512 bits, held in four vectors.
// Two cells of a neighbourhood choose the vector, four choose a byte of it, and the other three a bit of that.
import { BLOCK, RESULT, RULE } from '../layout';
import { aged } from './ageing';

// The block's shape, which is always this one, as constants for speed.
const SIDE: usize = 32;
const MARGIN: usize = 4;
const PITCH: usize = SIDE + 2 * MARGIN;

/** @inline */
function isAlive(at: usize): v128 {
  return i8x16.eq(v128.load(at), i8x16.splat(1));
}

/** Shifts a bit in from the right. A live lane is -1, so subtracting it adds one. @inline */
function withBit(bits: v128, at: usize): v128 {
  return i8x16.sub(i8x16.add(bits, bits), isAlive(at));
}

/** @inline */
function threeBits(at: usize): v128 {
  return withBit(withBit(i8x16.neg(isAlive(at - 1)), at), at + 1);
}

/** @inline */
function byteOfPair(pair: usize, byte: v128, isSecond: v128): v128 {
  return v128.bitselect(i8x16.swizzle(v128.load(pair, 16), byte), i8x16.swizzle(v128.load(pair), byte), isSecond);
}

/** Whether the table has the cells at `at` born or surviving. @inline */
function lookUp(at: usize): v128 {
  const north = isAlive(at - PITCH);
  const byte = withBit(withBit(withBit(i8x16.neg(isAlive(at - PITCH + 1)), at - 1), at), at + 1);
  const bit = i8x16.swizzle(i64x2.splat(0x8040201008040201), threeBits(at + PITCH));
  const bytes = v128.bitselect(
    byteOfPair(RULE + 32, byte, north),
    byteOfPair(RULE, byte, north),
    isAlive(at - PITCH - 1),
  );
  return i8x16.eq(v128.and(bytes, bit), bit);
}

export function stepGenerations(top: usize, bottom: usize, states: i32): void {
  for (let y = top; y < bottom; y++) {
    for (let x: usize = 0; x < SIDE; x += 16) {
      const at = BLOCK + (y + 1) * PITCH + MARGIN + x;
      v128.store(RESULT + y * SIDE + x, aged(v128.load(at), lookUp(at), states));
    }
  }
}
