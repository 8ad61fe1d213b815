// What a camera's window, a rectangle of cell coordinates, covers once it is drawn on a lattice.
import type { Budget } from '../base/budget.ts';
import type { Point, Rect, Size } from '../base/geometry.ts';
import { bitLength, lowestBit } from '../cells/bits.ts';
import type { Lattice } from '../drawing/viewport.ts';
import type { Film } from '../figure/film.ts';

/** The points of hexagons stick out of their rows by this many rows in all, for each cell of skew. */
const POINTS_PER_SKEW = 2 / 3;

export interface LatticeFraming {
  /** Across in cell widths, and down in rows. */
  readonly extent: Size;
  readonly centre: Point;
}

export function framingOf({ x, y, width, height }: Rect, { skew }: Lattice): LatticeFraming {
  const slant = Math.abs(skew);
  return {
    extent: { width: width + slant * (height - 1), height: height + slant * POINTS_PER_SKEW },
    centre: { x: x + width / 2, y: y + height / 2 },
  };
}

/** On a skewed lattice a window is a parallelogram, with two corners to spare. This is cut to the cells shown. */
export function croppedFraming(film: Film, lattice: Lattice, pad: number, budget: Budget): LatticeFraming {
  const { window } = film;
  const whole = framingOf(window, lattice);
  let left = Infinity;
  let right = -Infinity;
  for (const { cells } of film.frames())
    cells.scanWords(window, budget, (x, y, word) => {
      const start = x - whole.centre.x + (y + 0.5 - whole.centre.y) * lattice.skew;
      left = Math.min(left, start + lowestBit(word));
      right = Math.max(right, start + bitLength(word));
    });
  if (left > right) return whole;
  return {
    extent: { ...whole.extent, width: right - left + 2 * pad },
    centre: { ...whole.centre, x: whole.centre.x + (left + right) / 2 },
  };
}
