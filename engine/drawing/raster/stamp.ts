import type { Budget } from '../../base/budget.ts';
import { clamp } from '../../base/geometry.ts';
import type { Figure } from '../marks.ts';
import { forEachTextPixel, GLYPH_ASCENT, GLYPH_WIDTH } from './font.ts';

/** A pixel's coverage runs from 0 to this. Few levels keep the palette small. */
export const FULL_COVERAGE = 4;

/** How far a point is outside a figure; negative inside it. */
function distanceTo(figure: Exclude<Figure, { kind: 'digit' }>, x: number, y: number): number {
  if (figure.kind === 'box') {
    const { size, radius, outline } = figure;
    const dx = Math.abs(x - figure.x - size / 2) - size / 2 + radius;
    const dy = Math.abs(y - figure.y - size / 2) - size / 2 + radius;
    const solid = (dx > 0 && dy > 0 ? Math.sqrt(dx * dx + dy * dy) : Math.max(dx, dy)) - radius;
    return outline ? Math.max(solid, -solid - outline) : solid;
  }
  let nearest = Infinity;
  for (const [x0, y0, x1, y1] of figure.lines) {
    const along = clamp(((x - x0) * (x1 - x0) + (y - y0) * (y1 - y0)) / ((x1 - x0) ** 2 + (y1 - y0) ** 2), 0, 1);
    nearest = Math.min(nearest, Math.hypot(x - x0 - along * (x1 - x0), y - y0 - along * (y1 - y0)));
  }
  return nearest - figure.width / 2;
}

/** The coverage of each pixel of a cell by `figure`, row by row. */
export function stampOf(figure: Figure, cell: number, isSmooth: boolean, budget: Budget): Uint8Array {
  budget.hold(cell * cell);
  budget.spend(cell * cell * (figure.kind === 'lines' ? 120 : 20));
  const stamp = new Uint8Array(cell * cell);
  if (figure.kind === 'digit') {
    const zoom = Math.max(1, Math.round(figure.size / 9));
    const [left, top] = [GLYPH_WIDTH, GLYPH_ASCENT].map((length) => Math.floor(figure.centre - (length * zoom) / 2));
    forEachTextPixel(String(figure.digit), (x, y) => {
      for (let row = top + y * zoom; row < top + (y + 1) * zoom; row++)
        stamp.fill(FULL_COVERAGE, row * cell + left + x * zoom, row * cell + left + (x + 1) * zoom);
    });
    return stamp;
  }
  for (let y = 0; y < cell; y++) {
    for (let x = 0; x < cell; x++) {
      const covered = clamp(0.5 - distanceTo(figure, x + 0.5, y + 0.5), 0, 1);
      stamp[y * cell + x] = isSmooth ? Math.round(covered * FULL_COVERAGE) : Math.round(covered) * FULL_COVERAGE;
    }
  }
  return stamp;
}
