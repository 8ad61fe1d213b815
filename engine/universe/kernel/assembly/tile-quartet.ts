// Visits four tiles at once, as a quartet (quartet.ts). Their windows stay at TILE_WINDOWS, to be compared with what
// they become, and or-ing rows together gives each tile's changes in its own lane.
import { BANK_BYTES, QUARTET_ROWS, TILE_BYTES, TILE_CORE, TILE_WINDOWS } from '../layout';
import { storeTransposed, storeTransposedAt } from './lanes';
import { evolveQuartet } from './quartet';
import { CORE_COLUMNS, listedIn } from './tile-pool';
import { noteReaders } from './tile-waking';
import { windowRows } from './tile-window';

/** Four rows of a quartet, which are a vector of each of its tiles. */
const BAND_BYTES = 64;

/** @inline */
function gatherBand(bank: i32, band: i32, a: usize, b: usize, c: usize, d: usize): void {
  storeTransposedAt(
    windowRows(bank, a, band),
    windowRows(bank, b, band),
    windowRows(bank, c, band),
    windowRows(bank, d, band),
    TILE_WINDOWS + band * BAND_BYTES,
  );
}

/** Where the or of a band's changes is kept: over a row of the windows that has been compared. @inline */
function changesAt(band: i32): usize {
  return TILE_WINDOWS + band * BAND_BYTES;
}

/** The changes in a band and the next: 8 rows. @inline */
function changesFrom(band: i32): v128 {
  return v128.or(v128.load(changesAt(band)), v128.load(changesAt(band + 1)));
}

/** Writes a band to the bank that is not being read, and notes its changes. @inline */
function keepBand(bank: i32, band: i32, a: usize, b: usize, c: usize, d: usize, core: v128): void {
  const after: usize = QUARTET_ROWS + band * BAND_BYTES;
  const before: usize = TILE_WINDOWS + (band + 1) * BAND_BYTES;
  const first = v128.load(after);
  const second = v128.load(after, 16);
  const third = v128.load(after, 32);
  const fourth = v128.load(after, 48);
  const changes = v128.or(
    v128.or(v128.xor(first, v128.load(before)), v128.xor(second, v128.load(before, 16))),
    v128.or(v128.xor(third, v128.load(before, 32)), v128.xor(fourth, v128.load(before, 48))),
  );
  // Were they returned, V8 would put off comparing until the last band, and spill every row meanwhile.
  v128.store(changesAt(band), changes);
  const to = (1 - bank) * BANK_BYTES + band * 16;
  storeTransposed(
    v128.and(first, core),
    v128.and(second, core),
    v128.and(third, core),
    v128.and(fourth, core),
    a + to,
    b + to,
    c + to,
    d + to,
  );
}

/** @inline */
function visit(bank: i32, listed: usize, count: usize, generations: i32, note: usize): void {
  const a = listedIn(bank, listed);
  const b = listedIn(bank, listed + TILE_BYTES);
  const c = listedIn(bank, listed + 2 * TILE_BYTES);
  const d = count > 3 ? listedIn(bank, listed + 3 * TILE_BYTES) : c;
  gatherBand(bank, 0, a, b, c, d);
  gatherBand(bank, 1, a, b, c, d);
  gatherBand(bank, 2, a, b, c, d);
  gatherBand(bank, 3, a, b, c, d);
  gatherBand(bank, 4, a, b, c, d);
  gatherBand(bank, 5, a, b, c, d);
  gatherBand(bank, 6, a, b, c, d);
  gatherBand(bank, 7, a, b, c, d);
  evolveQuartet(TILE_CORE, generations);
  const core = i32x4.splat(CORE_COLUMNS);
  keepBand(bank, 0, a, b, c, d, core);
  keepBand(bank, 1, a, b, c, d, core);
  keepBand(bank, 2, a, b, c, d, core);
  keepBand(bank, 3, a, b, c, d, core);
  keepBand(bank, 4, a, b, c, d, core);
  keepBand(bank, 5, a, b, c, d, core);
  const edge = changesFrom(bank ? 0 : 4);
  const all = v128.or(v128.or(edge, changesFrom(2)), changesFrom(bank ? 4 : 0));
  const ab = v128.shuffle<u32>(all, edge, 0, 4, 1, 5);
  const cd = v128.shuffle<u32>(all, edge, 2, 6, 3, 7);
  noteReaders(1 - bank, a, v128.shuffle<u32>(ab, ab, 0, 0, 1, 1), note);
  noteReaders(1 - bank, b, v128.shuffle<u32>(ab, ab, 2, 2, 3, 3), note + 16);
  noteReaders(1 - bank, c, v128.shuffle<u32>(cd, cd, 0, 0, 1, 1), note + 32);
  noteReaders(1 - bank, d, v128.shuffle<u32>(cd, cd, 2, 2, 3, 3), note + 48);
}

function visitBank0(listed: usize, count: usize, generations: i32, note: usize): void {
  visit(0, listed, count, generations, note);
}

function visitBank1(listed: usize, count: usize, generations: i32, note: usize): void {
  visit(1, listed, count, generations, note);
}

/**
 * Visits the first four of `count` tiles that are listed from the slot `listed` on, and notes from `note` on which
 * tiles they wake. If there are only three, the last takes two lanes.
 */
export function visitQuartet(bank: i32, listed: usize, count: usize, generations: i32, note: usize): void {
  if (bank) visitBank1(listed, count, generations, note);
  else visitBank0(listed, count, generations, note);
}
