import type { Budget } from '../../base/budget.ts';
import type { Rect } from '../../base/geometry.ts';
import * as PRICES from '../../base/prices/drawing.ts';
import { countBits, lowestBit } from '../../cells/bits.ts';
import type { Cells } from '../../cells/cells.ts';

/** A zero for each cell of `window`. */
export function newIndices(window: Rect, budget: Budget): Uint8Array {
  budget.hold(window.width * window.height);
  return new Uint8Array(window.width * window.height);
}

/** Sets the bits of `value` in the index of each of `cells`. */
export function addToIndices(indices: Uint8Array, cells: Cells, value: number, window: Rect, budget: Budget): void {
  cells.scanWords(window, budget, (x, y, word) => {
    const start = (y - window.y) * window.width + (x - window.x);
    budget.spend(countBits(word) * PRICES.visitSquare);
    for (let rest = word; rest; rest &= rest - 1) indices[start + lowestBit(rest)] |= value;
  });
}
