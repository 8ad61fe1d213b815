// The foot of HashLife's recursion. A branch of four leaves is a block (block.ts), whose middle is a leaf again.
// Where the rule allows, blocks are stepped four at a time as a quartet (quartet.ts), which skips spoiled rows.
import { BATCH_SIZE, BLOCK_BYTES, BLOCKS, KEYS, NODE_BYTES, QUARTET_ROWS, TILE_WINDOWS } from '../layout';
import { evolveBlocks } from './block';
import { storeTransposed } from './lanes';
import { findLeaves } from './nodes';
import { canStepQuartets, evolveQuartet } from './quartet';

const LEAF_SIDE = 16;

/** Interleaves half of each of a node's four leaves into four vectors of a block. @inline */
function unpackHalf(node: usize, block: usize, half: usize): void {
  const a = v128.load(load<usize>(node) + half * 16);
  const b = v128.load(load<usize>(node, 4) + half * 16);
  const c = v128.load(load<usize>(node, 8) + half * 16);
  const d = v128.load(load<usize>(node, 12) + half * 16);
  const northLow = v128.shuffle<u16>(a, b, 0, 8, 1, 9, 2, 10, 3, 11);
  const southLow = v128.shuffle<u16>(c, d, 0, 8, 1, 9, 2, 10, 3, 11);
  const northHigh = v128.shuffle<u16>(a, b, 4, 12, 5, 13, 6, 14, 7, 15);
  const southHigh = v128.shuffle<u16>(c, d, 4, 12, 5, 13, 6, 14, 7, 15);
  v128.store(block + half * 64, v128.shuffle<u64>(northLow, southLow, 0, 2));
  v128.store(block + half * 64 + 16, v128.shuffle<u64>(northLow, southLow, 1, 3));
  v128.store(block + half * 64 + 32, v128.shuffle<u64>(northHigh, southHigh, 0, 2));
  v128.store(block + half * 64 + 48, v128.shuffle<u64>(northHigh, southHigh, 1, 3));
}

/** Columns 8 to 23 of the two middle lanes of two vectors: four rows of the middle leaf. @inline */
function middleRows(at: usize): v128 {
  const lanes = v128.shuffle<u32>(v128.load(at), v128.load(at, 16), 1, 2, 5, 6);
  return i32x4.shr_u(i32x4.shl(lanes, 8), 16);
}

/** @inline */
function packMiddle(block: usize, leaf: usize): void {
  v128.store(leaf, i16x8.narrow_i32x4_u(middleRows(block), middleRows(block + 32)));
  v128.store(leaf, i16x8.narrow_i32x4_u(middleRows(block + 64), middleRows(block + 96)), 16);
}

/** Steps up to BATCH_SIZE branches as blocks, and writes their middle leaves from `leaves` on. */
function stepAsBlocks(nodes: usize, count: usize, generations: i32, leaves: usize): void {
  for (let index: usize = 0; index < count; index++) {
    const node = load<usize>(nodes + index * 4);
    unpackHalf(node, BLOCKS + index * BLOCK_BYTES, 0);
    unpackHalf(node, BLOCKS + index * BLOCK_BYTES, 1);
  }
  if (generations) evolveBlocks(BLOCKS + count * BLOCK_BYTES, generations);
  for (let index: usize = 0; index < count; index++)
    packMiddle(BLOCKS + index * BLOCK_BYTES, leaves + index * NODE_BYTES);
}

/** Rows j, j + 8, j + 1 and j + 9 of the north or south of a branch, for an even j below 8. @inline */
function rowsOf(node: usize, side: usize, j: usize): v128 {
  const west = v128.load64_zero(load<usize>(node + side * 8) + j * 4);
  const east = v128.load64_zero(load<usize>(node + side * 8, 4) + j * 4);
  return v128.shuffle<u16>(west, east, 0, 8, 1, 9, 2, 10, 3, 11);
}

/** @inline */
function gatherRows(a: usize, b: usize, c: usize, d: usize, side: usize, j: usize): void {
  const row: usize = TILE_WINDOWS + (side * LEAF_SIDE + j) * 16;
  storeTransposed(
    rowsOf(a, side, j),
    rowsOf(b, side, j),
    rowsOf(c, side, j),
    rowsOf(d, side, j),
    row,
    row + 8 * 16,
    row + 16,
    row + 9 * 16,
  );
}

/** Word j of each of a quartet's middle leaves: columns 8 to 23 of rows j and j + 8. @inline */
function middleWords(j: usize): v128 {
  const upper = i32x4.shr_u(v128.load(j * 16, QUARTET_ROWS), 8);
  const lower = i32x4.shl(v128.load((j + 8) * 16, QUARTET_ROWS), 8);
  return v128.shuffle<u16>(upper, lower, 0, 9, 2, 11, 4, 13, 6, 15);
}

/** Steps four branches as a quartet, and writes their middle leaves from `leaves` on. */
function stepAsQuartet(nodes: usize, generations: i32, leaves: usize): void {
  const a = load<usize>(nodes);
  const b = load<usize>(nodes, 4);
  const c = load<usize>(nodes, 8);
  const d = load<usize>(nodes, 12);
  for (let side: usize = 0; side < 2; side++) {
    gatherRows(a, b, c, d, side, 0);
    gatherRows(a, b, c, d, side, 2);
    gatherRows(a, b, c, d, side, 4);
    gatherRows(a, b, c, d, side, 6);
  }
  evolveQuartet(LEAF_SIDE, generations);
  for (let j: usize = 0; j < 8; j += 4) {
    const to = leaves + j * 4;
    storeTransposed(
      middleWords(j),
      middleWords(j + 1),
      middleWords(j + 2),
      middleWords(j + 3),
      to,
      to + NODE_BYTES,
      to + 2 * NODE_BYTES,
      to + 3 * NODE_BYTES,
    );
  }
}

/** Lists at `futures` the middle leaves of the `count` branches listed at `nodes`, up to eight generations on. */
export function stepBlocks(nodes: usize, count: usize, generations: i32, futures: usize): void {
  let done: usize = 0;
  if (generations && canStepQuartets())
    for (; done + 4 <= count; done += 4) stepAsQuartet(nodes + done * 4, generations, KEYS + done * NODE_BYTES);
  for (; done < count; done += BATCH_SIZE)
    stepAsBlocks(nodes + done * 4, min<usize>(count - done, BATCH_SIZE), generations, KEYS + done * NODE_BYTES);
  findLeaves(count, futures);
}
