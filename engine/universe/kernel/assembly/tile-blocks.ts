// Visits tiles as blocks (block.ts), which every rule can step. It serves the rules that have no circuit for quartets
// (tile-quartet.ts), and the last tile or two of a pass, which would leave a quartet half empty.
import { BANK_BYTES, BLOCK_BYTES, BLOCKS, TILE_BYTES, TILE_WINDOWS } from '../layout';
import { evolveBlocks } from './block';
import { storeTransposedAt } from './lanes';
import { CORE_COLUMNS, listedIn } from './tile-pool';
import { changesOf, noteReaders } from './tile-waking';
import { gatherWindow } from './tile-window';

/** A window's even vectors make the first half of its block, and its odd ones the second. @inline */
function toHalfBlock(from: usize, to: usize): void {
  storeTransposedAt(v128.load(from), v128.load(from, 32), v128.load(from, 64), v128.load(from, 96), to);
}

/** Turns half a block back into those vectors, in place. @inline */
function fromHalfBlock(at: usize): void {
  storeTransposedAt(v128.load(at), v128.load(at, 16), v128.load(at, 32), v128.load(at, 48), at);
}

/** Writes one of a window's middle six vectors to the bank at `to`, and returns its changes. @inline */
function keepVector(vector: i32, window: usize, block: usize, to: usize): v128 {
  const cells = v128.load(block + ((vector & 1) * 64 + (vector >> 1) * 16));
  v128.store(to + (vector - 1) * 16, v128.and(cells, i32x4.splat(CORE_COLUMNS)));
  return v128.xor(cells, v128.load(window + vector * 16));
}

/** Visits the `count` tiles that are listed from the slot `listed` on, and notes from `note` on which tiles they wake. */
export function visitBlocks(bank: i32, listed: usize, count: usize, generations: i32, note: usize): void {
  for (let at: usize = 0; at < count; at++) {
    const window: usize = TILE_WINDOWS + at * BLOCK_BYTES;
    const block: usize = BLOCKS + at * BLOCK_BYTES;
    gatherWindow(bank, listedIn(bank, listed + at * TILE_BYTES), window);
    toHalfBlock(window, block);
    toHalfBlock(window + 16, block + 64);
  }
  evolveBlocks(BLOCKS + count * BLOCK_BYTES, generations);
  for (let at: usize = 0; at < count; at++) {
    const window: usize = TILE_WINDOWS + at * BLOCK_BYTES;
    const block: usize = BLOCKS + at * BLOCK_BYTES;
    const tile = listedIn(bank, listed + at * TILE_BYTES);
    const to = tile + (1 - bank) * BANK_BYTES;
    fromHalfBlock(block);
    fromHalfBlock(block + 64);
    const top = v128.or(keepVector(1, window, block, to), keepVector(2, window, block, to));
    const middle = v128.or(keepVector(3, window, block, to), keepVector(4, window, block, to));
    const bottom = v128.or(keepVector(5, window, block, to), keepVector(6, window, block, to));
    const all = v128.or(v128.or(top, middle), bottom);
    if (bank) noteReaders(0, tile, changesOf(all, top), note + at * 16);
    else noteReaders(1, tile, changesOf(all, bottom), note + at * 16);
  }
}
