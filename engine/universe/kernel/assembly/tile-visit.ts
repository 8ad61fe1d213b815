// One visit to each tile of a batch. A tile's rows lie four to a vector, so its halo above and below is one vector of
// the tile there. The eight vectors are gathered into BLOCKS, and transposed in fours into one of two layouts:
//
//   a block      See block.ts. Every rule can step one.
//   a quartet    Four tiles, one to a lane, and a row to a vector. Each generation can then leave out the two rows that
//                it would spoil, and no lane has to move, which saves a quarter of the work. Only Life is stepped so.
//
// `isQuartet` is a constant at each call, so only its own branches are compiled.
import { BANK_BYTES, BATCH_NOTES, BLOCK_BYTES, BLOCKS, TILE_BYTES, TILE_CORE, TILE_HALO } from '../layout';
import { evolveBlocks } from './block';
import { noteSighting } from './sightings';
import { AWAKE, CORE_COLUMNS, neighbour } from './tile-pool';
import { evolveQuartet } from './unrolled';

export const QUARTET: usize = 4;
const QUARTET_BYTES: usize = QUARTET * BLOCK_BYTES;
const ROWS = 32;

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

/** Three bits: whether the top, any or the bottom rows have a change in `columns`. @inline */
function rowsTouching(rows: v128, columns: i32): i32 {
  return i32x4.bitmask(i32x4.gt_s(v128.and(rows, i32x4.splat(columns)), i32x4.splat(0)));
}

/** Lanes 0 and 2 share the or of `a`, and 1 and 3 that of `b`. @inline */
function folded(a: v128, b: v128): v128 {
  return v128.or(v128.shuffle<u32>(a, b, 0, 4, 1, 5), v128.shuffle<u32>(a, b, 2, 6, 3, 7));
}

/** A bit for each direction whose tile sees a change, from those in the first, all and the last vectors. @inline */
export function directionsOf(top: v128, all: v128, bottom: v128): i32 {
  const rows = folded(folded(top, bottom), folded(all, i32x4.splat(0)));
  return rowsTouching(rows, WEST_EDGE) | (rowsTouching(rows, CORE_COLUMNS) << 3) | (rowsTouching(rows, EAST_EDGE) << 6);
}

/** Where the `index`th tile of the batch has its first vector. @inline */
function startOf(isQuartet: bool, index: usize): usize {
  return BLOCKS + (isQuartet ? (index / QUARTET) * QUARTET_BYTES + (index % QUARTET) * 16 : index * BLOCK_BYTES);
}

/** How far from there its `vector`th goes. @inline */
function placeOf(isQuartet: bool, vector: usize): usize {
  return isQuartet ? vector * 64 : (vector >> 1) * 16 + (vector & 1) * 64;
}

/** Four rows, with the halo from either side. @inline */
function rowsAt(offset: usize, west: usize, middle: usize, east: usize): v128 {
  const halo = v128.or(
    i32x4.shr_u(v128.load(west + offset), TILE_CORE),
    i32x4.shl(v128.load(east + offset), TILE_CORE),
  );
  return v128.or(v128.load(middle + offset), halo);
}

/** @inline */
function gather(isQuartet: bool, tile: usize, bank: usize, to: usize): void {
  const west = neighbour(tile, W) + bank;
  const east = neighbour(tile, E) + bank;
  const own = tile + bank;
  v128.store(to, rowsAt(bank + 80, neighbour(tile, NW), neighbour(tile, N), neighbour(tile, NE)));
  v128.store(to + placeOf(isQuartet, 1), rowsAt(0, west, own, east));
  v128.store(to + placeOf(isQuartet, 2), rowsAt(16, west, own, east));
  v128.store(to + placeOf(isQuartet, 3), rowsAt(32, west, own, east));
  v128.store(to + placeOf(isQuartet, 4), rowsAt(48, west, own, east));
  v128.store(to + placeOf(isQuartet, 5), rowsAt(64, west, own, east));
  v128.store(to + placeOf(isQuartet, 6), rowsAt(80, west, own, east));
  v128.store(to + placeOf(isQuartet, 7), rowsAt(bank, neighbour(tile, SW), neighbour(tile, S), neighbour(tile, SE)));
}

/** Transposes four vectors in place. @inline */
function transposeFour(at: usize): void {
  const a = v128.load(at);
  const b = v128.load(at, 16);
  const c = v128.load(at, 32);
  const d = v128.load(at, 48);
  const upperLow = v128.shuffle<u32>(a, b, 0, 4, 1, 5);
  const upperHigh = v128.shuffle<u32>(a, b, 2, 6, 3, 7);
  const lowerLow = v128.shuffle<u32>(c, d, 0, 4, 1, 5);
  const lowerHigh = v128.shuffle<u32>(c, d, 2, 6, 3, 7);
  v128.store(at, v128.shuffle<u64>(upperLow, lowerLow, 0, 2));
  v128.store(at, v128.shuffle<u64>(upperLow, lowerLow, 1, 3), 16);
  v128.store(at, v128.shuffle<u64>(upperHigh, lowerHigh, 0, 2), 32);
  v128.store(at, v128.shuffle<u64>(upperHigh, lowerHigh, 1, 3), 48);
}

function transpose(start: usize, end: usize): void {
  for (let at = start; at < end; at += BLOCK_BYTES) {
    transposeFour(at);
    transposeFour(at + 64);
  }
}

/** Writes the `vector`th of the gathered eight to the bank `to`, and returns how it differs from `from`. @inline */
function keepVector(isQuartet: bool, vector: usize, stepped: usize, core: v128, from: usize, to: usize): v128 {
  const cells = v128.and(v128.load(stepped + placeOf(isQuartet, vector)), core);
  v128.store(to + (vector - 1) * 16, cells);
  return v128.xor(cells, v128.load(from + (vector - 1) * 16));
}

/** Keeps the core, and returns the directions in which it has changed. @inline */
function keep(isQuartet: bool, stepped: usize, from: usize, to: usize): i32 {
  const core = i32x4.splat(CORE_COLUMNS);
  const top = keepVector(isQuartet, 1, stepped, core, from, to);
  let all = v128.or(top, keepVector(isQuartet, 2, stepped, core, from, to));
  all = v128.or(all, keepVector(isQuartet, 3, stepped, core, from, to));
  all = v128.or(all, keepVector(isQuartet, 4, stepped, core, from, to));
  all = v128.or(all, keepVector(isQuartet, 5, stepped, core, from, to));
  const bottom = keepVector(isQuartet, 6, stepped, core, from, to);
  return directionsOf(top, v128.or(all, bottom), bottom);
}

/** Steps `count` tiles, listed from the slot `listed` on, and leaves their directions of change in BATCH_NOTES. @inline */
export function visit(isQuartet: bool, listed: usize, count: usize, bank: usize, generations: i32): void {
  const end: usize = BLOCKS + count * BLOCK_BYTES;
  for (let at: usize = 0; at < count; at++)
    gather(isQuartet, load<usize>(listed + at * TILE_BYTES, AWAKE), bank, startOf(isQuartet, at));
  noteSighting(startOf(isQuartet, count >> 1), isQuartet ? 64 : 16);
  transpose(BLOCKS, end);
  // A quartet's rows move up by one each generation.
  const drift: usize = isQuartet ? generations * 16 : 0;
  if (isQuartet) {
    for (let quartet: usize = BLOCKS; quartet < end; quartet += QUARTET_BYTES) {
      for (let done = 1; done <= generations; done++) evolveQuartet(quartet, ROWS - 2 * done);
      const core: usize = quartet + TILE_HALO * 16 - drift;
      transpose(core, core + TILE_CORE * 16);
    }
  } else {
    evolveBlocks(end, generations);
    transpose(BLOCKS, end);
  }
  for (let at: usize = 0; at < count; at++) {
    const tile = load<usize>(listed + at * TILE_BYTES, AWAKE);
    store<i32>(
      at * 4,
      keep(isQuartet, startOf(isQuartet, at) - drift, tile + bank, tile + (bank ^ BANK_BYTES)),
      BATCH_NOTES,
    );
  }
}
