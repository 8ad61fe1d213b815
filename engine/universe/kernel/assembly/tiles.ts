// The plane as sleeping tiles. A tile owns a core of 24 x 24 cells, kept in the middle of a block (block.ts)
// whose 4-cell halo is stored clear. A visit fills the halo from the eight neighbours and steps up to four
// generations, which leaves exactly the core right. A tile is visited only if the last pass changed a cell
// of its core or halo, so still lifes and oscillators of period 2 and 4 cost nothing.
//
//     0  bank 0      A pass reads one bank and writes the other.
//   128  bank 1      A sleeping tile has the same cells in both.
//   256  neighbours  Nine addresses, its own in the middle. A missing one is VOID_TILE, which stays empty.
//   292  wokenFor    The last pass that the tile was woken for.
//   296  x, y        In tiles.
//   312  sibling     The next tile in the same hash bucket.
//   316  bucket      The nth slot also holds the first tile of hash bucket n,
//   320  awake       and the nth tile awake, for each bank.
//
// Everything, the Pool included, lies in one stretch of memory, so a universe is saved by copying it.
import {
  BANK_BYTES,
  BATCH_NOTES,
  BATCH_SIZE,
  BLOCK_BYTES,
  BLOCKS,
  FIRST_TILE,
  INBOX,
  TENANT,
  TILE_BYTES,
  TILE_CORE,
  TILE_HALO,
  TILE_X,
  TILE_Y,
  VOID_TILE,
} from '../layout';
import { evolveBlocks } from './block';
import { reserve } from './memory';

const NEIGHBOURS = 256;
const WOKEN_FOR = 292;
const SIBLING = 312;
const BUCKET = 316;
const AWAKE = 320;

// Directions, column by column, so that 8 - d is the opposite of d.
const NW = 0;
const W = 1;
const SW = 2;
const N = 3;
const S = 5;
const NE = 6;
const E = 7;
const SE = 8;

const CORE_COLUMNS = 0x0ffffff0;
const WEST_EDGE = 0x000000f0;
const EAST_EDGE = 0x0f000000;

@unmanaged
class Pool {
  end: usize;
  bucketCount: u32;
  /** Counts passes. Its lowest bit is the current bank. */
  pass: u32;
  /** The slot after the last that lists a tile awake. */
  awakeEnd: usize;
  /** Generations in the last pass. Sleep holds only while this stays the same. */
  stride: i32;
  sweepAt: usize;
}

/** @inline */
function pool(): Pool {
  return changetype<Pool>(TENANT);
}

let limit: usize = 0;
export let isPoolFull = false;
/** Visits made, and tiles created, by the last `runTiles`. */
export let visits: f64 = 0;
export let creations: f64 = 0;

export function openPool(limitBytes: usize): void {
  limit = limitBytes;
  isPoolFull = false;
}

export function clearPool(): void {
  memory.fill(TENANT, 0, FIRST_TILE + TILE_BYTES - TENANT);
  pool().end = FIRST_TILE;
  pool().bucketCount = 1;
  pool().pass = 1;
}

export function poolEnd(): usize {
  return pool().end;
}

export function currentBank(): usize {
  return (pool().pass & 1) * BANK_BYTES;
}

/** @inline */
function neighbour(tile: usize, direction: i32): usize {
  return load<usize>(tile + direction * 4, NEIGHBOURS);
}

function bucketOf(x: i64, y: i64): usize {
  const hash = <u32>((<u64>x * 0x9e3779b97f4a7c15 + <u64>y * 0xc2b2ae3d27d4eb4f) >> 40);
  return FIRST_TILE + (hash & (pool().bucketCount - 1)) * TILE_BYTES;
}

function find(x: f64, y: f64): usize {
  let tile = load<usize>(bucketOf(<i64>x, <i64>y), BUCKET);
  while (tile && (load<f64>(tile, TILE_X) !== x || load<f64>(tile, TILE_Y) !== y)) tile = load<usize>(tile, SIBLING);
  return tile;
}

function index(tile: usize): void {
  const bucket = bucketOf(<i64>load<f64>(tile, TILE_X), <i64>load<f64>(tile, TILE_Y));
  store<usize>(tile, load<usize>(bucket, BUCKET), SIBLING);
  store<usize>(bucket, tile, BUCKET);
}

function reindex(): void {
  const count = <u32>((pool().end - FIRST_TILE) / TILE_BYTES);
  pool().bucketCount = 1 << (31 - clz(count | 1));
  store<usize>(FIRST_TILE, 0, BUCKET);
  for (let tile: usize = FIRST_TILE; tile < pool().end; tile += TILE_BYTES) store<usize>(tile, 0, BUCKET);
  for (let tile: usize = FIRST_TILE; tile < pool().end; tile += TILE_BYTES) index(tile);
}

/** @inline */
function xToward(tile: usize, direction: i32): f64 {
  return load<f64>(tile, TILE_X) + <f64>(direction / 3 - 1);
}

/** @inline */
function yToward(tile: usize, direction: i32): f64 {
  return load<f64>(tile, TILE_Y) + <f64>((direction % 3) - 1);
}

function link(tile: usize): void {
  for (let direction = 0; direction < 9; direction++) {
    const other = find(xToward(tile, direction), yToward(tile, direction));
    store<usize>(tile + direction * 4, other ? other : VOID_TILE, NEIGHBOURS);
    if (other) store<usize>(other + (8 - direction) * 4, tile, NEIGHBOURS);
  }
}

/** A new, empty tile; or 0 when the pool is full. */
function create(x: f64, y: f64): usize {
  const tile = pool().end;
  if (tile + TILE_BYTES > limit || !reserve(tile + 2 * TILE_BYTES)) {
    isPoolFull = true;
    return 0;
  }
  creations++;
  memory.fill(tile, 0, TILE_BYTES);
  store<f64>(tile, x, TILE_X);
  store<f64>(tile, y, TILE_Y);
  pool().end = tile + TILE_BYTES;
  if (pool().end - FIRST_TILE >= pool().bucketCount * 2 * TILE_BYTES) reindex();
  else index(tile);
  link(tile);
  return tile;
}

/** Adds the rows in INBOX, whose first cell is at (left, top). */
export function pasteRows(left: f64, top: f64, height: i32): void {
  if (isPoolFull) return;
  const firstX = Math.floor(left / TILE_CORE);
  const firstY = Math.floor(top / TILE_CORE);
  const startRow = <i32>(top - firstY * TILE_CORE);
  const bank = currentBank();
  for (let x = firstX, shift = <i32>(left - firstX * TILE_CORE); shift > -32; x++, shift -= TILE_CORE) {
    let tile: usize = 0;
    for (let row = 0, y = firstY, coreRow = startRow; row < height; row++, coreRow++) {
      if (coreRow === TILE_CORE) {
        coreRow = 0;
        tile = 0;
        y++;
      }
      const word = load<u32>(INBOX + row * 4);
      const bits = ((shift < 0 ? word >> -shift : word << shift) << TILE_HALO) & CORE_COLUMNS;
      if (!bits) continue;
      if (!tile) tile = find(x, y);
      if (!tile) tile = create(x, y);
      if (!tile) return;
      const at = tile + bank + ((coreRow + TILE_HALO) & 7) * 16 + ((coreRow + TILE_HALO) >> 3) * 4;
      store<u32>(at, load<u32>(at) | bits);
    }
  }
}

/** Lists `tile` in `slot` as awake for `pass`, and returns the next free slot. No branch: it would be a coin toss. @inline */
function wake(tile: usize, pass: u32, slot: usize): usize {
  const isNew = load<u32>(tile, WOKEN_FOR) !== pass;
  store<usize>(slot + (pass & 1) * 4, tile, AWAKE);
  store<u32>(tile, pass, WOKEN_FOR);
  return slot + usize(isNew) * TILE_BYTES;
}

/** Three bits: whether the top, any or the bottom rows have a change in `columns`. @inline */
function rowsTouching(rows: v128, columns: i32): i32 {
  return i32x4.bitmask(i32x4.gt_s(v128.and(rows, i32x4.splat(columns)), i32x4.splat(0)));
}

/** A bit for each direction whose tile sees a change. `early` ors the changes in vectors 0 to 3, `late` 4 to 7. @inline */
function directionsOf(early: v128, late: v128): i32 {
  const both = v128.or(early, late);
  const halves = v128.or(both, v128.shuffle<u32>(both, both, 2, 3, 0, 1));
  const all = v128.or(halves, v128.shuffle<u32>(halves, halves, 1, 0, 3, 2));
  // The core's top four rows are lane 0 of `late`, and its bottom four lane 3 of `early`. Lane 3 of `late` is clear.
  const rows = v128.shuffle<u32>(v128.shuffle<u32>(late, all, 0, 5, 2, 3), early, 0, 1, 7, 3);
  return rowsTouching(rows, WEST_EDGE) | (rowsTouching(rows, CORE_COLUMNS) << 3) | (rowsTouching(rows, EAST_EDGE) << 6);
}

/** @inline */
function wakeToward(tile: usize, directions: i32, pass: u32, firstSlot: usize): usize {
  let slot = firstSlot;
  for (let rest = directions; rest; rest &= rest - 1) {
    const direction = ctz(rest);
    let other = neighbour(tile, direction);
    if (other === VOID_TILE) other = create(xToward(tile, direction), yToward(tile, direction));
    if (other) slot = wake(other, pass, slot);
  }
  return slot;
}

/** The or of four vectors. @inline */
function anyOf(at: usize): v128 {
  return v128.or(v128.or(v128.load(at), v128.load(at, 16)), v128.or(v128.load(at, 32), v128.load(at, 48)));
}

/** A vector of `middle` with four rows of halo from `beyond`: the tile to the north, or to the south. @inline */
function withRowHalo(middle: usize, beyond: usize, offset: usize): v128 {
  if (offset < 64) return v128.load32_lane(beyond + offset + 12, v128.load(middle + offset), 0);
  return v128.load32_lane(beyond + offset, v128.load(middle + offset), 3);
}

/** Writes a tile's core and halo to `block`. @inline */
function gather(tile: usize, bank: usize, block: usize): void {
  const w = neighbour(tile, W) + bank;
  const e = neighbour(tile, E) + bank;
  gatherHalf(
    block,
    0,
    w,
    tile + bank,
    e,
    neighbour(tile, NW) + bank,
    neighbour(tile, N) + bank,
    neighbour(tile, NE) + bank,
  );
  gatherHalf(
    block,
    64,
    w,
    tile + bank,
    e,
    neighbour(tile, SW) + bank,
    neighbour(tile, S) + bank,
    neighbour(tile, SE) + bank,
  );
}

/** Fills half a block, from a row of three tiles and the three beyond them. @inline */
function gatherHalf(
  block: usize,
  start: usize,
  w: usize,
  c: usize,
  e: usize,
  farW: usize,
  farC: usize,
  farE: usize,
): void {
  v128.store(block + start, gatherVector(start, w, c, e, farW, farC, farE));
  v128.store(block + start + 16, gatherVector(start + 16, w, c, e, farW, farC, farE));
  v128.store(block + start + 32, gatherVector(start + 32, w, c, e, farW, farC, farE));
  v128.store(block + start + 48, gatherVector(start + 48, w, c, e, farW, farC, farE));
}

/** @inline */
function gatherVector(offset: usize, w: usize, c: usize, e: usize, farW: usize, farC: usize, farE: usize): v128 {
  const west = i32x4.shr_u(withRowHalo(w, farW, offset), TILE_CORE);
  const east = i32x4.shl(withRowHalo(e, farE, offset), TILE_CORE);
  return v128.or(withRowHalo(c, farC, offset), v128.or(west, east));
}

/** Writes one vector of the core to `to`, and returns how it differs from `from`. @inline */
function keepVector(block: usize, offset: usize, core: v128, from: usize, to: usize): v128 {
  const cells = v128.and(v128.load(block + offset), core);
  v128.store(to + offset, cells);
  return v128.xor(cells, v128.load(from + offset));
}

/** @inline */
function keepHalf(block: usize, start: usize, core: v128, from: usize, to: usize): v128 {
  const first = v128.or(keepVector(block, start, core, from, to), keepVector(block, start + 16, core, from, to));
  return v128.or(
    first,
    v128.or(keepVector(block, start + 32, core, from, to), keepVector(block, start + 48, core, from, to)),
  );
}

/** Visits the tiles listed in some slots, at most a batch. Returns where the next pass's list now ends. */
function visitBatch(firstSlot: usize, count: usize, generations: i32, nextEnd: usize): usize {
  const pass = pool().pass;
  const bank = currentBank();
  const listed = firstSlot + (pass & 1) * 4;
  for (let at: usize = 0; at < count; at++)
    gather(load<usize>(listed + at * TILE_BYTES, AWAKE), bank, BLOCKS + at * BLOCK_BYTES);
  evolveBlocks(BLOCKS + count * BLOCK_BYTES, generations);
  for (let at: usize = 0; at < count; at++) {
    const block = BLOCKS + at * BLOCK_BYTES;
    const tile = load<usize>(listed + at * TILE_BYTES, AWAKE);
    const early = keepHalf(
      block,
      0,
      i32x4(0, CORE_COLUMNS, CORE_COLUMNS, CORE_COLUMNS),
      tile + bank,
      tile + (bank ^ BANK_BYTES),
    );
    const late = keepHalf(
      block,
      64,
      i32x4(CORE_COLUMNS, CORE_COLUMNS, CORE_COLUMNS, 0),
      tile + bank,
      tile + (bank ^ BANK_BYTES),
    );
    store<i32>(at * 4, directionsOf(early, late), BATCH_NOTES);
  }
  // Apart from the rest, because its branches are hard to predict and would stall it.
  let end = nextEnd;
  for (let at: usize = 0; at < count; at++)
    end = wakeToward(load<usize>(listed + at * TILE_BYTES, AWAKE), load<i32>(at * 4, BATCH_NOTES), pass + 1, end);
  return end;
}

/** Visits every tile that is awake. If the pool fills, the current bank still holds the cells from before. */
function runPass(generations: i32): void {
  const count = (pool().awakeEnd - FIRST_TILE) / TILE_BYTES;
  let nextEnd: usize = FIRST_TILE;
  for (let done: usize = 0; done < count; done += BATCH_SIZE)
    nextEnd = visitBatch(FIRST_TILE + done * TILE_BYTES, min<usize>(count - done, BATCH_SIZE), generations, nextEnd);
  visits += <f64>count + 1;
  if (isPoolFull) return;
  pool().pass++;
  pool().awakeEnd = nextEnd;
}

/** Wakes every tile, as if all its cells had just been born. */
function wakeAll(): void {
  // Two on keeps the bank, and outdates every mark that an abandoned pass left behind.
  pool().pass += 2;
  const pass = pool().pass;
  const bank = currentBank();
  const end = pool().end;
  let slot: usize = FIRST_TILE;
  for (let tile: usize = FIRST_TILE; tile < end; tile += TILE_BYTES)
    slot = wakeToward(tile, directionsOf(anyOf(tile + bank), anyOf(tile + bank + 64)), pass, wake(tile, pass, slot));
  pool().awakeEnd = slot;
}

/** Drops the tiles that are empty and asleep, which every spaceship leaves behind, and closes the gaps. */
function sweep(): void {
  const pass = pool().pass;
  let end: usize = FIRST_TILE;
  let slot: usize = FIRST_TILE;
  for (let tile: usize = FIRST_TILE; tile < pool().end; tile += TILE_BYTES) {
    const isAwake = load<u32>(tile, WOKEN_FOR) === pass;
    if (!isAwake && !v128.any_true(v128.or(anyOf(tile), anyOf(tile + 64)))) continue;
    if (end !== tile) memory.copy(end, tile, TILE_BYTES);
    store<u32>(end, 0, WOKEN_FOR);
    if (isAwake) slot = wake(end, pass, slot);
    end += TILE_BYTES;
  }
  visits += <f64>((end - FIRST_TILE) / TILE_BYTES) * 2;
  pool().end = end;
  pool().awakeEnd = slot;
  pool().sweepAt = end + (end - FIRST_TILE) / 2 + 32 * TILE_BYTES;
  reindex();
  for (let tile: usize = FIRST_TILE; tile < end; tile += TILE_BYTES) link(tile);
}

/** Steps until `generations` are done, `mostVisits` are made or the pool is full. Returns the generations done. */
export function runTiles(generations: f64, mostVisits: f64): f64 {
  let left = <i64>generations;
  visits = 0;
  creations = 0;
  if (!pool().sweepAt) pool().sweepAt = 2 * pool().end + 32 * TILE_BYTES;
  while (left > 0 && visits < mostVisits) {
    const stride = <i32>min(left, TILE_HALO);
    if (stride !== pool().stride) wakeAll();
    if (!isPoolFull) runPass(stride);
    pool().stride = isPoolFull ? 0 : stride;
    if (isPoolFull) break;
    left -= stride;
    if (pool().awakeEnd === FIRST_TILE) left %= stride;
    if (pool().end > pool().sweepAt) sweep();
  }
  return generations - <f64>left;
}

export function countTileCells(): f64 {
  let total = i32x4.splat(0);
  for (let tile: usize = FIRST_TILE + currentBank(); tile < pool().end; tile += TILE_BYTES) {
    let bytes = i8x16.splat(0);
    for (let at = tile; at < tile + BANK_BYTES; at += 16) bytes = i8x16.add(bytes, i8x16.popcnt(v128.load(at)));
    total = i32x4.add(total, i32x4.extadd_pairwise_i16x8_u(i16x8.extadd_pairwise_i8x16_u(bytes)));
  }
  const halves = i64x2.extract_lane(total, 0) + i64x2.extract_lane(total, 1);
  return <f64>(<u64>(<u32>halves) + (halves >>> 32));
}
