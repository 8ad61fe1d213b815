// Generations under a rule that only counts, 128 cells at a time, with the two-state kernel's adders.
//
// The block's rows are cut into eight slices, which lie in the eight bits of a plane's bytes. So the cells either side
// are a byte away, those above and below are a row away, and only the first and last rows need their bits moved.
// There is a plane for each state. Those of the dying states form a ring: to age them all, the ring turns.
import { carryOf, next } from '../../kernel/assembly/adders';
import { BLOCK, RESULT, TOTALS } from '../layout';
import { margin, pitch, range, side } from './block';

const SLICES = 8;

// Planes take the memory that Larger than Life has for its totals. Live cells take turns in the first two.
const DYING_AT_ALL = 2;
const FIRST_OF_RING = 3;

/** The rows of a slice. */
let height: usize = 0;

/** A plane has a spare row above and below. @inline */
function plane(number: usize): usize {
  return TOTALS + 16 + (number * (height + 2) + 1) * pitch;
}

/** The plane that holds a state after some generations. */
function planeOf(state: usize, generations: usize, states: usize): usize {
  const ring = states - 2;
  if (state === 1) return plane(generations & 1);
  return plane(FIRST_OF_RING + ((state - 2 + ring - (generations % ring)) % ring));
}

/** Shifts in the bits of two slices, from the one that starts at `at` and the one before. @inline */
function withTwoSlices(bits: v128, at: usize, sliceBytes: usize, state: v128): v128 {
  const one = i8x16.sub(i8x16.add(bits, bits), i8x16.eq(v128.load(at), state));
  return i8x16.sub(i8x16.add(one, one), i8x16.eq(v128.load(at - sliceBytes), state));
}

function slice(from: usize, state: usize, to: usize): void {
  const bytes = height * pitch;
  const wanted = i8x16.splat(<i8>state);
  for (let at: usize = 0; at < bytes; at += 16) {
    let bits = withTwoSlices(i8x16.splat(0), from + at + 7 * bytes, bytes, wanted);
    bits = withTwoSlices(bits, from + at + 5 * bytes, bytes, wanted);
    bits = withTwoSlices(bits, from + at + 3 * bytes, bytes, wanted);
    v128.store(to + at, withTwoSlices(bits, from + at + bytes, bytes, wanted));
  }
}

/** Adds a state to the rows of the result, the first of which is row `skipped` of those that were sliced. */
function unslice(from: usize, state: usize, skipped: usize, top: usize, bottom: usize): void {
  const value = i8x16.splat(<i8>state);
  const kept = i8x16.splat(state === 1 ? 0 : -1);
  for (let y = top, row = skipped % height, bit = 1 << (skipped / height); y < bottom; y++) {
    const mask = i8x16.splat(<i8>bit);
    for (let at = from + row * pitch + margin, to = RESULT + y * side, end = to + side; to < end; at += 16, to += 16) {
      const cells = v128.and(i8x16.eq(v128.and(v128.load(at), mask), mask), value);
      v128.store(to, v128.or(v128.and(v128.load(to), kept), cells));
    }
    if (++row < height) continue;
    row = 0;
    bit <<= 1;
  }
}

function fillSpareRows(live: usize): void {
  const bytes = height * pitch;
  for (let at = live; at < live + pitch; at += 16) {
    const last = v128.load(at + bytes - pitch);
    v128.store(at - pitch, i8x16.add(last, last));
    // A bit strays in from the next byte, but beyond the block's edge nothing is right anyway.
    v128.store(at + bytes, i16x8.shr_u(v128.load(at), 1));
  }
}

/** Steps sixteen columns. `oldest` gives up the cells in the last state, and takes those that now begin to die. */
function stepColumns(live: usize, nextLive: usize, dying: usize, oldest: usize): void {
  const down = pitch;
  const aboveEither = v128.xor(v128.load(live - down - 1), v128.load(live - down + 1));
  const aboveBoth = v128.and(v128.load(live - down - 1), v128.load(live - down + 1));
  let above1 = v128.xor(aboveEither, v128.load(live - down));
  let above2 = carryOf(aboveEither, aboveBoth, v128.load(live - down));
  let cells = v128.load(live);
  let beside1 = v128.xor(v128.load(live - 1), v128.load(live + 1));
  let beside2 = v128.and(v128.load(live - 1), v128.load(live + 1));
  let own1 = v128.xor(beside1, cells);
  let own2 = carryOf(beside1, beside2, cells);
  for (let at: usize = 0, end = height * down; at < end; at += down) {
    const below = v128.load(live + at + down);
    const west = v128.load(live + at + down - 1);
    const east = v128.load(live + at + down + 1);
    const belowEither = v128.xor(west, east);
    const belowBoth = v128.and(west, east);
    const below1 = v128.xor(belowEither, below);
    const below2 = carryOf(belowEither, belowBoth, below);
    const lives = next(false, cells, beside1, beside2, own1, own2, above1, above2, below1, below2);
    const wereDying = v128.load(dying + at);
    const begin = v128.andnot(cells, lives);
    v128.store(nextLive + at, v128.andnot(lives, wereDying));
    v128.store(dying + at, v128.or(v128.xor(wereDying, v128.load(oldest + at)), begin));
    v128.store(oldest + at, begin);
    above1 = own1;
    above2 = own2;
    cells = below;
    beside1 = belowEither;
    beside2 = belowBoth;
    own1 = below1;
    own2 = below2;
  }
}

export function stepSliced(top: usize, bottom: usize, generations: usize, states: usize): void {
  height = (bottom - top + 2 * generations + SLICES - 1) / SLICES;
  const dying = plane(DYING_AT_ALL);
  memory.fill(dying, 0, height * pitch);
  for (let state: usize = 1; state < states; state++) {
    const bits = planeOf(state, 0, states);
    slice(BLOCK + (range + top - generations) * pitch, state, bits);
    for (let at: usize = 0; state > 1 && at < height * pitch; at += 16)
      v128.store(dying + at, v128.or(v128.load(dying + at), v128.load(bits + at)));
  }
  for (let done: usize = 0; done < generations; done++) {
    const live = planeOf(1, done, states);
    const nextLive = planeOf(1, done + 1, states);
    const oldest = planeOf(states - 1, done, states);
    fillSpareRows(live);
    for (let x: usize = 0; x < pitch; x += 16) stepColumns(live + x, nextLive + x, dying + x, oldest + x);
  }
  for (let state: usize = 1; state < states; state++)
    unslice(planeOf(state, generations, states), state, generations, top, bottom);
}
