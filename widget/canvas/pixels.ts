import type { Bitmap, Viewport } from '../../engine/entries/widget.ts';

/** A pixel with every bit set, which the context's own colour then replaces. */
const OPAQUE = -1;

let sheet: OffscreenCanvas | undefined;

/**
 * Paints a picture of one pixel a cell, enlarged: a large soup has too many cells to paint one by one.
 * `pixelAt` gives the bytes of a live cell by its place in reading order. Without it, all have the context's colour.
 */
export function paintPixels(
  context: CanvasRenderingContext2D,
  cells: Bitmap,
  { corner, cell }: Viewport,
  pixelAt?: (at: number) => number,
): void {
  const { width, height } = cells;
  if (sheet?.width !== width || sheet.height !== height) sheet = new OffscreenCanvas(width, height);
  const inner = sheet.getContext('2d', { willReadFrequently: true });
  if (!inner) return;
  const image = inner.createImageData(width, height);
  const pixels = new Int32Array(image.data.buffer);
  cells.forEachRun((x, y, length) => {
    for (let at = y * width + x, end = at + length; at < end; at++) pixels[at] = pixelAt ? pixelAt(at) : OPAQUE;
  });
  inner.putImageData(image, 0, 0);
  if (!pixelAt) {
    inner.globalCompositeOperation = 'source-in';
    inner.fillStyle = context.fillStyle;
    inner.fillRect(0, 0, width, height);
  }
  context.imageSmoothingEnabled = false;
  context.drawImage(sheet, corner.x, corner.y, Math.round(width * cell), Math.round(height * cell));
}
