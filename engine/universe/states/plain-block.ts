import { type Rect, rect } from '../../base/geometry.ts';
import { type BlockKernel, type BlockShape, blockRows, bytesOf } from './block-kernel.ts';

/** What the kernels in plain JS share: all but the rule. */
export class PlainBlock implements Omit<BlockKernel, 'step'> {
  readonly block: Uint8Array;
  readonly result: Int32Array;
  protected readonly shape: BlockShape;
  protected readonly resultBytes: Uint8Array;
  protected readonly blockWords: Int32Array;
  #patch: Int32Array;

  constructor(shape: BlockShape) {
    this.shape = shape;
    this.blockWords = new Int32Array((shape.pitch * blockRows(shape)) / 4);
    this.block = bytesOf(this.blockWords);
    this.result = new Int32Array(shape.side ** 2 / 4);
    this.resultBytes = bytesOf(this.result);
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
