import type { Bitmap } from '../cells/bitmap.ts';
import type { Shading } from './drawing.ts';

type ShadedRunVisitor = (column: number, row: number, length: number, fillIndex: number) => void;

/** Visits each run of a layer's cells that have one fill. Without `shading`, the index of that is 0. */
export function forEachShadedRun(cells: Bitmap, shading: Shading | undefined, visit: ShadedRunVisitor): void {
  cells.forEachRun((column, row, length) => {
    if (!shading) return visit(column, row, length, 0);
    const { indices } = shading;
    const rowStart = row * cells.width;
    let start = column;
    for (let at = column + 1; at <= column + length; at++) {
      if (at < column + length && indices[rowStart + at] === indices[rowStart + start]) continue;
      visit(start, row, at - start, indices[rowStart + start]);
      start = at;
    }
  });
}
