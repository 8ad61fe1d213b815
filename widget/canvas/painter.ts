// Paints a Drawing on a canvas, in device pixels.
import {
  type Bitmap,
  type Colors,
  type Drawing,
  type Fill,
  hairlineOf,
  intersection,
  type Layer,
  rect,
  type Viewport,
} from '../../engine/entries/widget.ts';
import type { exactColors } from './exact-colors.ts';
import type { paintShaded } from './shading-painter.ts';
import type { paintShape } from './shape-painter.ts';

/** What it takes to paint more than solid cells of one colour. The features that draw such things bring it. */
export interface Decoration {
  readonly exactColors: typeof exactColors;
  readonly paintShape: typeof paintShape;
  readonly paintShaded: typeof paintShaded;
}

let mask: OffscreenCanvas | undefined;

/** Plain squares are a picture of one pixel a cell, enlarged: a large soup has too many for a path. */
function paintPlain(context: CanvasRenderingContext2D, cells: Bitmap, { corner, cell }: Viewport): void {
  const { width, height } = cells;
  if (mask?.width !== width || mask.height !== height) mask = new OffscreenCanvas(width, height);
  const inner = mask.getContext('2d', { willReadFrequently: true });
  if (!inner) return;
  const image = inner.createImageData(width, height);
  const pixels = new Int32Array(image.data.buffer);
  for (let y = 0, at = 0; y < height; y++) for (let x = 0; x < width; x++) pixels[at++] = -cells.get(x, y);
  inner.putImageData(image, 0, 0);
  inner.globalCompositeOperation = 'source-in';
  inner.fillStyle = context.fillStyle;
  inner.fillRect(0, 0, width, height);
  context.imageSmoothingEnabled = false;
  context.drawImage(mask, corner.x, corner.y, Math.round(width * cell), Math.round(height * cell));
}

/** A border around the window, and with `hasLines` a hairline along each cell's top and left. */
function paintGrid(context: CanvasRenderingContext2D, viewport: Viewport, hasLines: boolean): void {
  const { box, corner, cell, scale, window } = viewport;
  const extent = (cells: number): number => Math.round((cells / scale) * cell);
  const area = intersection(box, rect(corner.x, corner.y, extent(window.width), extent(window.height)));
  if (!area) return;
  const line = hairlineOf(viewport);
  const right = area.x + area.width - line;
  const bottom = area.y + area.height - line;
  const across = (y: number): void => context.fillRect(area.x, Math.round(y), area.width, line);
  const down = (x: number): void => context.fillRect(Math.round(x), area.y, line, area.height);
  for (let x = corner.x + cell; hasLines && x < right; x += cell) down(x);
  for (let y = corner.y + cell; hasLines && y < bottom; y += cell) across(y);
  down(area.x);
  down(right);
  across(area.y);
  across(bottom);
}

export function paintDrawing(
  context: CanvasRenderingContext2D,
  { viewport, hasGrid, layers, paths, texts }: Drawing,
  colors: Colors,
  hasBorder: boolean,
  decoration: Decoration | undefined,
): void {
  const { corner, cell, skew, rowHeight } = viewport;
  const dipInto = ({ paint, opacity }: Fill): void => {
    context.fillStyle = paint(colors);
    context.globalAlpha = opacity;
  };
  const paintLayer = ({ mark, cells }: Layer): void => {
    const { shape } = mark;
    const square = shape.kind === 'box' && !shape.outline && !shape.radius ? shape : undefined;
    dipInto(mark);
    if (square?.size === cell && !skew) {
      paintPlain(context, cells, viewport);
      return;
    }
    cells.forEachRun((first, row, length) => {
      const y = Math.round(corner.y + row * rowHeight);
      for (let column = first; column < first + length; column++) {
        const x = Math.round(corner.x + column * cell + row * skew);
        if (square) context.fillRect(x + square.x, y + square.y, square.size, square.size);
        else decoration?.paintShape(context, shape, x, y, colors);
      }
    });
  };

  dipInto({ paint: () => colors.grid, opacity: 1 });
  if (hasGrid || hasBorder) paintGrid(context, viewport, hasGrid);
  for (const layer of layers) {
    if (layer.shading) decoration?.paintShaded(layer, colors, paintLayer);
    else paintLayer(layer);
  }
  for (const annotation of [...paths, ...texts]) {
    dipInto(annotation);
    decoration?.paintShape(context, annotation.shape, 0, 0, colors);
  }
}
