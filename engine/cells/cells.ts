import type { Budget } from '../base/budget.ts';
import { EVERYWHERE, type Rect, rect } from '../base/geometry.ts';
import * as PRICES from '../base/prices/cells.ts';
import { bitLength, countBits, lowBits, lowestBit } from './bits.ts';

/** Gets a block up to 32 cells wide: `height` words of `rows` from `start`, valid during the call only. */
export type BlockVisitor = (left: number, top: number, rows: Int32Array, start: number, height: number) => void;

/** Lets a tree report a region of up to `side` cells across by its box and count, without opening it. */
export interface Summary {
  readonly side: number;
  readonly visit: (box: Rect, population: number) => void;
}

/** A read-only set of live cells. Each store says how to scan its blocks; the queries follow from that. */
export abstract class Cells {
  /** True for a tree, which never changes, and may hold more cells than could be copied one by one. */
  readonly isFrozen: boolean = false;
  /** The memory that keeping a quadtree takes. */
  readonly treeBytes?: number;
  /** True for a store other than a tree that never changes once it has been made. */
  readonly isFinished?: boolean;
  /** Present when the cells have states: see `States`. */
  readonly planes?: readonly Cells[];

  /**
   * Visits, in any order, blocks that between them hold each live cell in `view` once.
   * Blocks that share a row have the same top and height.
   */
  abstract scan(view: Rect, budget: Budget, visit: BlockVisitor, summary?: Summary): void;

  population(budget: Budget): bigint {
    let total = 0;
    this.scan(EVERYWHERE, budget, (_left, _top, rows, start, height) => {
      for (let at = start; at < start + height; at++) total += countBits(rows[at]);
    });
    return BigInt(total);
  }

  /** The box of the live cells, or null when nothing lives. */
  bounds(budget: Budget): Rect | null {
    let x0 = Infinity;
    let y0 = Infinity;
    let x1 = -Infinity;
    let y1 = -Infinity;
    this.scan(EVERYWHERE, budget, (left, top, rows, start, height) => {
      let columns = 0;
      let occupiedRows = 0;
      for (let row = 0; row < height; row++) {
        columns |= rows[start + row];
        if (rows[start + row]) occupiedRows |= 1 << row;
      }
      if (!columns) return;
      x0 = Math.min(x0, left + lowestBit(columns));
      y0 = Math.min(y0, top + lowestBit(occupiedRows));
      x1 = Math.max(x1, left + bitLength(columns));
      y1 = Math.max(y1, top + bitLength(occupiedRows));
    });
    return x0 < x1 ? rect(x0, y0, x1 - x0, y1 - y0) : null;
  }

  /** Visits each word with a live cell, cut to `view`. Bit 0 is the cell at (x, y), which is inside `view`. */
  scanWords(view: Rect, budget: Budget, visit: (x: number, y: number, word: number) => void, summary?: Summary): void {
    const cutToView: BlockVisitor = (left, top, rows, start, height) => {
      const skipped = Math.max(0, view.x - left);
      const mask = lowBits(view.x + view.width - left) & ~lowBits(skipped);
      const end = Math.min(height, view.y + view.height - top);
      let words = 0;
      for (let row = Math.max(0, view.y - top); row < end; row++) {
        const word = rows[start + row] & mask;
        if (!word) continue;
        visit(left + skipped, top + row, (word >>> skipped) | 0);
        words++;
      }
      budget.spend(words * PRICES.visitWord);
    };
    this.scan(view, budget, cutToView, summary);
  }
}
