// The many-state kernels in plain JS. They run where wasm is forbidden, and for a decision tree or a range that is
// too big for the wasm module's memory.

import { type Rect, rect } from '../../base/geometry.ts';
import * as PRICES from '../../base/prices/states.ts';
import {
  type CountRange,
  halfWidth,
  type LargerTransition,
  type TreeTransition,
} from '../../rules/states/transitions.ts';
import { type BlockKernel, type BlockShape, blockRows, byteViewOf } from './block-kernel.ts';
import { TreeWalker } from './decision-tree.ts';

/** What the kernels in plain JS share: all but the rule. */
class JsBlock implements Omit<BlockKernel, 'step'> {
  readonly block: DataView;
  readonly result: Int32Array;
  protected readonly shape: BlockShape;
  protected readonly resultBytes: Uint8Array;
  protected readonly blockBytes: Uint8Array;
  protected readonly blockWords: Int32Array;
  #patch: Int32Array;

  constructor(shape: BlockShape) {
    this.shape = shape;
    this.blockWords = new Int32Array((shape.pitch * blockRows(shape)) / 4);
    this.blockBytes = byteViewOf(this.blockWords);
    this.block = new DataView(this.blockWords.buffer);
    this.result = new Int32Array(shape.side ** 2 / 4);
    this.resultBytes = byteViewOf(this.result);
    this.#patch = this.result;
  }

  gather(around: readonly Int32Array[], top: number, bottom: number): void {
    const { side, range, margin, pitch } = this.shape;
    const block = this.blockWords;
    const stride = side / 4;
    const marginWords = margin / 4;
    this.#patch = around[4];
    this.result.set(this.#patch);
    let to = (top * pitch) / 4;
    for (let dy = -1; dy <= 1; dy++) {
      const west = around[3 * dy + 3];
      const middle = around[3 * dy + 4];
      const east = around[3 * dy + 5];
      const end = Math.min(side, bottom + range - dy * side) * stride;
      for (let row = Math.max(0, top - range - dy * side) * stride; row < end; row += stride) {
        for (let at = row + stride - marginWords; at < row + stride; at++) block[to++] = west[at];
        for (let at = row; at < row + stride; at++) block[to++] = middle[at];
        for (let at = row; at < row + marginWords; at++) block[to++] = east[at];
      }
    }
  }

  changes(top: number, bottom: number, width: number): Rect | null {
    const { side } = this.shape;
    const stride = side / 4;
    let first = bottom;
    let last = top;
    let left = stride;
    let right = 0;
    for (let y = top; y < bottom; y++) {
      if (width < side) this.resultBytes.fill(0, y * side + width, (y + 1) * side);
      for (let column = 0; column < stride; column++) {
        if (this.result[y * stride + column] === this.#patch[y * stride + column]) continue;
        first = Math.min(first, y);
        last = y;
        left = Math.min(left, column);
        right = Math.max(right, column + 1);
      }
    }
    return right ? rect(4 * left, first, 4 * (right - left), last + 1 - first) : null;
  }
}

export class TreeKernel extends JsBlock implements BlockKernel {
  readonly #walker: TreeWalker;

  constructor(tree: TreeTransition, shape: BlockShape) {
    super(shape);
    this.#walker = new TreeWalker(tree, shape.pitch);
  }

  step(top: number, bottom: number): number {
    const { side, margin, pitch } = this.shape;
    const words = this.blockWords;
    const below = pitch / 4;
    const column = (at: number): number => words[at - below] | words[at] | words[at + below];
    let work = (bottom - top) * side * PRICES.plainBlockCell;
    for (let y = top; y < bottom; y++) {
      for (let x = 0, from = (y + 1) * pitch + margin; x < side; x += 4, from += 4) {
        // Empty space stays empty, and most of a machine is that. The words beside these four cells lend one each.
        const at = from / 4;
        const isNearCells = column(at) | (column(at - 1) >>> 24) | (column(at + 1) & 0xff);
        if (isNearCells) work += this.#walker.stepRow(this.blockBytes, from, this.resultBytes, y * side + x, 4);
      }
    }
    return work;
  }
}

function isAmong(count: number, ranges: readonly CountRange[]): boolean {
  for (const { least, most } of ranges) if (count <= most) return count >= least;
  return false;
}

/** The block keeps a running total of its live cells, so that those in any stretch of a row are one subtraction. */
export class LargerKernel extends JsBlock implements BlockKernel {
  readonly #rule: LargerTransition;
  readonly #states: number;
  readonly #totals = new Uint16Array(this.blockBytes.length + 1);
  readonly #counts = new Int32Array(this.shape.side);

  constructor(rule: LargerTransition, states: number, shape: BlockShape) {
    super(shape);
    this.#rule = rule;
    this.#states = states;
  }

  step(top: number, bottom: number): number {
    const { side, range, pitch } = this.shape;
    const { shape, birth, survival } = this.#rule;
    const totals = this.#totals;
    const end = (bottom + 2 * range) * pitch;
    for (let at = top * pitch; at < end; at++) totals[at + 1] = totals[at] + Number(this.blockBytes[at] === 1);
    let stretches = 0;
    for (let y = top; y < bottom; y++) {
      if (shape === 'square' && y > top) {
        this.#addStretches(y - 1, range, -1);
        this.#addStretches(y + 2 * range, range, 1);
        stretches += 2;
      } else {
        this.#counts.fill(0);
        for (let dy = -range; dy <= range; dy++) this.#addStretches(y + range + dy, halfWidth(shape, range, dy), 1);
        stretches += 2 * range + 1;
      }
      this.#writeRow(y);
    }
    const listWork = (Math.max(1, birth.length, survival.length) - 1) * PRICES.plainLargerLimits;
    const cellWork = PRICES.plainLargerCell + PRICES.plainBlockCell + listWork;
    return (end - top * pitch) * cellWork + stretches * side * PRICES.plainLargerRow;
  }

  #addStretches(row: number, half: number, sign: number): void {
    const { side, margin, pitch } = this.shape;
    const totals = this.#totals;
    for (let x = 0, at = row * pitch + margin; x < side; x++, at++)
      this.#counts[x] += sign * ((totals[at + half + 1] - totals[at - half]) & 0xffff);
  }

  #writeRow(y: number): void {
    const { side, range, margin, pitch } = this.shape;
    const { countsItself, birth, survival } = this.#rule;
    for (let x = 0; x < side; x++) {
      const state = this.blockBytes[(y + range) * pitch + margin + x];
      const count = this.#counts[x] - Number(state === 1 && !countsItself);
      const lives = state < 2 && isAmong(count, state ? survival : birth);
      this.resultBytes[y * side + x] = lives ? 1 : state && (state + 1) % this.#states;
    }
  }
}
