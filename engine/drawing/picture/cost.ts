// Estimates of what drawing will spend, so that default sizes and frame counts can be fitted to a budget.
import type { Size } from '../../base/geometry.ts';
import { MAX_GIF_PIXELS } from '../../base/limits.ts';
import * as PRICES from '../../base/prices/drawing.ts';
import type { FrameLoad } from '../../figure/film.ts';
import type { PictureFormat } from './picture.ts';
import { COLUMN, LARGEST_BOARD_CELL, type SizeOptions } from './sizing.ts';

/** A picture of default size shrinks no further than this to fit the budget. */
const LEAST_ROOM: Size = { width: 240, height: 200 };
/** Of what is left of the budget. The rest is for boards that turn out busier than expected. */
const SAFE_SHARE = 0.7;
/** The cells that are born or die in a generation, for each that is alive. */
const TURNOVER = 0.8;
/** What an animation of default length aims to stay under. */
const EASY_BYTES = 1.5 * 2 ** 20;
const SVG_BYTES_PER_CELL = 4;
const GIF_BYTES_PER_CELL = 2;
/** The most of a GIF's pixels that an animation of default size takes, which leaves some for captions and margins. */
const EASY_GIF_PIXELS = 0.7 * MAX_GIF_PIXELS;

/** The pixels across a cell, as a fraction. */
function zoomOf(window: Size, { cell, width, height }: SizeOptions, room: Size): number {
  if (cell) return cell;
  if (width || height) return Math.min((width ?? Infinity) / window.width, (height ?? Infinity) / window.height);
  return Math.min(LARGEST_BOARD_CELL, room.width / window.width, room.height / window.height);
}

/** The work and the bytes of one frame, in a picture that has `room` unless its size is given. */
function frameCost(
  load: FrameLoad,
  options: SizeOptions,
  format: PictureFormat,
  room: Size,
): { work: number; bytes: number; pixels: number } {
  const { window } = load;
  const zoom = zoomOf(window, options, room);
  const pixels = (options.width ?? window.width * zoom) * (options.height ?? window.height * zoom);
  const squares = window.width * window.height * Math.min(1, zoom) ** 2;
  const shown = Math.min(load.population, squares / 2);
  const scanning = zoom < 1 ? squares * PRICES.visitSquare * 2 : (squares / 32) * PRICES.scanWord;
  const common = load.work + PRICES.composeFrame + scanning + load.population * PRICES.gatherCell;
  if (format === 'svg')
    return { work: common + PRICES.svgFrame + shown * PRICES.svgRun, bytes: shown * SVG_BYTES_PER_CELL, pixels };
  // Pixels are compared and compressed four at a time, so a cell counts as wider than it is.
  const side = Math.max(1, zoom);
  const perCell =
    PRICES.paintRun +
    side * (PRICES.paintSpan + side * PRICES.paintPixel) +
    TURNOVER * side * (side + 4) * PRICES.changedPixel;
  const bytes = shown * GIF_BYTES_PER_CELL * Math.sqrt(side);
  return {
    work: common + PRICES.gifFrame + pixels * PRICES.gifPixel + shown * perCell + bytes * PRICES.lzwByte,
    bytes,
    pixels,
  };
}

/** How many frames an animation can have, at the size that was given or else at the smallest default one. */
export function mostFrames(load: FrameLoad, options: SizeOptions, format: PictureFormat, budgetLeft: number): number {
  const { work, bytes, pixels } = frameCost(load, options, format, LEAST_ROOM);
  return Math.min(
    (budgetLeft * SAFE_SHARE) / work,
    EASY_BYTES / bytes,
    format === 'gif' ? EASY_GIF_PIXELS / pixels : Infinity,
  );
}

/** The room for a GIF's board of default size: a blog's column, or less if `frames` of those would be too much. */
export function affordableRoom(load: FrameLoad, frames: number, budgetLeft: number): Size {
  for (let shrink = 1; ; shrink *= 0.9) {
    const room = { width: Math.floor(COLUMN.width * shrink), height: Math.floor(COLUMN.height * shrink) };
    const { work, bytes, pixels } = frameCost(load, {}, 'gif', room);
    const fits =
      work * frames <= budgetLeft * SAFE_SHARE &&
      bytes * frames <= 2 * EASY_BYTES &&
      pixels * frames <= EASY_GIF_PIXELS;
    if (fits) return room;
    if (room.width <= LEAST_ROOM.width) return LEAST_ROOM;
  }
}
