// Two ways to paint a mark on cells: as squares, which is quick, and as stamps of any shape. And the grid, which covers
// a whole board, and so is painted by copying rows of pixels.
import type { Budget } from '../../base/budget.ts';
import { intersection, type Point, type Rect, rect } from '../../base/geometry.ts';
import * as PRICES from '../../base/prices/drawing.ts';
import { Bitmap } from '../../cells/bitmap.ts';
import { bitLength, lowestBit } from '../../cells/bits.ts';
import type { Box, Layer } from '../../drawing/drawing.ts';
import { forEachShadedRun } from '../../drawing/parts/shading.ts';
import type { Viewport } from '../../drawing/viewport.ts';
import type { Brush, LayerBrushes } from './palette.ts';
import type { PixelBuffer } from './pixel-buffer.ts';
import { FULL_COVERAGE, type Stamp } from './stamp.ts';

function leftOf({ corner, cell, skew }: Viewport, column: number, row: number): number {
  return corner.x + Math.round(column * cell + row * skew);
}

function topOf({ corner, rowHeight }: Viewport, row: number): number {
  return corner.y + Math.round(row * rowHeight);
}

/** The column after the last live cell in a row, or 0 if it has none. */
function endOfRow({ words, stride }: Bitmap, row: number): number {
  let word = stride - 1;
  while (word >= 0 && !words[row * stride + word]) word--;
  return word < 0 ? 0 : word * 32 + bitLength(words[row * stride + word]);
}

/**
 * Paints a layer's cells as `square`, or with no gaps if they are too small for any. There may be millions. Each square
 * is cut to its own cell, so that the gaps stay even while a zoom makes cells differ by a pixel.
 */
export function paintSquares(
  buffer: PixelBuffer,
  viewport: Viewport,
  { cells, shading }: Layer,
  square: Box | undefined,
  brushes: LayerBrushes,
  budget: Budget,
): void {
  const { clip, bands } = buffer;
  const { cell, corner, skew } = viewport;
  const { words, stride } = cells;
  const inset = square ? square.x : 0;
  const margin = square ? Math.round(cell - square.x - square.size) : 0;
  const clipRight = clip.x + clip.width;
  const joinsCells = !square && !shading;
  for (let row = 0; row < cells.height; row++) {
    const endColumn = endOfRow(cells, row);
    if (!endColumn) continue;
    const cellTop = topOf(viewport, row);
    const top = Math.max(clip.y, cellTop + inset);
    const bottom = Math.min(clip.y + clip.height, Math.max(cellTop + 1, topOf(viewport, row + 1)) - margin);
    if (top >= bottom) continue;
    const shift = square ? row * skew : Math.round(row * skew);
    let firstWord = 0;
    while (!words[row * stride + firstWord]) firstWord++;
    const firstColumn = firstWord * 32 + lowestBit(words[row * stride + firstWord]);
    const fromX = Math.max(clip.x, corner.x + Math.round(firstColumn * cell + shift) + inset);
    const toX = Math.min(clipRight, corner.x + Math.round(endColumn * cell + shift) - margin);
    if (fromX >= toX) continue;
    buffer.split(top);
    buffer.split(bottom);
    for (let y = top; y < bottom; y = bands.bottoms[y]) {
      const start = buffer.open(y, fromX, toX);
      let spans = 0;
      let painted = 0;
      for (let word = firstWord; word * 32 < endColumn; word++) {
        for (let rest = words[row * stride + word]; rest; spans++) {
          const lowest = rest & -rest;
          // Adding a run's lowest bit carries through the run, and so clears it.
          const after = joinsCells ? rest & (rest + lowest) : rest ^ lowest;
          const column = word * 32 + lowestBit(rest);
          const next = word * 32 + bitLength(rest ^ after);
          const left = Math.max(fromX, corner.x + Math.round(column * cell + shift) + inset);
          const right = Math.min(toX, corner.x + Math.round(next * cell + shift) - margin);
          const brush = brushes.at(shading ? shading.indices[row * cells.width + column] : 0);
          if (left < right) buffer.paintSpan(start + left, start + right, FULL_COVERAGE, brush);
          painted += next - column;
          rest = after;
        }
      }
      budget.spend(stride + spans * PRICES.span + painted * cell * PRICES.paintPixel);
    }
  }
}

/** Paints `stamp` on a layer's cells, `offset` from each one's corner. */
export function paintStamps(
  buffer: PixelBuffer,
  viewport: Viewport,
  { cells, shading }: Layer,
  stamp: Stamp,
  offset: Point,
  brushes: LayerBrushes,
  budget: Budget,
): void {
  forEachShadedRun(cells, shading, (column, row, length, index) => {
    budget.spend(PRICES.run + length * stamp.price);
    const top = topOf(viewport, row) + offset.y;
    for (let at = column; at < column + length; at++)
      buffer.stamp(stamp, leftOf(viewport, at, row) + offset.x, top, brushes.at(index));
  });
}

/** The pixels of a window of squares that are in sight, paid for. */
function areaToCopy({ clip }: PixelBuffer, { window, corner, cell }: Viewport, budget: Budget): Rect | null {
  const cells = rect(corner.x, corner.y, Math.round(window.width * cell), Math.round(window.height * cell));
  const area = intersection(cells, clip);
  if (area) budget.spend(area.height * PRICES.run);
  return area;
}

export function paintLines(buffer: PixelBuffer, viewport: Viewport, brush: Brush, budget: Budget): void {
  const { window, corner, cell } = viewport;
  const area = areaToCopy(buffer, viewport, budget);
  if (!area) return;
  const index = brush.over(0, FULL_COVERAGE);
  /** A row or a column of pixels across the lines. The last line is the border, which lies inside the last cell. */
  const crossing = (count: number, start: number, length: number): Uint8Array => {
    const pixels = new Uint8Array(length);
    for (let line = 0; line <= count; line++) pixels[start + Math.round(line * cell) - Number(line === count)] = index;
    return pixels;
  };
  const between = crossing(window.width, corner.x - area.x, area.width);
  const isLine = crossing(window.height, corner.y - area.y, area.height);
  const line = new Uint8Array(area.width).fill(index);
  const bottom = area.y + area.height;
  buffer.split(area.y);
  buffer.split(bottom);
  for (let y = 1; y < area.height; y++) if (isLine[y] !== isLine[y - 1]) buffer.split(area.y + y);
  for (let y = area.y; y < bottom; y = buffer.bands.bottoms[y])
    buffer.pixels.set(isLine[y - area.y] ? line : between, buffer.open(y, area.x, area.x + area.width) + area.x);
}

/** Where every row of cells has the same pixels, only those down to the first whole row in sight need `paintLayer`. */
export function paintEmptyCells(
  buffer: PixelBuffer,
  viewport: Viewport,
  layer: Layer,
  paintLayer: (layer: Layer) => void,
  budget: Budget,
): void {
  const { window, corner, cell, skew } = viewport;
  const area = skew || !Number.isInteger(cell) ? null : areaToCopy(buffer, viewport, budget);
  if (!area) {
    paintLayer(layer);
    return;
  }
  const rows = Math.min(window.height, Math.ceil((area.y - corner.y) / cell) + 1);
  const cells = new Bitmap(layer.cells.width, rows, budget);
  cells.words.set(layer.cells.words.subarray(0, cells.words.length));
  paintLayer({ mark: layer.mark, cells });
  const { bottoms, starts } = buffer.bands;
  const top = corner.y + rows * cell;
  const bottom = area.y + area.height;
  if (top >= bottom) return;
  buffer.split(top - cell);
  buffer.split(top);
  buffer.split(bottom);
  for (let y = top; y < bottom; y++) if (bottoms[y - cell]) buffer.split(y);
  for (let y = top, source = 0; y < bottom; y = bottoms[y]) {
    if (bottoms[y - cell]) source = starts[y - cell] + area.x;
    buffer.pixels.copyWithin(buffer.open(y, area.x, area.x + area.width) + area.x, source, source + area.width);
  }
}
