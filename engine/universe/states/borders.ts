// A patch at a board's edge is stepped with a border of cells copied from across that edge.
import type { Budget } from '../../base/budget.ts';
import { contains, type Rect, rect } from '../../base/geometry.ts';
import * as PRICES from '../../base/prices/states.ts';
import type { Topology } from '../../topology/topology.ts';
import type { BlockShape } from './block-kernel.ts';

/** The cells of one patch that another sees across an edge. */
export interface BorderCells {
  readonly column: number;
  readonly row: number;
  /** Three numbers for each run, in the block's order: its place in that patch, its place in the block, and its length. */
  readonly runs: number[];
}

export const BYTES_PER_RUN_NUMBER = 8;
const NONE: readonly BorderCells[] = [];

/** What the patch that covers `area` sees beyond the edges of `inside`, by the patch that it comes from. */
export function borderOf(
  area: Rect,
  inside: Rect,
  topology: Topology,
  shape: BlockShape,
  budget: Budget,
): readonly BorderCells[] {
  const { side, range, margin, pitch } = shape;
  const seen = rect(area.x - range, area.y - range, area.width + 2 * range, area.height + 2 * range);
  if (contains(inside, seen)) return NONE;
  const found: BorderCells[] = [];
  /** Adds up to `most` cells of a row, and returns how many. */
  const add = (x: number, y: number, most: number): number => {
    const home = topology.home(x, y);
    if (!home) return 1;
    const column = Math.floor(home.x / side);
    const row = Math.floor(home.y / side);
    let source = found.findLast((other) => other.column === column && other.row === row);
    if (!source) {
      source = { column, row, runs: [] };
      found.push(source);
    }
    const { runs } = source;
    const from = (home.y - row * side) * side + (home.x - column * side);
    const to = (y - seen.y) * pitch + margin + (x - area.x);
    const last = runs.length - 3;
    const continuesLast = last >= 0 && runs[last] + runs[last + 2] === from && runs[last + 1] + runs[last + 2] === to;
    // On a plain torus a row goes straight on, to the end of the patch or the board. Other edges may turn it.
    const straight = topology.edges === 'wrap' ? Math.min((column + 1) * side, topology.width) - home.x : 1;
    const length = Math.min(most, straight);
    if (continuesLast) runs[last + 2] += length;
    else runs.push(from, to, length);
    return length;
  };
  const right = seen.x + seen.width;
  const insideRight = inside.x + inside.width;
  for (let y = seen.y; y < seen.y + seen.height; y++) {
    const isRowInside = y >= inside.y && y < inside.y + inside.height;
    for (let x = seen.x; x < right; ) {
      if (isRowInside && x >= inside.x && x < insideRight) x = insideRight;
      else {
        x += add(x, y, right - x);
        budget.spent += PRICES.findBorderRun;
      }
    }
  }
  return found;
}

/** The four cells from `at` on, wherever that falls in a word. */
function fourCellsAt(words: Int32Array, at: number): number {
  const shift = 8 * (at & 3);
  return shift ? (words[at >> 2] >>> shift) | (words[(at >> 2) + 1] << (32 - shift)) : words[at >> 2];
}

/** Copies the runs that touch the block's bytes from `first` up to `end`, and returns the number of their cells. */
export function copyBorder(
  runs: readonly number[],
  words: Int32Array,
  block: DataView,
  first: number,
  end: number,
): number {
  let copied = 0;
  for (let at = 0; at < runs.length && runs[at + 1] < end; at += 3) {
    let from = runs[at];
    let to = runs[at + 1];
    const runEnd = to + runs[at + 2];
    if (runEnd <= first) continue;
    copied += runEnd - to;
    for (; to + 4 <= runEnd; from += 4, to += 4) block.setInt32(to, fourCellsAt(words, from), true);
    for (; to < runEnd; from++, to++) block.setUint8(to, words[from >> 2] >>> (8 * (from & 3)));
  }
  return copied;
}
