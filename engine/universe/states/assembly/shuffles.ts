// Steps cells by the tables of ../shuffle-tables.ts.
import { BLOCK_BYTES } from '../../kernel/layout';
import {
  BATCH,
  BLOCK,
  COUNT_ENTRIES,
  COUNT_STARTS,
  COUNT_WEIGHTS,
  IS_COUNTING,
  LAYER_CLASSES,
  LAYER_DISTANCE,
  LAYER_END,
  LAYER_ENTRIES,
  LAYERS,
  LAYERS_END,
  NIBBLE_BLOCK_SIDE,
  RESULT,
  TREE,
} from '../layout';
import { margin, pitch, range, side } from './block';

/** Writes the next states of 32 cells. A shuffle gives 0 for an index beyond its sixteen entries. @inline */
function stepTwoVectors(from: usize, to: usize): void {
  const sixteen = i8x16.splat(16);
  const layersEnd = load<usize>(TREE + LAYERS_END);
  let first = i8x16.splat(0);
  let second = first;
  let at: usize = TREE + LAYERS;
  do {
    const cells = from + load<usize>(at, LAYER_DISTANCE);
    const end = load<usize>(at, LAYER_END);
    const classes = v128.load(at, LAYER_CLASSES);
    let firstIndex = i8x16.add(first, v128.swizzle(classes, v128.load(cells)));
    let secondIndex = i8x16.add(second, v128.swizzle(classes, v128.load(cells, 16)));
    let entries = v128.load(at, LAYER_ENTRIES);
    first = v128.swizzle(entries, firstIndex);
    second = v128.swizzle(entries, secondIndex);
    for (at += LAYER_ENTRIES + 16; at < end; at += 16) {
      entries = v128.load(at);
      firstIndex = i8x16.sub(firstIndex, sixteen);
      secondIndex = i8x16.sub(secondIndex, sixteen);
      first = v128.or(first, v128.swizzle(entries, firstIndex));
      second = v128.or(second, v128.swizzle(entries, secondIndex));
    }
  } while (at < layersEnd);
  v128.store(to, first);
  v128.store(to, second, 16);
}

/** The weights of the cells either side of sixteen. @inline */
function weightBeside(weights: v128, cells: usize): v128 {
  return i8x16.add(v128.swizzle(weights, v128.load(cells - 1)), v128.swizzle(weights, v128.load(cells + 1)));
}

/** Steps sixteen columns under a rule that only counts. Each row is summed once, for the three rows that see it. */
function stepCountedColumns(from: usize, fromPitch: usize, to: usize, toPitch: usize, rows: usize): void {
  const weights = v128.load(TREE + COUNT_WEIGHTS);
  const starts = v128.load(TREE + COUNT_STARTS);
  const entries = v128.load(TREE + COUNT_ENTRIES);
  let above = i8x16.add(weightBeside(weights, from - fromPitch), v128.swizzle(weights, v128.load(from - fromPitch)));
  let cells = v128.load(from);
  let beside = weightBeside(weights, from);
  let own = i8x16.add(beside, v128.swizzle(weights, cells));
  for (const end = to + rows * toPitch; to < end; to += toPitch) {
    from += fromPitch;
    const cellsBelow = v128.load(from);
    const besideBelow = weightBeside(weights, from);
    const below = i8x16.add(besideBelow, v128.swizzle(weights, cellsBelow));
    const count = i8x16.add(i8x16.add(above, beside), below);
    v128.store(to, v128.swizzle(entries, i8x16.add(v128.swizzle(starts, count), cells)));
    above = own;
    cells = cellsBelow;
    beside = besideBelow;
    own = below;
  }
}

/** @inline */
function isCounting(): bool {
  return load<bool>(TREE + IS_COUNTING);
}

/** Steps some rows of a patch that is 32 cells across. */
export function stepShuffled(top: usize, bottom: usize): void {
  const from = BLOCK + (top + range) * pitch + margin;
  const to = RESULT + top * side;
  if (isCounting())
    for (let x: usize = 0; x < side; x += 16) stepCountedColumns(from + x, pitch, to + x, side, bottom - top);
  else for (let y: usize = 0; y < bottom - top; y++) stepTwoVectors(from + y * pitch, to + y * side);
}

// HashLife's blocks, laid out as in ../magnified-leaves.ts. Each is spread out to a byte a cell, and so a vector a row.
// Rows y, y + 4, y + 8 and y + 12 come from the four lanes of vectors 2y and 2y + 1.

const ROW: usize = NIBBLE_BLOCK_SIDE;
/** Where a block's generations take turns. A step reads a byte beyond each end. @inline */
function squareOf(generation: usize): usize {
  return BLOCK + ROW + (generation & 1) * ROW * (ROW + 1);
}

/** Spreads two rows of nibbles, to `to` and four rows below. @inline */
function spreadRows(pairs: v128, to: usize): void {
  const nibble = i8x16.splat(15);
  const even = v128.and(pairs, nibble);
  const odd = v128.and(i16x8.shr_u(pairs, 4), nibble);
  v128.store(to, v128.shuffle<u8>(even, odd, 0, 16, 1, 17, 2, 18, 3, 19, 4, 20, 5, 21, 6, 22, 7, 23));
  v128.store(to, v128.shuffle<u8>(even, odd, 8, 24, 9, 25, 10, 26, 11, 27, 12, 28, 13, 29, 14, 30, 15, 31), 4 * ROW);
}

function spread(block: usize, square: usize): void {
  for (let y: usize = 0; y < 4; y++) {
    const even = v128.load(block + 32 * y);
    const odd = v128.load(block + 32 * y, 16);
    const upper = v128.shuffle<u8>(even, odd, 0, 16, 1, 17, 2, 18, 3, 19, 4, 20, 5, 21, 6, 22, 7, 23);
    const lower = v128.shuffle<u8>(even, odd, 8, 24, 9, 25, 10, 26, 11, 27, 12, 28, 13, 29, 14, 30, 15, 31);
    spreadRows(upper, square + y * ROW);
    spreadRows(lower, square + (y + 8) * ROW);
  }
}

/** A row with each pair of cells in the even one's byte. @inline */
function pairsAt(row: usize): v128 {
  return v128.or(v128.load(row), i16x8.shr_u(v128.load(row), 4));
}

/** Puts back the middle eight rows, which are all that HashLife wants. The outer lanes get copies of them. */
function packMiddle(square: usize, block: usize): void {
  for (let y: usize = 0; y < 4; y++) {
    const upper = pairsAt(square + (y + 4) * ROW);
    const lower = pairsAt(square + (y + 8) * ROW);
    const even = v128.shuffle<u8>(upper, lower, 0, 4, 8, 12, 0, 4, 8, 12, 16, 20, 24, 28, 16, 20, 24, 28);
    const odd = v128.shuffle<u8>(upper, lower, 2, 6, 10, 14, 2, 6, 10, 14, 18, 22, 26, 30, 18, 22, 26, 30);
    v128.store(block + 32 * y, even);
    v128.store(block + 32 * y, odd, 16);
  }
}

/** Steps the middles of the blocks in the first `bytes` of BATCH, by up to four generations. */
export function stepNibbleBlocks(bytes: usize, generations: usize): void {
  for (let block: usize = BATCH; block < bytes + BATCH; block += BLOCK_BYTES) {
    spread(block, squareOf(0));
    for (let done: usize = 0; done < generations; done++) {
      // Each generation needs a row fewer at the top and at the bottom.
      const inset: usize = 5 - generations + done;
      const rows = ROW - 2 * inset;
      const from = squareOf(done) + inset * ROW;
      const to = squareOf(done + 1) + inset * ROW;
      if (isCounting()) stepCountedColumns(from, ROW, to, ROW, rows);
      else for (let at: usize = 0; at < rows * ROW; at += 2 * ROW) stepTwoVectors(from + at, to + at);
    }
    packMiddle(squareOf(generations), block);
  }
}
