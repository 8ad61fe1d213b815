// Cells that are too small to have a shape, or smaller than pixels.
import { type Bitmap, shades, type Viewport } from '../../engine/entries/widget.ts';
import type { Board } from '../board.ts';

let mask: OffscreenCanvas | undefined;

/** A picture of one pixel a cell, enlarged: a large soup has too many cells to paint one by one. */
function paintBitmap(context: CanvasRenderingContext2D, cells: Bitmap, { corner, cell }: Viewport): void {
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

export function attach({ renderer }: Board): void {
  renderer.parts.push(shades);
  renderer.brushes.paintBitmap = paintBitmap;
}
