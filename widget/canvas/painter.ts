// Draws the same layers as the SVG does, on a canvas, in device pixels.
import type { Point, Rect } from '../../engine/base/geometry.ts';
import type { Figure, Layer, Metrics } from '../../engine/drawing/marks.ts';
import type { Colors } from '../../engine/drawing/style.ts';

let mask: HTMLCanvasElement | undefined;

/** Plain squares are a picture of one pixel a cell, enlarged: a large soup has too many for a path. */
function paintPlain(context: CanvasRenderingContext2D, { cells }: Layer, corner: Point, cell: number): void {
  mask ??= document.createElement('canvas');
  if (mask.width !== cells.width || mask.height !== cells.height)
    Object.assign(mask, { width: cells.width, height: cells.height });
  const inner = mask.getContext('2d', { willReadFrequently: true });
  if (!inner) return;
  const image = inner.createImageData(cells.width, cells.height);
  const pixels = new Int32Array(image.data.buffer);
  for (let y = 0, at = 0; y < cells.height; y++) for (let x = 0; x < cells.width; x++) pixels[at++] = -cells.get(x, y);
  inner.putImageData(image, 0, 0);
  inner.globalCompositeOperation = 'source-in';
  inner.fillStyle = context.fillStyle;
  inner.fillRect(0, 0, cells.width, cells.height);
  context.imageSmoothingEnabled = false;
  context.drawImage(mask, corner.x, corner.y, Math.round(cells.width * cell), Math.round(cells.height * cell));
}

/** Draws a figure on the cell whose corner is (x, y). */
export type DrawFigure = (context: CanvasRenderingContext2D, figure: Figure, x: number, y: number) => void;

/** `drawOther` draws what is not a filled box. */
export function paintLayer(
  context: CanvasRenderingContext2D,
  layer: Layer,
  corner: Point,
  cell: number,
  colors: Colors,
  drawOther?: DrawFigure,
): void {
  const { figure, paint, opacity } = layer.mark;
  const box = figure.kind === 'box' && !figure.outline ? figure : undefined;
  context.fillStyle = context.strokeStyle = colors[paint];
  context.globalAlpha = opacity;
  if (box?.size === cell) {
    paintPlain(context, layer, corner, cell);
    return;
  }
  layer.cells.forEachRun((column, row, length) => {
    const y = corner.y + row * cell;
    for (let x = corner.x + column * cell, left = length; left--; x += cell) {
      if (!box) drawOther?.(context, figure, x, y);
      else if (!box.radius) context.fillRect(x + box.x, y + box.y, box.size, box.size);
      else {
        context.beginPath();
        context.roundRect(x + box.x, y + box.y, box.size, box.size, box.radius);
        context.fill();
      }
    }
  });
}

/** Hairlines along each cell's top and left, within `area`, and a border around it. */
export function paintGrid(
  context: CanvasRenderingContext2D,
  area: Rect,
  corner: Point,
  cell: number,
  line: number,
  color: string,
): void {
  const [right, bottom] = [area.x + area.width, area.y + area.height];
  context.fillStyle = color;
  context.globalAlpha = 1;
  const across = (y: number): void => context.fillRect(area.x, y, area.width, line);
  const down = (x: number): void => context.fillRect(x, area.y, line, area.height);
  for (let x = corner.x + cell; x < right - line; x += cell) down(x);
  for (let y = corner.y + cell; y < bottom - line; y += cell) across(y);
  down(area.x);
  down(right - line);
  across(area.y);
  across(bottom - line);
}

export function paintCursor(
  context: CanvasRenderingContext2D,
  { x, y }: Point,
  { cell, line }: Metrics,
  color: string,
): void {
  Object.assign(context, { strokeStyle: color, lineWidth: 2 * line, globalAlpha: 1 });
  context.strokeRect(x, y, cell + line, cell + line);
}
