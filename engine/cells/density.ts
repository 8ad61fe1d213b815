import type { Budget } from '../base/budget.ts';
import type { Rect } from '../base/geometry.ts';
import * as PRICES from '../base/prices/cells.ts';
import { countBits, lowBits } from './bits.ts';
import type { BlockVisitor, Cells, Summary } from './cells.ts';

/** The live cells in each square of `scale` x `scale` cells of `view`, row by row. They go in `spare` if that is their size. */
export function densityOf(cells: Cells, view: Rect, scale: number, budget: Budget, spare?: Float32Array): Float32Array {
  const cols = Math.ceil(view.width / scale);
  const rows = Math.ceil(view.height / scale);
  budget.hold(cols * rows * 4);
  const counts = spare?.length === cols * rows ? spare.fill(0) : new Float32Array(cols * rows);
  const square = (offset: number): number => Math.floor(offset / scale);

  const summary: Summary = {
    side: scale / 2,
    // A region that straddles squares shares its count among all that its box touches, so no cell is hidden.
    visit: (box, population) => {
      const left = Math.max(0, box.x - view.x);
      const top = Math.max(0, box.y - view.y);
      const right = Math.min(view.width, box.x + box.width - view.x);
      const bottom = Math.min(view.height, box.y + box.height - view.y);
      if (left >= right || top >= bottom) return;
      const overlap = (index: number, from: number, to: number): number =>
        Math.min(to, (index + 1) * scale) - Math.max(from, index * scale);
      for (let row = square(top); row <= square(bottom - 1); row++)
        for (let col = square(left); col <= square(right - 1); col++) {
          const share = (overlap(col, left, right) / box.width) * (overlap(row, top, bottom) / box.height);
          counts[row * cols + col] += Math.max(1, population * share);
        }
    },
  };
  // A block's words all fall into the same columns of squares, so those are worked out once.
  const addBlock: BlockVisitor = (left, top, words, start, height) => {
    const skipped = Math.max(0, view.x - left);
    const mask = lowBits(view.x + view.width - left) & ~lowBits(skipped);
    const firstCol = square(left + skipped - view.x);
    const firstSpan = (firstCol + 1) * scale - (left + skipped - view.x);
    const end = Math.min(height, view.y + view.height - top);
    let shared = 0;
    for (let row = Math.max(0, view.y - top); row < end; row++) {
      let rest = ((words[start + row] & mask) >>> skipped) | 0;
      if (!rest) continue;
      shared++;
      for (let at = square(top + row - view.y) * cols + firstCol, span = firstSpan; rest; span = scale) {
        counts[at++] += countBits(rest & lowBits(span));
        rest = span >= 32 ? 0 : rest >>> span;
      }
    }
    budget.spend(shared * (PRICES.placeWord + PRICES.shareWord / scale));
  };
  cells.scan(view, budget, addBlock, summary);
  return counts;
}
