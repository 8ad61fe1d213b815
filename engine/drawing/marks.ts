// A mark is one small figure, repeated on some cells. Sizes are whole pixels where they can be, to stay crisp.
import type { Bitmap } from '../cells/bitmap.ts';
import type { Paint, Style } from './style.ts';

/** In pixels from a cell's top-left corner. */
export type Figure =
  | {
      readonly kind: 'box';
      readonly x: number;
      readonly y: number;
      readonly size: number;
      readonly radius: number;
      readonly outline?: number;
    }
  | {
      readonly kind: 'lines';
      readonly lines: readonly (readonly [x0: number, y0: number, x1: number, y1: number])[];
      readonly width: number;
    }
  | { readonly kind: 'digit'; readonly digit: number; readonly centre: number; readonly size: number };

export type Box = Extract<Figure, { kind: 'box' }>;

export interface Mark {
  /** Marks with one name are the same mark. Layers are stacked in the order of their marks' names. */
  readonly name: string;
  readonly figure: Figure;
  readonly paint: Paint;
  readonly opacity: number;
}

export interface Layer {
  readonly mark: Mark;
  readonly cells: Bitmap;
}

/** How big things are on the page. `line` is the pixels in a hairline, which is more than one on a dense screen. */
export interface Metrics {
  readonly cell: number;
  readonly line: number;
}

/** Below this, a cell is a plain square with no gap around it. */
export const SMALLEST_SHAPED_CELL = 4;

export function hasGridLines(style: Style, { cell, line }: Metrics): boolean {
  return style.show.includes('grid') && !style.hasSockets && cell >= 6 * line;
}

/** The figure of a live cell. Its gap is centred on the grid line, which runs along a cell's top and left. */
export function cellBox({ shape, hasSockets }: Style, { cell, line }: Metrics): Box {
  if (cell < SMALLEST_SHAPED_CELL * line) return { kind: 'box', x: 0, y: 0, size: cell, radius: 0 };
  const margin = Math.floor(cell / (shape === 'square' ? 24 : hasSockets ? 11 : 16));
  const size = cell - line - 2 * margin;
  const radius = { square: 0, rounded: size / 4.5, dot: size / 2 }[shape];
  return { kind: 'box', x: line + margin, y: line + margin, size, radius };
}

export function mark(name: string, figure: Figure, paint: Paint, opacity = 1): Mark {
  return { name, figure, paint, opacity };
}
