// Generations under any neighbourhood, sixteen cells at a time. The rule is 512 bits, held in four vectors.
// Two cells of a neighbourhood choose the vector, four choose a byte of it, and the other three a bit of that.
// A rule that only counts has a quicker way, with a byte for each total of the nine cells.
// A visit may step several generations: each spoils one more cell of the block's margin.
import { BLOCK, BY_TOTAL, RESULT, RULE, TOTALS } from '../layout';
import { aged } from './ageing';
import { margin, pitch, range, side } from './block';

/** A live lane is -1. @inline */
function isAlive(at: usize): v128 {
  return i8x16.eq(v128.load(at), i8x16.splat(1));
}

/** Shifts a lane's liveness in from the right. @inline */
function withBit(bits: v128, alive: v128): v128 {
  return i8x16.sub(i8x16.add(bits, bits), alive);
}

/** The west, middle and east cells as three bits. @inline */
function threeBits(at: usize): v128 {
  return withBit(withBit(i8x16.neg(isAlive(at - 1)), isAlive(at)), isAlive(at + 1));
}

/** Steps sixteen columns. Each row's three bits serve as south, then as middle, then as north. */
function stepLookedUpColumns(from: usize, to: usize, toPitch: usize, rows: usize, states: i32): void {
  const fromPitch = pitch;
  const lastState = i8x16.splat(<i8>(states - 1));
  const bitOfSouth = i64x2.splat(0x8040201008040201);
  let north = threeBits(from - fromPitch);
  let middle = threeBits(from);
  for (let row: usize = 0; row < rows; row++) {
    const south = threeBits(from + fromPitch);
    // No bit crosses into the next lane: each holds only three.
    const byte = v128.and(v128.or(i16x8.shl(north, 3), middle), i8x16.splat(15));
    const hasNorth = i8x16.gt_s(v128.and(north, i8x16.splat(2)), i8x16.splat(0));
    const westDead = v128.bitselect(
      i8x16.swizzle(v128.load(RULE, 16), byte),
      i8x16.swizzle(v128.load(RULE), byte),
      hasNorth,
    );
    const westAlive = v128.bitselect(
      i8x16.swizzle(v128.load(RULE, 48), byte),
      i8x16.swizzle(v128.load(RULE, 32), byte),
      hasNorth,
    );
    const bytes = v128.bitselect(westAlive, westDead, i8x16.gt_s(north, i8x16.splat(3)));
    const bit = i8x16.swizzle(bitOfSouth, south);
    v128.store(to, aged(v128.load(from), i8x16.eq(v128.and(bytes, bit), bit), lastState));
    north = middle;
    middle = south;
    from += fromPitch;
    to += toPitch;
  }
}

/** How many of the west, middle and east cells are alive, negated. @inline */
function minusRowTotal(at: usize): v128 {
  return i8x16.add(i8x16.add(isAlive(at - 1), isAlive(at + 1)), isAlive(at));
}

function stepCountedColumns(from: usize, to: usize, toPitch: usize, rows: usize, states: i32): void {
  const fromPitch = pitch;
  const lastState = i8x16.splat(<i8>(states - 1));
  const byTotal = v128.load(BY_TOTAL);
  let north = minusRowTotal(from - fromPitch);
  let middle = minusRowTotal(from);
  for (let row: usize = 0; row < rows; row++) {
    const south = minusRowTotal(from + fromPitch);
    const outcomes = i8x16.swizzle(byTotal, i8x16.neg(i8x16.add(i8x16.add(north, middle), south)));
    const bit = i8x16.sub(i8x16.splat(1), isAlive(from));
    v128.store(to, aged(v128.load(from), i8x16.eq(v128.and(outcomes, bit), bit), lastState));
    north = middle;
    middle = south;
    from += fromPitch;
    to += toPitch;
  }
}

/** @inline */
function stepColumns(isCounted: bool, from: usize, to: usize, toPitch: usize, rows: usize, states: i32): void {
  if (isCounted) stepCountedColumns(from, to, toPitch, rows, states);
  else stepLookedUpColumns(from, to, toPitch, rows, states);
}

export function stepGenerations(top: usize, bottom: usize, generations: usize, states: i32, isCounted: bool): void {
  let block: usize = BLOCK;
  for (let spare = generations - 1; spare > 0; spare--) {
    // The generations between take turns in the block and in the memory that Larger than Life has for its totals.
    const next: usize = block === BLOCK ? TOTALS : BLOCK;
    const start = (range + top - spare) * pitch;
    for (let x: usize = 0; x < pitch; x += 16)
      stepColumns(isCounted, block + start + x, next + start + x, pitch, bottom - top + 2 * spare, states);
    block = next;
  }
  for (let x: usize = 0; x < side; x += 16)
    stepColumns(
      isCounted,
      block + (range + top) * pitch + margin + x,
      RESULT + top * side + x,
      side,
      bottom - top,
      states,
    );
}
