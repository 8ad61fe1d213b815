// Steps blocks (block.ts) by table. A block becomes 16 rows of 16 quads, a vector a row. A square is then any 2 x 2
// quads, and its middle is a quad of the next generation, one cell further right and down than its first. So the
// grid drifts by a cell each generation, and loses a row and a column of quads: just those that would be spoiled.
import { BLOCK_BYTES, BLOCKS, QUADS, QUESTIONS } from '../layout';
import { ask, bricksOf, highHalves, lowHalves, zipHigh, zipLow } from './lookup';
import { phaseAfter } from './rule';
import { answerQuestions } from './unrolled';

const QUAD_ROWS = 16;
const GRID_BYTES = QUAD_ROWS * 16;
/** From the row of quads for one lane of a block's vector to the row for the next lane. */
const LANE_BYTES = GRID_BYTES / 4;

/** Writes the bricks of two lanes as their two rows of quads. @inline */
function storeQuads(bricks: v128, at: usize): void {
  const west = v128.and(bricks, i8x16.splat(0x33));
  const east = v128.and(i16x8.shr_u(bricks, 2), i8x16.splat(0x33));
  v128.store(at, zipLow(west, east));
  v128.store(at, zipHigh(west, east), LANE_BYTES);
}

function toQuads(block: usize, grid: usize): void {
  for (let pair: usize = 0; pair < 4; pair++) {
    const upper = v128.load(block + pair * 32);
    const lower = v128.load(block + pair * 32, 16);
    const west = lowHalves(upper, lower);
    const east = highHalves(upper, lower);
    storeQuads(zipLow(west, east), grid + pair * 16);
    storeQuads(zipHigh(west, east), grid + pair * 16 + 2 * LANE_BYTES);
  }
}

/** The first, third and so on of the bytes of `a` and then of `b`. @inline */
function evenBytes(a: v128, b: v128): v128 {
  return i8x16.narrow_i16x8_u(v128.and(a, i16x8.splat(0xff)), v128.and(b, i16x8.splat(0xff)));
}

/** @inline */
function oddBytes(a: v128, b: v128): v128 {
  return i8x16.narrow_i16x8_u(i16x8.shr_u(a, 8), i16x8.shr_u(b, 8));
}

/** The opposite of `storeQuads`. @inline */
function loadBricks(at: usize): v128 {
  const first = v128.load(at);
  const second = v128.load(at, LANE_BYTES);
  return bricksOf(evenBytes(first, second), oddBytes(first, second));
}

/** Writes what would be the block's vector `index`, had the grid not drifted. @inline */
function storeDrifted(block: usize, index: usize, cells: v128, drift: i32): void {
  const moved = i32x4.shl(cells, drift);
  const target = index + drift;
  v128.store(block + (target & 7) * 16, target < 8 ? moved : v128.shuffle<u32>(moved, moved, 3, 0, 1, 2));
}

function fromQuads(grid: usize, block: usize, drift: i32): void {
  for (let pair: usize = 0; pair < 4; pair++) {
    const first = loadBricks(grid + pair * 16);
    const second = loadBricks(grid + pair * 16 + 2 * LANE_BYTES);
    const west = evenBytes(first, second);
    const east = oddBytes(first, second);
    storeDrifted(block, 2 * pair, lowHalves(west, east), drift);
    storeDrifted(block, 2 * pair + 1, highHalves(west, east), drift);
  }
}

/** The brick that starts at each quad of a row. @inline */
function bricksAt(row: usize): v128 {
  const quads = v128.load(row);
  return bricksOf(
    quads,
    v128.shuffle<u8>(quads, i8x16.splat(0), 1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13, 14, 15, 16),
  );
}

/** Steps each grid one generation, of which only the first `rows` rows are kept. */
function stepGrids(end: usize, rows: i32, phase: i32): void {
  let question: usize = QUESTIONS;
  for (let grid: usize = QUADS; grid < end; grid += GRID_BYTES) {
    let upper = bricksAt(grid);
    for (let row = grid, last = grid + rows * 16; row < last; row += 16) {
      const lower = bricksAt(row + 16);
      question = ask(upper, lower, row, question);
      upper = lower;
    }
  }
  answerQuestions(question, phase);
}

export function lookUpBlocks(end: usize, generations: i32): void {
  const count = (end - BLOCKS) / BLOCK_BYTES;
  for (let at: usize = 0; at < count; at++) toQuads(BLOCKS + at * BLOCK_BYTES, QUADS + at * GRID_BYTES);
  for (let done = 0; done < generations; done++)
    stepGrids(QUADS + count * GRID_BYTES, QUAD_ROWS - 1 - done, phaseAfter(done));
  for (let at: usize = 0; at < count; at++) fromQuads(QUADS + at * GRID_BYTES, BLOCKS + at * BLOCK_BYTES, generations);
}
