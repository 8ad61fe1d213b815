// Larger than Life, as in plain-kernels.ts, with eight 16-bit counts to a vector. Totals wrap; their differences don't.
import { BLOCK, COUNTS, RESULT, RULE, TOTALS } from '../layout';
import { aged } from './ageing';
import { margin, pitch, range, side } from './block';

/** The counts that give a live cell are these many from the least. They include the cell itself. */
let birthLeast = i16x8.splat(0);
let birthSpread = i16x8.splat(0);
let survivalLeast = i16x8.splat(0);
let survivalSpread = i16x8.splat(0);

export function setLimits(leastBirth: i32, mostBirth: i32, leastSurvival: i32, mostSurvival: i32): void {
  birthLeast = i16x8.splat(<i16>leastBirth);
  birthSpread = i16x8.splat(<i16>(mostBirth - leastBirth));
  survivalLeast = i16x8.splat(<i16>leastSurvival);
  survivalSpread = i16x8.splat(<i16>(mostSurvival - leastSurvival));
}

/** Sums sixteen cells as bytes, and only then widens them. */
function sumRows(firstRow: usize, endRow: usize): void {
  const end = endRow * pitch;
  let carried = i16x8.splat(load<i16>(TOTALS + 2 * firstRow * pitch));
  for (let at = firstRow * pitch; at < end; at += 16) {
    let sums = i8x16.neg(i8x16.eq(v128.load(at, BLOCK), i8x16.splat(1)));
    sums = i8x16.add(sums, i64x2.shl(sums, 8));
    sums = i8x16.add(sums, i64x2.shl(sums, 16));
    sums = i8x16.add(sums, i64x2.shl(sums, 32));
    const low = i16x8.extend_low_i8x16_u(sums);
    const high = i16x8.add(i16x8.extend_high_i8x16_u(sums), lastLane(low));
    v128.store(2 * at, i16x8.add(low, carried), TOTALS + 2);
    v128.store(2 * at, i16x8.add(high, carried), TOTALS + 18);
    carried = i16x8.add(carried, lastLane(high));
  }
}

/** @inline */
function lastLane(lanes: v128): v128 {
  return v128.shuffle<u16>(lanes, lanes, 7, 7, 7, 7, 7, 7, 7, 7);
}

/** Adds to each count the live cells within `half` of its column in a row of the block. */
function addStretches(row: usize, half: usize): void {
  const left = TOTALS + 2 * (row * pitch + margin - half);
  const right = left + 4 * half + 2;
  for (let at: usize = 0, end = side * 2; at < end; at += 16)
    v128.store(at, i16x8.add(v128.load(at, COUNTS), i16x8.sub(v128.load(right + at), v128.load(left + at))), COUNTS);
}

/** Moves a square's counts down to row `y`: it gains a row, and loses one. */
function slideSquare(y: usize): void {
  const lost = TOTALS + 2 * ((y - 1) * pitch + margin - range);
  const across = 4 * range + 2;
  const down = across * pitch;
  for (let at: usize = 0, end = side * 2; at < end; at += 16) {
    const corner = lost + at;
    const gain = i16x8.sub(v128.load(corner + down + across), v128.load(corner + down));
    const loss = i16x8.sub(v128.load(corner + across), v128.load(corner));
    v128.store(at, i16x8.add(v128.load(at, COUNTS), i16x8.sub(gain, loss)), COUNTS);
  }
}

/** @inline */
function areWithin(low: v128, high: v128, least: v128, spread: v128): v128 {
  return i8x16.narrow_i16x8_s(i16x8.le_u(i16x8.sub(low, least), spread), i16x8.le_u(i16x8.sub(high, least), spread));
}

function writeRow(y: usize, lastState: v128): void {
  const from = BLOCK + (y + range) * pitch + margin;
  const to = RESULT + y * side;
  for (let x: usize = 0, end = side; x < end; x += 16) {
    const cells = v128.load(from + x);
    const low = v128.load(2 * x, COUNTS);
    const high = v128.load(2 * x, COUNTS + 16);
    const isBorn = areWithin(low, high, birthLeast, birthSpread);
    const survives = areWithin(low, high, survivalLeast, survivalSpread);
    v128.store(to + x, aged(cells, v128.bitselect(isBorn, survives, i8x16.eq(cells, i8x16.splat(0))), lastState));
  }
}

export function stepLarger(top: usize, bottom: usize, states: i32, isSquare: bool): void {
  const lastState = i8x16.splat(<i8>(states - 1));
  sumRows(top, bottom + 2 * range);
  for (let y = top; y < bottom; y++) {
    if (isSquare && y > top) {
      slideSquare(y);
    } else {
      for (let at: usize = 0; at < side * 2; at += 16) v128.store(at, i16x8.splat(0), COUNTS);
      for (let row: usize = 0; row <= 2 * range; row++) addStretches(y + row, load<u8>(RULE + row));
    }
    writeRow(y, lastState);
  }
}
