import { type Point, type Rect, rect, type Size } from '../../engine/base/geometry.ts';
import { type Metrics, SMALLEST_SHAPED_CELL } from '../../engine/drawing/marks.ts';
import type { Shot } from './camera.ts';

const LARGEST_CANVAS_SIDE = 8192;

/** A shot, fitted to the device's pixels. */
export interface Viewport {
  /** With its zoom as it came out. */
  readonly shot: Shot;
  readonly pixels: Rect;
  /** The cells under the canvas, in whole squares. */
  readonly cells: Rect;
  /** Cells along each side of a drawn square: more than one when they are smaller than pixels. */
  readonly scale: number;
  readonly metrics: Metrics;
  pixelOf(cell: Point): Point;
}

export function viewportOf(shot: Shot, size: Size): Viewport {
  const ratio = Math.min(devicePixelRatio, LARGEST_CANVAS_SIDE / Math.max(size.width, size.height));
  const [width, height] = [Math.round(size.width * ratio), Math.round(size.height * ratio)];
  const line = Math.max(1, Math.floor(ratio));
  // Whole pixels keep shaped cells crisp. The small allowances are for sizes that the page's layout has rounded.
  const wanted = shot.zoom * ratio;
  const scale = wanted < 0.999 ? Math.ceil(1 / wanted) : 1;
  const cell = wanted >= SMALLEST_SHAPED_CELL * line ? Math.floor(wanted + 0.01) : wanted * scale;
  const zoom = cell / scale;
  const [left, top] = [shot.x - width / 2 / zoom, shot.y - height / 2 / zoom];
  const startOf = (edge: number): number => Math.floor(edge / scale) * scale;
  const lengthOf = (side: number): number => (Math.ceil(side / cell) + 1) * scale;
  return {
    shot: { ...shot, zoom: zoom / ratio },
    pixels: rect(0, 0, width, height),
    cells: rect(startOf(left), startOf(top), lengthOf(width), lengthOf(height)),
    scale,
    metrics: { cell, line },
    pixelOf: ({ x, y }) => ({ x: Math.round((x - left) * zoom), y: Math.round((y - top) * zoom) }),
  };
}
