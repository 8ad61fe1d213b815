// A solid or wrapped board of any size, as two banks of plain rows that take turns.
//
//   bank   a ghost row, the board's rows, a ghost row
//   row    16 bytes whose last bit is the west ghost, then the cells in 128-cell strips.
//          The east ghost is the bit after the last cell: it may fall in the next row's first byte.
//
// Ghosts copy the opposite edge of a torus and stay clear on a solid board, so stepping knows no edges.
// A patch, one strip wide and one band tall, is skipped while it and its neighbours look as they did two
// generations ago: the bank about to be written then already holds the answer.
import { BAND_ROWS, STRIP_CELLS, TENANT } from '../layout';
import { carryOf, isLife, next } from './rule';

let width = 0;
let height = 0;
let wraps = false;
let strips = 0;
let bands = 0;
let current: usize = 0;
let other: usize = 0;
/** A byte per patch: whether to step it in this generation, and in the next. */
let awake: usize = 0;
let nextAwake: usize = 0;
/** Generations left to step without looking for changes. Looking costs a tenth, in vain while all is busy. */
let blindGenerations = 0;

/** Bytes from one row to the next. */
export let rowBytes: usize = 0;
/** Rows of one strip stepped by the last `runBoard`. */
export let stripRows: f64 = 0;

/** The cells of the last strip that are on the board. */
const LAST_STRIP_MASK = TENANT;
const BLIND_SPELL = 30;

/** Lays out a board and returns where its memory ends. */
export function layOutBoard(cols: i32, rows: i32, isTorus: bool): usize {
  width = cols;
  height = rows;
  wraps = isTorus;
  strips = (cols + STRIP_CELLS - 1) / STRIP_CELLS;
  bands = (rows + BAND_ROWS - 1) / BAND_ROWS;
  rowBytes = (strips + 1) * 16;
  const bankBytes = (rows + 3) * rowBytes;
  current = LAST_STRIP_MASK + 32 + rowBytes;
  other = current + bankBytes;
  awake = other + bankBytes;
  nextAwake = awake + strips * bands;
  return nextAwake + strips * bands;
}

/** Empties the board that was laid out. Call `startBoard` once its cells are in. */
export function clearBoard(): void {
  memory.fill(TENANT, 0, nextAwake + strips * bands - TENANT);
  const lastCells = width - (strips - 1) * STRIP_CELLS;
  for (let byte = 0; byte < 16; byte++) {
    const cells = (1 << min(8, max(0, lastCells - byte * 8))) - 1;
    store<u8>(LAST_STRIP_MASK + byte, cells);
  }
}

export function startBoard(): void {
  memory.fill(awake, 1, strips * bands);
  // The first generation has no earlier one to compare with.
  blindGenerations = 1;
  if (!wraps) return;
  wrapRows(current, height);
  wrapEnds(current);
}

/** The address of the current generation's first cell. */
export function boardCells(): usize {
  return current;
}

function wrapRows(first: usize, count: i32): void {
  const lastByte = (width - 1) >> 3;
  const lastBit = (width - 1) & 7;
  const ghostByte = width >> 3;
  const ghostBit = width & 7;
  const cellBits = (1 << ghostBit) - 1;
  for (let row = first, end = first + count * rowBytes; row < end; row += rowBytes) {
    const westGhost = (<i32>load<u8>(row + lastByte)) << (7 - lastBit);
    const eastGhost = (<i32>load<u8>(row + ghostByte) & cellBits) | ((<i32>load<u8>(row) & 1) << ghostBit);
    store<u8>(row - 1, westGhost & 0x80);
    store<u8>(row + ghostByte, eastGhost);
  }
}

function wrapEnds(bank: usize): void {
  const ghostedBytes = strips * 16 + 2;
  memory.copy(bank - rowBytes - 1, bank + (height - 1) * rowBytes - 1, ghostedBytes);
  memory.copy(bank + height * rowBytes - 1, bank - 1, ghostedBytes);
}

/** Each cell's west neighbour. Loading a byte early brings in the bit that a shift alone would lose. @inline */
function westOf(at: usize, cells: v128): v128 {
  return v128.or(i64x2.shl(cells, 1), i64x2.shr_u(v128.load(at - 1), 7));
}

/** @inline */
function eastOf(at: usize, cells: v128): v128 {
  return v128.or(i64x2.shr_u(cells, 1), i64x2.shl(v128.load(at, 1), 7));
}

/** Writes a row of a strip, and returns how it differs from what was there. @inline */
function overwrite(at: usize, cells: v128, isCut: bool, isBlind: bool): v128 {
  const kept = isCut ? v128.and(cells, v128.load(LAST_STRIP_MASK)) : cells;
  const before = isBlind ? kept : v128.load(at);
  v128.store(at, kept);
  return isBlind ? i32x4.splat(0) : v128.xor(kept, before);
}

/**
 * Steps a patch two rows at a time, and returns whether it differs from what it overwrote.
 * The flags are constants at each call, so only their own branches are compiled.
 * @inline
 */
function stepPatchAs(life: bool, isCut: bool, isBlind: bool, from: usize, to: usize, rows: i32): bool {
  const stride = rowBytes;
  const above = v128.load(from - stride);
  const aboveEither = v128.xor(westOf(from - stride, above), eastOf(from - stride, above));
  let above1 = v128.xor(aboveEither, above);
  let above2 = carryOf(aboveEither, v128.and(westOf(from - stride, above), eastOf(from - stride, above)), above);
  let upper = v128.load(from);
  let upperEither = v128.xor(westOf(from, upper), eastOf(from, upper));
  let upperBoth = v128.and(westOf(from, upper), eastOf(from, upper));
  let upper1 = v128.xor(upperEither, upper);
  let upper2 = carryOf(upperEither, upperBoth, upper);
  let changes = i32x4.splat(0);
  for (let at = from + stride, target = to, left = rows; left > 0; left -= 2) {
    const lower = v128.load(at);
    const lowerEither = v128.xor(westOf(at, lower), eastOf(at, lower));
    const lowerBoth = v128.and(westOf(at, lower), eastOf(at, lower));
    const lower1 = v128.xor(lowerEither, lower);
    const lower2 = carryOf(lowerEither, lowerBoth, lower);
    changes = v128.or(
      changes,
      overwrite(
        target,
        next(life, upper, upperEither, upperBoth, upper1, upper2, lower1, lower2, above1, above2),
        isCut,
        isBlind,
      ),
    );
    if (left === 1) break;
    at += stride;
    target += stride;
    upper = v128.load(at);
    upperEither = v128.xor(westOf(at, upper), eastOf(at, upper));
    upperBoth = v128.and(westOf(at, upper), eastOf(at, upper));
    const below1 = v128.xor(upperEither, upper);
    const below2 = carryOf(upperEither, upperBoth, upper);
    const result = next(life, lower, lowerEither, lowerBoth, lower1, lower2, upper1, upper2, below1, below2);
    changes = v128.or(changes, overwrite(target, result, isCut, isBlind));
    upper1 = below1;
    upper2 = below2;
    above1 = lower1;
    above2 = lower2;
    at += stride;
    target += stride;
  }
  return isBlind || v128.any_true(isCut ? v128.and(changes, v128.load(LAST_STRIP_MASK)) : changes);
}

/** @inline */
function stepPatchUnder(life: bool, from: usize, to: usize, rows: i32, isCut: bool): bool {
  if (isCut) return stepPatchAs(life, true, false, from, to, rows) || blindGenerations > 0;
  if (blindGenerations) return stepPatchAs(life, false, true, from, to, rows);
  return stepPatchAs(life, false, false, from, to, rows);
}

function stepPatch(offset: usize, rows: i32, isCut: bool): bool {
  if (isLife) return stepPatchUnder(true, current + offset, other + offset, rows, isCut);
  return stepPatchUnder(false, current + offset, other + offset, rows, isCut);
}

/** Wakes a patch and the eight around it. Wrapping on a solid board only wakes a few too many. @inline */
function wakeAround(strip: i32, band: i32): void {
  const west = (strip ? strip : strips) - 1;
  const east = strip + 1 < strips ? strip + 1 : 0;
  wakeThree((band ? band : bands) - 1, west, strip, east);
  wakeThree(band, west, strip, east);
  wakeThree(band + 1 < bands ? band + 1 : 0, west, strip, east);
}

/** @inline */
function wakeThree(band: i32, west: i32, strip: i32, east: i32): void {
  const row = nextAwake + band * strips;
  store<u8>(row + west, 1);
  store<u8>(row + strip, 1);
  store<u8>(row + east, 1);
}

function stepBoard(): void {
  let stepped = 0;
  let changed = 0;
  memory.fill(nextAwake, 0, strips * bands);
  for (let band = 0; band < bands; band++) {
    const rows = min(BAND_ROWS, height - band * BAND_ROWS);
    const offset = band * BAND_ROWS * rowBytes;
    const before = stepped;
    for (let strip = 0; strip < strips; strip++) {
      if (!load<u8>(awake + band * strips + strip)) continue;
      stepped += rows + 2;
      if (!stepPatch(offset + strip * 16, rows, (strip + 1) * STRIP_CELLS > width)) continue;
      changed++;
      wakeAround(strip, band);
    }
    if (wraps && stepped > before) wrapRows(other + offset, rows);
  }
  if (wraps) wrapEnds(other);
  stripRows += stepped + (strips * bands) / 3 + 12;
  if (blindGenerations) blindGenerations--;
  else if (changed * 2 > strips * bands) blindGenerations = BLIND_SPELL;
  const written = other;
  other = current;
  current = written;
  const woken = nextAwake;
  nextAwake = awake;
  awake = woken;
}

export function runBoard(generations: i32): void {
  stripRows = 0;
  for (let done = 0; done < generations; done++) stepBoard();
}
