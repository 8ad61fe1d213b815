// A patch is a square of cells, a byte each. To step it, it is copied into a block, which adds a margin of the
// cells around it. A kernel reads the block, and writes the patch's next generation.
import type { Rect } from '../../base/geometry.ts';

export interface BlockShape {
  readonly side: number;
  /** The most generations that one visit steps. */
  readonly generations: number;
  /** How far a change can spread in that many. */
  readonly range: number;
  /** The block's columns on each side of the patch: the range, rounded up. Its rows add only the range. */
  readonly margin: number;
  /** Bytes from one row of the block to the next. */
  readonly pitch: number;
}

/** Each method works on the patch's rows from `top` up to `bottom`. */
export interface BlockKernel {
  readonly block: DataView;
  /** The patch's next generation: a copy of it, until rows are stepped. */
  readonly result: Int32Array;
  /** Fills the block as far as `reach` above and below the rows. `around` is the nine patches that it covers, in reading order. */
  gather(around: readonly Int32Array[], top: number, bottom: number, reach: number): void;
  /** Steps no more `generations` than the block's shape has room for, and returns the work. */
  step(top: number, bottom: number, generations: number): number;
  /** Empties the columns from `width` on, which are off the board. Then boxes the cells that changed, if any did. */
  changes(top: number, bottom: number, width: number): Rect | null;
}

/** Makes the kernel ready for one call of `advance`. Another universe may have used it since the last. */
export type StartKernel = () => BlockKernel;

export const NEAR_SIDE = 32;
const SMALLEST_FAR_SIDE = 64;
const SIDE_FOR_SEVERAL_GENERATIONS = 128;
const LARGEST_SIDE = 512;

export function blockShapeFor(ruleRange: number, generations = 1): BlockShape {
  const range = ruleRange * generations;
  let side = range === 1 ? NEAR_SIDE : SMALLEST_FAR_SIDE;
  if (generations > 1) side = SIDE_FOR_SEVERAL_GENERATIONS;
  // So that the margin is not most of the work.
  while (side < 2 * range && side < LARGEST_SIDE) side *= 2;
  // The generations between are written in place, so then a row must be whole vectors.
  const unit = generations > 1 ? 8 : 4;
  const margin = Math.ceil(range / unit) * unit;
  return { side, generations, range, margin, pitch: side + 2 * margin };
}

export function blockRows({ side, range }: BlockShape): number {
  return side + 2 * range;
}

export function byteViewOf(words: Int32Array): Uint8Array {
  return new Uint8Array(words.buffer, words.byteOffset, words.byteLength);
}
