import { type Bitmap, lowestBit, type Viewport } from '../../engine/entries/widget.ts';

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
  for (let y = 0, index = 0; y < height; y++)
    for (let start = y * width; start < (y + 1) * width; start += 32)
      for (let word = cells.words[index++]; word; word &= word - 1) {
        const at = start + lowestBit(word);
        pixels[at] = pixelAt ? pixelAt(at) : OPAQUE;
      }
  inner.putImageData(image, 0, 0);
  if (!pixelAt) {
    inner.globalCompositeOperation = 'source-in';
    inner.fillStyle = context.fillStyle;
    inner.fillRect(0, 0, width, height);
  }
  context.imageSmoothingEnabled = false;
  context.drawImage(sheet, corner.x, corner.y, Math.round(width * cell), Math.round(height * cell));
}
