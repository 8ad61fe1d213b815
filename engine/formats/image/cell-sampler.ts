// From a picture's pixels to cells. Links depend on these exact cells for ever, so the sums are of whole numbers
// wherever the picture's are, and a cell that is exactly half covered is dead in every runtime.
import type { Budget } from '../../base/budget.ts';
import { LifeError } from '../../base/errors.ts';
import { rect } from '../../base/geometry.ts';
import { MAX_PICTURE_SIDE } from '../../base/limits.ts';
import * as PRICES from '../../base/prices/images.ts';
import { grouped } from '../../base/wording.ts';
import { Bitmap } from '../../cells/bitmap.ts';
import { discard } from '../discard.ts';
import { BANNER, type Pattern, type ReadContext, type SeedOptions } from '../pattern.ts';
import { checkBoardSide } from '../reach.ts';
import type { ExifOrientation } from './orientation.ts';

/** The most cells along the longer side, where no size is given. */
const DEFAULT_SIDE = 128;
/** White, in thousandths of an 8-bit grey. */
const WHITE = 255_000;
export const OPAQUE = 255;

/** What a file's header says, and what decoding the rest will cost. */
export interface ImageHeader {
  readonly width: number;
  readonly height: number;
  readonly orientation: ExifOrientation;
  readonly decodingWork: number;
  readonly decodingBytes: number;
}

/** How much a pixel counts towards a live cell. Each argument is from 0 to 255. */
export type InkOf = (red: number, green: number, blue: number, alpha: number) => number;

/** Takes pixels as a decoder finds them. */
export interface PixelSink {
  readonly inkOf: InkOf;
  /** Adds the pixels of row `y` at `x`, `x + step` and so on. */
  addRow(inks: Float64Array, y: number, x?: number, step?: number): void;
}

const lightness: InkOf = (red, green, blue, alpha) => (299 * red + 587 * green + 114 * blue) * alpha;
const darkness: InkOf = (red, green, blue, alpha) => (WHITE - (299 * red + 587 * green + 114 * blue)) * alpha;

/** The cells across and down for an upright picture of this size. */
function gridSize(width: number, height: number, { cols, rows }: SeedOptions): [cols: number, rows: number] {
  const scaled = (side: number, to: number, from: number): number => Math.max(1, Math.round((side * to) / from));
  if (cols) return [cols, rows ?? scaled(height, cols, width)];
  if (rows) return [scaled(width, rows, height), rows];
  const longer = Math.max(width, height);
  const cells = Math.min(longer, DEFAULT_SIDE);
  return [scaled(width, cells, longer), scaled(height, cells, longer)];
}

/** Averages pixels by area. A pixel is `cols` x `rows` units and a cell `width` x `height`, so overlaps are whole. */
class AreaAverage implements PixelSink {
  readonly inkOf: InkOf;
  readonly #header: ImageHeader;
  readonly #cols: number;
  readonly #rows: number;
  readonly #sums: Float64Array;
  readonly #line: Float64Array;

  /** `cols` and `rows` are along the stored rows and columns, whichever way up those are. */
  constructor(header: ImageHeader, cols: number, rows: number, inkOf: InkOf) {
    this.inkOf = inkOf;
    this.#header = header;
    this.#cols = cols;
    this.#rows = rows;
    this.#sums = new Float64Array(cols * rows);
    this.#line = new Float64Array(cols);
  }

  addRow(inks: Float64Array, y: number, x = 0, step = 1): void {
    const { width, height } = this.#header;
    const cols = this.#cols;
    const rows = this.#rows;
    const line = this.#line.fill(0);
    for (let at = 0, col = 0; at < inks.length; at++) {
      let left = (x + at * step) * cols;
      const right = left + cols;
      while ((col + 1) * width <= left) col++;
      for (; (col + 1) * width < right; col++) {
        line[col] += inks[at] * ((col + 1) * width - left);
        left = (col + 1) * width;
      }
      line[col] += inks[at] * (right - left);
    }
    for (let row = Math.floor((y * rows) / height); row * height < (y + 1) * rows; row++) {
      const overlap = Math.min((y + 1) * rows, (row + 1) * height) - Math.max(y * rows, row * height);
      for (let col = 0; col < cols; col++) this.#sums[row * cols + col] += line[col] * overlap;
    }
  }

  /** Gives back the sums' memory, after which nothing can be read. */
  discard(): void {
    discard(this.#sums);
  }

  /** The ink in a cell of the upright picture, from 0 to 1. */
  shareAt(x: number, y: number): number {
    const { width, height, orientation } = this.#header;
    const across = orientation.isTransposed ? y : x;
    const down = orientation.isTransposed ? x : y;
    const col = orientation.flipsX ? this.#cols - 1 - across : across;
    const row = orientation.flipsY ? this.#rows - 1 - down : down;
    return this.#sums[row * this.#cols + col] / (WHITE * OPAQUE * width * height);
  }
}

/** Sets the cells that are more than half ink. Dithering passes each cell's error on, in Floyd and Steinberg's shares. */
function threshold(average: AreaAverage, cells: Bitmap, dithers: boolean): void {
  // A row of errors has a spare place at each end, for what falls off the picture.
  let errors = new Float64Array(cells.width + 2);
  let below = new Float64Array(cells.width + 2);
  for (let y = 0; y < cells.height; y++) {
    for (let x = 0; x < cells.width; x++) {
      const share = average.shareAt(x, y) + errors[x + 1];
      const lives = share > 0.5;
      if (lives) cells.set(x, y);
      if (!dithers) continue;
      const sixteenth = (share - Number(lives)) / 16;
      errors[x + 2] += 7 * sixteenth;
      below[x] += 3 * sixteenth;
      below[x + 1] += 5 * sixteenth;
      below[x + 2] += sixteenth;
    }
    [errors, below] = [below, errors.fill(0)];
  }
}

function tooLarge({ width, height }: ImageHeader, problem: string): LifeError {
  return new LifeError('too-large', `The picture is ${grouped(width)} x ${grouped(height)} pixels, ${problem}`);
}

/** Pays for the whole picture, or refuses it before any of it is decoded. */
function pay(header: ImageHeader, cols: number, rows: number, budget: Budget): void {
  const { width, height, decodingWork, decodingBytes } = header;
  const canAfford = (work: number, bytes: number): boolean => work + bytes < budget.left && bytes < budget.freeBytes;
  const pixelWork = decodingWork + width * height * PRICES.averagePixel;
  if (!canAfford(pixelWork, decodingBytes))
    throw tooLarge(
      header,
      'which is more than the budget here can decode. Scale it down: 512 pixels across is plenty.',
    );
  const work = pixelWork + cols * rows * PRICES.sampleCell + Math.max(cols, rows) * height * PRICES.averageRowCell;
  const bytes = decodingBytes + cols * rows * PRICES.sampleCellBytes;
  if (!canAfford(work, bytes))
    throw tooLarge(
      header,
      `and ${grouped(cols)} x ${grouped(rows)} cells of it are too many. Try fewer cols and rows.`,
    );
  budget.spend(work);
  budget.hold(bytes);
}

export function damaged(format: string): LifeError {
  return new LifeError(
    'bad-pattern',
    `The ${format} file is damaged or cut short. Save it again; with curl, send it with --data-binary.`,
  );
}

/** What `task` returns. A decoder's own errors, which mean nothing to a user, become one that does. */
export function unlessDamaged<T>(format: string, task: () => T): T {
  try {
    return task();
  } catch (error) {
    throw error instanceof LifeError ? error : damaged(format);
  }
}

/** The pattern of a picture. `decode` is called only once the budget has paid for it. */
export function sampleCells(header: ImageHeader, context: ReadContext, decode: (sink: PixelSink) => void): Pattern {
  const { width, height, orientation } = header;
  const { budget, options } = context;
  if (Math.max(width, height) > MAX_PICTURE_SIDE)
    throw tooLarge(header, `and the most is ${grouped(MAX_PICTURE_SIDE)} each way. Scale it down.`);
  const [cols, rows] = orientation.isTransposed ? gridSize(height, width, options) : gridSize(width, height, options);
  checkBoardSide(Math.max(cols, rows));
  const cells = new Bitmap(cols, rows, budget);
  budget.temporarily(() => {
    pay(header, cols, rows, budget);
    const [across, down] = orientation.isTransposed ? [rows, cols] : [cols, rows];
    const average = new AreaAverage(header, across, down, options.invert ? lightness : darkness);
    decode(average);
    threshold(average, cells, Boolean(options.dither));
    average.discard();
  });
  return { cells, frame: rect(0, 0, cols, rows), isWholeBoard: true, presentation: BANNER };
}
