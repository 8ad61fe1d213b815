// Larger than Life, as in plain-kernels.ts, with eight 16-bit counts to a vector. Totals wrap; their differences don't.
import { BLOCK, COUNTS, RESULT, RULE, TOTALS } from '../layout';
import { aged } from './ageing';
import { margin, pitch, range, side } from './block';

let birthLeast: i16 = 0;
let birthSpread: i16 = 0;
let survivalLeast: i16 = 0;
let survivalSpread: i16 = 0;

/** The counts that give a live cell. They include the cell itself. */
export function setLimits(leastBirth: i32, mostBirth: i32, leastSurvival: i32, mostSurvival: i32): void {
  birthLeast = <i16>leastBirth;
  birthSpread = <i16>(mostBirth - leastBirth);
  survivalLeast = <i16>leastSurvival;
  survivalSpread = <i16>(mostSurvival - leastSurvival);
}

function sumRows(first: usize, end: usize): void {
  const zero = i16x8.splat(0);
  let carried = i16x8.splat(load<i16>(TOTALS + 2 * first * pitch));
  for (let at = first * pitch; at < end * pitch; at += 8) {
    let sums = i16x8.neg(i16x8.eq(v128.load8x8_u(BLOCK + at), i16x8.splat(1)));
    sums = i16x8.add(sums, v128.shuffle<u16>(zero, sums, 7, 8, 9, 10, 11, 12, 13, 14));
    sums = i16x8.add(sums, v128.shuffle<u16>(zero, sums, 6, 7, 8, 9, 10, 11, 12, 13));
    sums = i16x8.add(sums, v128.shuffle<u16>(zero, sums, 4, 5, 6, 7, 8, 9, 10, 11));
    v128.store(TOTALS + 2 * (at + 1), i16x8.add(sums, carried));
    carried = i16x8.add(carried, v128.shuffle<u16>(sums, sums, 7, 7, 7, 7, 7, 7, 7, 7));
  }
}

/** The live cells within `half` of each of eight cells in a row of the block. @inline */
function stretches(row: usize, x: usize, half: usize): v128 {
  const at = TOTALS + 2 * (row * pitch + margin + x);
  return i16x8.sub(v128.load(at + 2 * half + 2), v128.load(at - 2 * half));
}

function countAfresh(y: usize): void {
  for (let x: usize = 0; x < side; x += 8) {
    let counts = i16x8.splat(0);
    for (let row: usize = 0; row <= 2 * range; row++)
      counts = i16x8.add(counts, stretches(y + row, x, load<u8>(RULE + row)));
    v128.store(COUNTS + 2 * x, counts);
  }
}

function slideSquare(y: usize): void {
  for (let x: usize = 0; x < side; x += 8) {
    const change = i16x8.sub(stretches(y + 2 * range, x, range), stretches(y - 1, x, range));
    v128.store(COUNTS + 2 * x, i16x8.add(v128.load(COUNTS + 2 * x), change));
  }
}

/** @inline */
function areWithin(x: usize, least: i16, spread: i16): v128 {
  const first = i16x8.le_u(i16x8.sub(v128.load(COUNTS + 2 * x), i16x8.splat(least)), i16x8.splat(spread));
  const second = i16x8.le_u(i16x8.sub(v128.load(COUNTS + 2 * x, 16), i16x8.splat(least)), i16x8.splat(spread));
  return i8x16.narrow_i16x8_s(first, second);
}

export function stepLarger(top: usize, bottom: usize, states: i32, isSquare: bool): void {
  sumRows(top, bottom + 2 * range);
  for (let y = top; y < bottom; y++) {
    if (isSquare && y > top) slideSquare(y);
    else countAfresh(y);
    for (let x: usize = 0; x < side; x += 16) {
      const cells = v128.load(BLOCK + (y + range) * pitch + margin + x);
      const isDead = i8x16.eq(cells, i8x16.splat(0));
      const lives = v128.bitselect(
        areWithin(x, birthLeast, birthSpread),
        areWithin(x, survivalLeast, survivalSpread),
        isDead,
      );
      v128.store(RESULT + y * side + x, aged(cells, lives, states));
    }
  }
}
