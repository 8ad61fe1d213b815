// The plane as sleeping tiles. A tile owns a core of 24 x 24 cells, kept in the middle of a block (block.ts)
// whose 4-cell halo is stored clear. A visit fills the halo from the eight neighbours and steps up to four
// generations, which leaves exactly the core right. A tile is visited only if the last pass changed a cell
// of its core or halo, so still lifes and oscillators of period 2 and 4 cost nothing.
import {
  BANK_BYTES,
  BATCH_NOTES,
  BATCH_SIZE,
  BLOCK_BYTES,
  BLOCKS,
  FIRST_TILE,
  TILE_BYTES,
  TILE_CORE,
  TILE_HALO,
} from '../layout';
import { evolveBlocks } from './block';
import { phase, phaseAfter, setPhase } from './rule';
import { countSightings, noteSighting } from './sightings';
import {
  AWAKE,
  anyOf,
  CORE_COLUMNS,
  currentBank,
  isPoolFull,
  neighbour,
  pool,
  sweep,
  wake,
  wakeToward,
} from './tile-pool';

// Directions, as the pool numbers them.
const NW = 0;
const W = 1;
const SW = 2;
const N = 3;
const S = 5;
const NE = 6;
const E = 7;
const SE = 8;

const WEST_EDGE = 0x000000f0;
const EAST_EDGE = 0x0f000000;

/** The first sweep comes when the pool has doubled, and grown by this as well. */
const FIRST_SWEEP_SLACK = 42 * TILE_BYTES;

/** Visits made by the last `runTiles`. */
export let visits: f64 = 0;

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
  noteSighting(BLOCKS + (count >> 1) * BLOCK_BYTES);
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

/** Steps until `generations` are done, `mostVisits` are made or the pool is full. Returns the generations done. */
export function runTiles(generations: f64, mostVisits: f64): f64 {
  let left = <i64>generations;
  visits = 0;
  countSightings();
  if (!pool().sweepAt) pool().sweepAt = 2 * pool().end - FIRST_TILE + FIRST_SWEEP_SLACK;
  while (left > 0 && visits < mostVisits) {
    const stride = <i32>min(left, TILE_HALO);
    if (stride !== pool().stride || phase !== pool().phase) wakeAll();
    if (!isPoolFull) runPass(stride);
    pool().stride = isPoolFull ? 0 : stride;
    if (isPoolFull) break;
    pool().phase = phase;
    setPhase(phaseAfter(stride));
    left -= stride;
    if (pool().awakeEnd === FIRST_TILE) left %= stride;
    if (pool().end <= pool().sweepAt) continue;
    visits += <f64>((pool().end - FIRST_TILE) / TILE_BYTES);
    sweep();
  }
  return generations - <f64>left;
}
