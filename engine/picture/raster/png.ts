import type { Budget } from '../../base/budget.ts';
import { ByteWriter } from '../../base/byte-writer.ts';
import { crc32 } from '../../base/crc32.ts';
import { gcd } from '../../base/geometry.ts';
import { MAX_COLORFUL_PNG_SIDE, MAX_FILE_BYTES } from '../../base/limits.ts';
import * as PRICES from '../../base/prices/drawing.ts';
import type { Channels } from '../../drawing/color.ts';
import { checkColorfulPngSide, type Picture } from '../picture.ts';
import { deflate } from './deflate.ts';
import { countAlike, type PixelBuffer } from './pixel-buffer.ts';
import { Raster, SMOOTH } from './raster.ts';

const TOO_LONG = 'Try a smaller picture.';
const SIGNATURE = [0x89, 0x50, 0x4e, 0x47, 0x0d, 0x0a, 0x1a, 0x0a];
const INDEXED_COLOR = 3;
/** A row's filter that says it is written as its difference from the one above. */
const FILTER_UP = 2;
const FEW_COLORS = 4;
const HARD_EDGES = { cells: 1, annotations: 1 };

function bigEndian(value: number): number[] {
  return [value >>> 24, (value >>> 16) & 0xff, (value >>> 8) & 0xff, value & 0xff];
}

function writeChunk(out: ByteWriter, type: string, data: ArrayLike<number>): void {
  out.bytes(bigEndian(data.length));
  const start = out.length;
  out.text(type);
  out.bytes(data);
  out.bytes(bigEndian(crc32(out.finish().subarray(start))));
}

function writeText(out: ByteWriter, keyword: string, text: string): void {
  // Zeros for: the keyword's end, no compression (two), no language, no translation.
  if (text) writeChunk(out, 'iTXt', new TextEncoder().encode(`${keyword}\0\0\0\0\0${text.replaceAll('\0', '')}`));
}

/** Rows of `depth` bits a pixel, each after its filter's byte. Most repeat the one above, and so are left as zeros. */
function packRows(buffer: PixelBuffer, depth: number, rowBytes: number, budget: Budget): Uint8Array {
  const { pixels, words, width, height, stride, bands } = buffer;
  const rowWords = stride >> 2;
  // Holding the pixels paid for comparing them once.
  budget.hold(rowBytes * height);
  const rows = new Uint8Array(rowBytes * height);
  for (let y = 0, from = 0; y < height; y++) {
    const above = from;
    const start = y * rowBytes + 1;
    if (bands.bottoms[y]) from = bands.starts[y];
    if (y && (from === above || countAlike(words, from >> 2, above >> 2, rowWords) === rowWords)) {
      rows[start - 1] = FILTER_UP;
      continue;
    }
    budget.spend(width * PRICES.scanPixel);
    if (depth === 8) rows.set(pixels.subarray(from, from + width), start);
    else if (depth === 4)
      for (let at = from, to = start; at < from + width; at += 2) rows[to++] = (pixels[at] << 4) | pixels[at + 1];
    else
      for (let at = from, to = start; at < from + width; at += 4)
        rows[to++] = (pixels[at] << 6) | (pixels[at + 1] << 4) | (pixels[at + 2] << 2) | pixels[at + 3];
  }
  return rows;
}

/** Paints the picture, and compresses its pixels into `data`. */
function paint(picture: Picture, data: ByteWriter, budget: Budget): { colors: Channels[]; depth: number } {
  const side = Math.max(picture.width, picture.height);
  const raster = new Raster(picture, side <= MAX_COLORFUL_PNG_SIDE ? SMOOTH : HARD_EDGES, budget);
  const { colors } = raster.palette;
  let cell = 1;
  let rowHeight = 1;
  for (const fixture of picture.fixtures) raster.paint(fixture);
  picture.forEachDrawing((drawing) => {
    raster.paint(drawing);
    if (colors.length > FEW_COLORS) checkColorfulPngSide(side);
    cell = Math.round(drawing.viewport.cell);
    rowHeight = Math.round(drawing.viewport.rowHeight);
  });
  const depth = [2, 4].find((bits) => colors.length <= 2 ** bits) ?? 8;
  const rowBytes = Math.ceil((picture.width * depth) / 8) + 1;
  // The same byte is likely to be just before, a few cells to the left, in the row above, or in the cell above.
  const repeats = [1, (cell * depth) / gcd(cell * depth, 8), rowBytes, rowBytes * rowHeight];
  deflate(packRows(raster.buffer, depth, rowBytes, budget), repeats, data, budget);
  return { colors, depth };
}

export function encodePng(picture: Picture, budget: Budget): Uint8Array<ArrayBuffer> {
  const data = new ByteWriter(budget, MAX_FILE_BYTES, TOO_LONG);
  const { colors, depth } = budget.temporarily(() => paint(picture, data, budget));
  const out = new ByteWriter(budget, MAX_FILE_BYTES, TOO_LONG);
  out.bytes(SIGNATURE);
  writeChunk(out, 'IHDR', [...bigEndian(picture.width), ...bigEndian(picture.height), depth, INDEXED_COLOR, 0, 0, 0]);
  writeChunk(
    out,
    'PLTE',
    colors.flatMap(({ red, green, blue }) => [red, green, blue]),
  );
  if (colors.some(({ alpha }) => alpha < 255))
    writeChunk(
      out,
      'tRNS',
      colors.map(({ alpha }) => alpha),
    );
  writeText(out, 'Title', picture.label);
  writeText(out, 'Description', picture.description);
  writeChunk(out, 'IDAT', data.finish());
  writeChunk(out, 'IEND', []);
  return out.finish();
}
