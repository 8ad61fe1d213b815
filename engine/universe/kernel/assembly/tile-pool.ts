// Where tiles (tiles.ts) are kept: how one is found, made, woken and dropped. A slot of the pool, in bytes:
//
//     0  bank 0      24 rows, a word each, in bits 4 to 27: where they lie in the middle of a window.
//    96  bank 1      The same, four cells further east and south. A pass reads one bank and writes the other.
//   192  neighbours  East, south and south-east, which complete its window of bank 0; the tile itself; then west, north
//                    and north-west, for bank 1. A missing one is VOID_TILE, which stays empty.
//   220  wokenFor    The last pass that the tile was woken for.
//   224  x, y        In tiles.
//   240  sibling     The next tile in the same hash bucket.
//   244  bucket      The nth slot also holds the first tile of hash bucket n,
//   248  awake       and the nth tile awake, for each bank.
//
// Everything, the Pool included, lies in one stretch of memory, so a universe is saved by copying it.
import {
  BANK_BYTES,
  FIRST_TILE,
  INBOX,
  TILE_BYTES,
  TILE_CORE,
  TILE_HALO,
  TILE_X,
  TILE_Y,
  VOID_TILE,
  WORKSPACE,
} from '../layout';
import { mix } from './hash';
import { reserve } from './memory';
import { forgetSightings } from './sightings';

/** The first sweep comes when the pool has doubled, and grown by this as well. */
export const FIRST_SWEEP_SLACK = 42 * TILE_BYTES;
/** Each later sweep comes when the pool has grown by half, and by this as well. */
const SWEEP_SLACK = 32 * TILE_BYTES;

const NEIGHBOURS = 192;
const ITSELF = 204;
const WOKEN_FOR = 220;
const SIBLING = 240;
const BUCKET = 244;
const AWAKE = 248;

// A bank's neighbours.
export const BESIDE = 0;
export const VERTICAL = 1;
export const DIAGONAL = 2;
const SIDES = 3;

export const CORE_COLUMNS = 0x0ffffff0;

@unmanaged
class Pool {
  end: usize;
  bucketCount: u32;
  /** Counts passes. Its lowest bit is the current bank. */
  pass: u32;
  /** The slot after the last that lists a tile awake. */
  awakeEnd: usize;
  /** The generations in the last pass, and the rule's phase at its start. Sleep holds only while both stay the same. */
  stride: i32;
  phase: i32;
  sweepAt: usize;
}

/** @inline */
export function pool(): Pool {
  return changetype<Pool>(WORKSPACE);
}

let limit: usize = 0;
export let isPoolFull = false;
let creations: f64 = 0;

export function hasPoolFilled(): bool {
  return isPoolFull;
}

/** Tiles created since the pool was opened. */
export function creationCount(): f64 {
  return creations;
}

export function openPool(limitBytes: usize): void {
  limit = limitBytes;
  isPoolFull = false;
  creations = 0;
}

export function clearPool(): void {
  memory.fill(WORKSPACE, 0, FIRST_TILE + TILE_BYTES - WORKSPACE);
  pool().end = FIRST_TILE;
  pool().bucketCount = 1;
  pool().pass = 2;
  forgetSightings();
}

export function poolEnd(): usize {
  return pool().end;
}

/** The bank that holds the cells: 0 or 1. */
export function currentBank(): i32 {
  return pool().pass & 1;
}

/** @inline */
export function neighbour(tile: usize, bank: i32, side: i32): usize {
  return load<usize>(tile + (bank * 16 + side * 4), NEIGHBOURS);
}

/** @inline */
function setNeighbour(tile: usize, bank: i32, side: i32, other: usize): void {
  store<usize>(tile + (bank * 16 + side * 4), other, NEIGHBOURS);
}

/** The tiles whose windows take cells from `tile`'s `bank`. It is itself the first for bank 0, and the last for bank 1. @inline */
export function readersOf(tile: usize, bank: i32): v128 {
  return v128.load(tile + (bank ? NEIGHBOURS : ITSELF));
}

/** The tile that a slot lists as awake for a pass that reads `bank`. @inline */
export function listedIn(bank: i32, slot: usize): usize {
  return load<usize>(slot + bank * 4, AWAKE);
}

function bucketOf(x: i64, y: i64): usize {
  const hash = <u32>(mix(<u64>x, <u64>y) >> 32);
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
function xToward(tile: usize, bank: i32, side: i32): f64 {
  return load<f64>(tile, TILE_X) + <f64>(side === VERTICAL ? 0 : 1 - 2 * bank);
}

/** @inline */
function yToward(tile: usize, bank: i32, side: i32): f64 {
  return load<f64>(tile, TILE_Y) + <f64>(side === BESIDE ? 0 : 1 - 2 * bank);
}

function link(tile: usize): void {
  store<usize>(tile, tile, ITSELF);
  for (let bank = 0; bank < 2; bank++)
    for (let side = 0; side < SIDES; side++) {
      const other = find(xToward(tile, bank, side), yToward(tile, bank, side));
      setNeighbour(tile, bank, side, other ? other : VOID_TILE);
      if (other) setNeighbour(other, 1 - bank, side, tile);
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
  // Not `memory.fill`, which is a call out of wasm.
  for (let at = tile; at < tile + TILE_BYTES; at += 16) v128.store(at, i32x4.splat(0));
  store<f64>(tile, x, TILE_X);
  store<f64>(tile, y, TILE_Y);
  pool().end = tile + TILE_BYTES;
  if (pool().end - FIRST_TILE >= pool().bucketCount * 2 * TILE_BYTES) reindex();
  else index(tile);
  link(tile);
  return tile;
}

export function createNeighbour(tile: usize, bank: i32, side: i32): usize {
  return create(xToward(tile, bank, side), yToward(tile, bank, side));
}

/** Flips the cells that are set in the rows in INBOX, whose first cell is at (left, top). */
export function toggleRows(left: f64, top: f64, height: i32): void {
  if (isPoolFull) return;
  pool().stride = 0;
  const bank = currentBank();
  const inset = <f64>(bank * TILE_HALO);
  const firstX = Math.floor((left - inset) / TILE_CORE);
  const firstY = Math.floor((top - inset) / TILE_CORE);
  const startRow = <i32>(top - inset - firstY * TILE_CORE);
  for (let x = firstX, shift = <i32>(left - inset - firstX * TILE_CORE); shift > -32; x++, shift -= TILE_CORE) {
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
      const at = tile + bank * BANK_BYTES + coreRow * 4;
      store<u32>(at, load<u32>(at) ^ bits);
    }
  }
}

/** Lists `tile` in `slot` as awake for `pass`, and returns the next free slot. No branch: it would be a coin toss. @inline */
export function wake(bank: i32, tile: usize, pass: u32, slot: usize): usize {
  const isNew = load<u32>(tile, WOKEN_FOR) !== pass;
  store<usize>(slot + bank * 4, tile, AWAKE);
  store<u32>(tile, pass, WOKEN_FOR);
  return slot + usize(isNew) * TILE_BYTES;
}

/** The or of a bank's vectors. @inline */
export function anyOf(bank: usize): v128 {
  const upper = v128.or(v128.or(v128.load(bank), v128.load(bank, 16)), v128.load(bank, 32));
  return v128.or(v128.or(upper, v128.load(bank, 48)), v128.or(v128.load(bank, 64), v128.load(bank, 80)));
}

/** Drops the tiles that are empty and asleep, which every spaceship leaves behind, and closes the gaps. */
export function sweep(): void {
  const pass = pool().pass;
  const oldEnd = pool().end;
  // Until the tiles are indexed again, a tile's sibling is where it is going: VOID_TILE if it is dropped.
  let end: usize = FIRST_TILE;
  store<usize>(VOID_TILE, VOID_TILE, SIBLING);
  for (let tile: usize = FIRST_TILE; tile < oldEnd; tile += TILE_BYTES) {
    const isKept = load<u32>(tile, WOKEN_FOR) === pass || v128.any_true(v128.or(anyOf(tile), anyOf(tile + BANK_BYTES)));
    store<usize>(tile, isKept ? end : VOID_TILE, SIBLING);
    if (isKept) end += TILE_BYTES;
  }
  for (let tile: usize = FIRST_TILE; tile < oldEnd; tile += TILE_BYTES)
    for (let link = tile + NEIGHBOURS; link < tile + WOKEN_FOR; link += 4)
      store<usize>(link, load<usize>(load<usize>(link), SIBLING));
  let slot: usize = FIRST_TILE;
  for (let tile: usize = FIRST_TILE; tile < oldEnd; tile += TILE_BYTES) {
    const target = load<usize>(tile, SIBLING);
    if (target === VOID_TILE) continue;
    const isAwake = load<u32>(tile, WOKEN_FOR) === pass;
    if (target !== tile) for (let at = 0; at < TILE_BYTES; at += 16) v128.store(target + at, v128.load(tile + at));
    store<u32>(target, 0, WOKEN_FOR);
    if (isAwake) slot = wake(currentBank(), target, pass, slot);
  }
  pool().end = end;
  pool().awakeEnd = slot;
  pool().sweepAt = end + (end - FIRST_TILE) / 2 + SWEEP_SLACK;
  reindex();
}

export function countTileCells(): f64 {
  let total = i32x4.splat(0);
  for (let tile: usize = FIRST_TILE + currentBank() * BANK_BYTES; tile < pool().end; tile += TILE_BYTES) {
    let bytes = i8x16.splat(0);
    for (let at = tile; at < tile + BANK_BYTES; at += 16) bytes = i8x16.add(bytes, i8x16.popcnt(v128.load(at)));
    total = i32x4.add(total, i32x4.extadd_pairwise_i16x8_u(i16x8.extadd_pairwise_i8x16_u(bytes)));
  }
  const halves = i64x2.extract_lane(total, 0) + i64x2.extract_lane(total, 1);
  return <f64>(<u64>(<u32>halves) + (halves >>> 32));
}
