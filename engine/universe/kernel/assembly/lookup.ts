// Any rule at all, by a table that gives the middle 2 x 2 cells of a 4 x 4 square one generation on.
//
//   quad    2 x 2 cells in a byte: the upper two in bits 0 and 1, the lower two in bits 4 and 5
//   brick   4 x 2 cells in a byte: the upper four in the low half. Two quads side by side make one.
//
// A square is two bricks, and so a 16-bit index; its entry in the table is a quad. SIMD has no look-up that wide, so
// vectors first list their squares as questions, and then one scalar loop (see ../unroll.ts) answers them all.
// Empty ones are left out.
import { ANSWER_AT, HALF_TABLE, PATCH_TABLE, QUESTION_BYTES, TABLE_BYTES, TABLES } from '../layout';

/** Three rows of four cells. */
const HALF_COUNT: usize = 4096;

/** The next state of the cell at column 1 of the middle one of three rows of four. @inline */
function nextCell(rows: usize): i32 {
  return load<u8>((rows & 7) | ((rows >> 1) & 0o70) | ((rows >> 2) & 0o700), PATCH_TABLE);
}

/** Makes a phase's table from the next state of each of the 512 patches, a byte each at PATCH_TABLE. */
export function buildTable(phase: i32): void {
  for (let rows: usize = 0; rows < HALF_COUNT; rows++)
    store<u8>(rows, nextCell(rows) | (nextCell(rows >> 1) << 1), HALF_TABLE);
  const table: usize = TABLES + phase * TABLE_BYTES;
  for (let square: usize = 0; square < <usize>TABLE_BYTES; square += 16) {
    const upper = v128.load(square % HALF_COUNT, HALF_TABLE);
    const lower = v128.load8_splat(square >> 4, HALF_TABLE);
    v128.store(table + square, v128.or(upper, i16x8.shl(lower, 4)));
  }
}

/** The first halves of the bytes of `a` and `b`, in turn. @inline */
export function zipLow(a: v128, b: v128): v128 {
  return v128.shuffle<u8>(a, b, 0, 16, 1, 17, 2, 18, 3, 19, 4, 20, 5, 21, 6, 22, 7, 23);
}

/** @inline */
export function zipHigh(a: v128, b: v128): v128 {
  return v128.shuffle<u8>(a, b, 8, 24, 9, 25, 10, 26, 11, 27, 12, 28, 13, 29, 14, 30, 15, 31);
}

/** From each byte of two rows, the brick of its first four cells. Given bricks, this gives their upper row. @inline */
export function lowHalves(upper: v128, lower: v128): v128 {
  return v128.bitselect(upper, i16x8.shl(lower, 4), i8x16.splat(0x0f));
}

/** The brick of the other four cells; or the lower row. @inline */
export function highHalves(upper: v128, lower: v128): v128 {
  return v128.bitselect(i16x8.shr_u(upper, 4), lower, i8x16.splat(0x0f));
}

/** @inline */
export function bricksOf(westQuads: v128, eastQuads: v128): v128 {
  return v128.or(westQuads, i16x8.shl(eastQuads, 2));
}

/**
 * Asks, at `question`, for the quads of sixteen squares to be put at `answer`. Returns where the next question goes.
 * No branch: whether the squares are empty would be a coin toss.
 * @inline
 */
export function ask(upperBricks: v128, lowerBricks: v128, answer: usize, question: usize): usize {
  v128.store(question, zipLow(upperBricks, lowerBricks));
  v128.store(question, zipHigh(upperBricks, lowerBricks), 16);
  store<usize>(question, answer, ANSWER_AT);
  v128.store(answer, i32x4.splat(0));
  return question + usize(v128.any_true(v128.or(upperBricks, lowerBricks))) * QUESTION_BYTES;
}
