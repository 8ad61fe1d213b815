// The three ways to paint a mark on a run of cells, from the quickest to the most general.
import type { Budget } from '../../base/budget.ts';
import type { Point } from '../../base/geometry.ts';
import * as PRICES from '../../base/prices/drawing.ts';
import type { Box } from '../drawing.ts';
import type { Viewport } from '../viewport.ts';
import type { Brush } from './palette.ts';
import type { Stamp } from './stamp.ts';
import type { Surface } from './surface.ts';

export type RunPainter = (column: number, row: number, length: number, brush: Brush) => void;

function leftOf({ corner, cell, skew }: Viewport, column: number, row: number): number {
  return corner.x + Math.round(column * cell + row * skew);
}

function topOf({ corner, rowHeight }: Viewport, row: number): number {
  return corner.y + Math.round(row * rowHeight);
}

/** For cells too small to have gaps: a run is one bar. */
export function barPainter(surface: Surface, viewport: Viewport, budget: Budget): RunPainter {
  const { cell } = viewport;
  return (column, row, length, brush) => {
    budget.spend(PRICES.paintRun + cell * (PRICES.paintSpan + length * cell * PRICES.paintPixel));
    const top = topOf(viewport, row);
    const bottom = Math.max(top + 1, topOf(viewport, row + 1));
    surface.fill(leftOf(viewport, column, row), top, leftOf(viewport, column + length, row), bottom, brush);
  };
}

/** Each square is cut to its own cell, so that the gaps stay even while a zoom makes cells differ by a pixel. */
export function squarePainter(surface: Surface, viewport: Viewport, { x, y, size }: Box, budget: Budget): RunPainter {
  const { cell } = viewport;
  const margin = Math.round(cell - x - size);
  return (column, row, length, brush) => {
    budget.spend(PRICES.paintRun + length * cell * (PRICES.paintSpan + cell * PRICES.paintPixel));
    const top = topOf(viewport, row) + y;
    const bottom = topOf(viewport, row + 1) - margin;
    for (let at = column; at < column + length; at++)
      surface.fill(leftOf(viewport, at, row) + x, top, leftOf(viewport, at + 1, row) - margin, bottom, brush);
  };
}

/** The stamp goes `offset` from each cell's corner. */
export function stampPainter(
  surface: Surface,
  viewport: Viewport,
  stamp: Stamp,
  offset: Point,
  budget: Budget,
): RunPainter {
  return (column, row, length, brush) => {
    budget.spend(PRICES.paintRun + length * stamp.price);
    const top = topOf(viewport, row) + offset.y;
    for (let at = column; at < column + length; at++)
      surface.stamp(stamp, leftOf(viewport, at, row) + offset.x, top, brush);
  };
}
