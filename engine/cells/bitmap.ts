import type { Budget } from '../base/budget.ts';
import type { Rect } from '../base/geometry.ts';
import * as PRICES from '../base/prices/cells.ts';
import { RunJoiner } from './bits.ts';
import { type BlockVisitor, Cells } from './cells.ts';

const block = new Int32Array(32);

/** A dense rectangle of cells with its top-left at (0,0): a board, or one layer of a picture. */
export class Bitmap extends Cells {
  readonly width: number;
  readonly height: number;
  /** Words per row. Bits beyond `width` stay clear. */
  readonly stride: number;
  readonly words: Int32Array;

  constructor(width: number, height: number, budget: Budget) {
    super();
    this.width = width;
    this.height = height;
    this.stride = Math.ceil(width / 32);
    budget.hold(this.stride * height * 4 + PRICES.bitmapBytes);
    this.words = new Int32Array(this.stride * height);
  }

  /** The part of `cells` inside `view`. */
  static of(cells: Cells, view: Rect, budget: Budget): Bitmap {
    const bitmap = new Bitmap(view.width, view.height, budget);
    bitmap.paste(cells, view, budget);
    return bitmap;
  }

  /** Adds the part of `cells` inside `view`, a rectangle of this bitmap's size. */
  paste(cells: Cells, view: Rect, budget: Budget): void {
    cells.scanWords(view, budget, (x, y, word) => {
      const column = x - view.x;
      const shift = column & 31;
      const at = (y - view.y) * this.stride + (column >> 5);
      this.words[at] |= word << shift;
      if (shift && word >>> (32 - shift)) this.words[at + 1] |= word >>> (32 - shift);
    });
  }

  /** 1 for a live cell, 0 for a dead one. */
  get(x: number, y: number): number {
    return (this.words[y * this.stride + (x >> 5)] >>> (x & 31)) & 1;
  }

  set(x: number, y: number): void {
    this.words[y * this.stride + (x >> 5)] |= 1 << (x & 31);
  }

  equals(other: Bitmap): boolean {
    return this.words.every((word, at) => word === other.words[at]);
  }

  /** Visits each run of live cells, row by row from the top-left. */
  forEachRun(visit: (x: number, y: number, length: number) => void): void {
    const joiner = new RunJoiner(visit);
    for (let y = 0, at = 0; y < this.height; y++) {
      for (let left = 0; left < this.width; left += 32) joiner.add(left, y, this.words[at++]);
      joiner.endRow();
    }
  }

  scan(view: Rect, budget: Budget, visit: BlockVisitor): void {
    const right = Math.min(this.width, view.x + view.width);
    const bottom = Math.min(this.height, view.y + view.height);
    for (let top = Math.max(0, view.y); top < bottom; top += 32) {
      const height = Math.min(32, bottom - top);
      for (let column = Math.max(0, Math.floor(view.x / 32)); column * 32 < right; column++) {
        let live = 0;
        for (let row = 0; row < height; row++) {
          block[row] = this.words[(top + row) * this.stride + column];
          live |= block[row];
        }
        budget.spend(live ? PRICES.visitBlock : PRICES.skipBlock);
        if (live) visit(column * 32, top, block, 0, height);
      }
    }
  }
}
