// Where cells fall among pixels.
import { intersection, ORIGIN, type Point, type Rect, rect } from '../base/geometry.ts';

/** How rows of cells lie, in cell widths. */
export interface Lattice {
  readonly rowHeight: number;
  /** How far each row is to the right of the one above. */
  readonly skew: number;
}

export const SQUARES: Lattice = { rowHeight: 1, skew: 0 };

/** How big things are drawn. */
export interface Metrics {
  /** Pixels across a drawn square. Whole numbers are crispest; a zooming camera passes through others. */
  readonly cell: number;
  /** Cells along each side of a drawn square: more than one only where cells are smaller than pixels. */
  readonly scale: number;
  /** Pixels for each CSS pixel: more than one on a dense screen. */
  readonly ratio: number;
}

/**
 * The transform of one board. The square in `column` and `row` of the window has its top-left at
 * `corner.x + column * cell + row * skew`, `corner.y + row * rowHeight`.
 */
export interface Viewport extends Metrics {
  /** The board's pixels. */
  readonly box: Rect;
  /** The whole cells that are drawn. They may reach beyond the box, or fill only part of it. */
  readonly window: Rect;
  readonly corner: Point;
  readonly rowHeight: number;
  readonly skew: number;
  /** Whether there is room for rulers above the box and to its left. */
  readonly hasGutter?: boolean | undefined;
}

/** The pixels in a hairline. */
export function hairlineOf({ ratio }: Metrics): number {
  return Math.max(1, Math.floor(ratio));
}

/** Rows a whole number of pixels apart keep the gaps between cells even. */
export function rowHeightOf(cell: number, { rowHeight }: Lattice): number {
  return cell % 1 ? cell * rowHeight : Math.round(cell * rowHeight);
}

/** The pixel at a position in cells, where (3.5, 4.5) is the middle of cell (3, 4). */
export function pixelOf({ window, corner, cell, scale, rowHeight, skew }: Viewport, { x, y }: Point): Point {
  const row = (y - window.y) / scale - 0.5;
  return {
    x: corner.x + ((x - window.x) / scale) * cell + row * skew,
    y: corner.y + cell / 2 + row * rowHeight,
  };
}

/** The inverse of `pixelOf`. */
export function positionAt({ window, corner, cell, scale, rowHeight, skew }: Viewport, { x, y }: Point): Point {
  const row = (y - corner.y - cell / 2) / rowHeight;
  return {
    x: window.x + ((x - corner.x - row * skew) / cell) * scale,
    y: window.y + (row + 0.5) * scale,
  };
}

/**
 * The viewport that has the position `centre` in the middle of `box`, on whole pixels.
 * It draws no cell outside `limit`, and its window is empty if none of those is in sight.
 */
export function viewportAround(
  box: Rect,
  centre: Point,
  metrics: Metrics,
  lattice: Lattice = SQUARES,
  limit?: Rect | null,
): Viewport {
  const { cell, scale, ratio } = metrics;
  const rowHeight = rowHeightOf(cell, lattice);
  const skew = cell * lattice.skew;
  const rows = box.height / rowHeight - 2 * lattice.skew;
  const columns = box.width / cell - rows * lattice.skew;
  // Squares of many cells stay put under a moving camera, so that they don't flicker.
  const edge = (origin: number, offset: number, round: (value: number) => number): number =>
    origin + round(offset / scale) * scale;
  const origin = limit ?? ORIGIN;
  const left = edge(origin.x, centre.x - origin.x - (columns * scale) / 2, Math.floor);
  const top = edge(origin.y, centre.y - origin.y - (rows * scale) / 2, Math.floor);
  const right = edge(left, centre.x - left + (columns * scale) / 2, Math.ceil);
  const bottom = edge(top, centre.y - top + (rows * scale) / 2, Math.ceil);
  const seen = rect(left, top, right - left, bottom - top);
  const window = limit ? (intersection(seen, limit) ?? rect(left, top, 0, 0)) : seen;
  const corner = { x: 0, y: 0 };
  const viewport = { box, window, corner, cell, rowHeight, skew, scale, ratio, hasGutter: false };
  const middle = pixelOf(viewport, centre);
  corner.x = Math.round(box.x + box.width / 2 - middle.x);
  corner.y = Math.round(box.y + box.height / 2 - middle.y);
  return viewport;
}
