// The foot of HashLife's recursion. A branch of four leaves is a block (block.ts), whose middle is a leaf again.
import { BATCH_SIZE, BLOCK_BYTES, BLOCKS, KEYS, NODE_BYTES } from '../layout';
import { evolveBlocks } from './block';
import { findLeaves } from './nodes';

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

/** Lists at `futures` the middle leaves of the `count` branches listed at `nodes`, up to eight generations on. */
export function stepBlocks(nodes: usize, count: usize, generations: i32, futures: usize): void {
  for (let done: usize = 0; done < count; done += BATCH_SIZE) {
    const size = min<usize>(count - done, BATCH_SIZE);
    for (let index: usize = 0; index < size; index++) {
      const node = load<usize>(nodes + (done + index) * 4);
      unpackHalf(node, BLOCKS + index * BLOCK_BYTES, 0);
      unpackHalf(node, BLOCKS + index * BLOCK_BYTES, 1);
    }
    if (generations) evolveBlocks(BLOCKS + size * BLOCK_BYTES, generations);
    for (let index: usize = 0; index < size; index++)
      packMiddle(BLOCKS + index * BLOCK_BYTES, KEYS + (done + index) * NODE_BYTES);
  }
  findLeaves(count, futures);
}
