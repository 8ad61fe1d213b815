// How big a picture and its cells are, and where its boards go. Nothing is drawn until this has been checked.
import { LifeError } from '../base/errors.ts';
import { clamp, type Rect, rect, type Size } from '../base/geometry.ts';
import { checkLimit, MAX_PICTURE_SIDE } from '../base/limits.ts';
import type { Options } from '../options/table.ts';
import { SMALLEST_SHAPED_CELL } from './marks.ts';

/** A blog's column. */
const COLUMN: Size = { width: 640, height: 540 };
const STRIP_WIDTH = 720;
const STRIP_GAP = 16;
/** In pixels, for a board of a strip whose cells are smaller than pixels. */
const NARROWEST_BOARD = 40;
export const CAPTION_HEIGHT = 26;
export const LEGEND_HEIGHT = 52;
export const LEGEND_WIDTH = 340;
/** Squares of a density picture are this big unless a size is asked for, so that a lone glider can be seen. */
const DENSITY_SQUARE = 2;
/** With tiny cells a cell of padding is next to nothing, so a picture of default size gets this much. */
const MARGIN = 8;

export interface Needs {
  readonly window: Rect;
  readonly boards: number;
  readonly hasCaptions: boolean;
  readonly hasLegend: boolean;
  /** The size of cells in a picture of default size: at most this, and in a strip at least that if they can be. */
  readonly largestCell: number;
  readonly smallestCell: number;
  /** The most pixels that a picture of default size may have. */
  readonly mostPixels: number;
}

export interface Layout extends Size {
  /** Cells along each side of a drawn square: more than one only in a density picture. */
  readonly scale: number;
  /** Pixels along each side of a drawn square. */
  readonly cell: number;
  boardAt(index: number): Rect;
  readonly legendTop: number;
}

/** The pixels that are not boards, across and down, with `columns` boards in a row. */
function trimOf({ boards, hasCaptions, hasLegend }: Needs, columns: number): Size & { rows: number } {
  const [rows, gap] = [Math.ceil(boards / columns), boards > 1 ? STRIP_GAP : 0];
  const between = hasCaptions ? CAPTION_HEIGHT + gap / 2 : gap;
  return { rows, width: (columns + 1) * gap, height: gap + rows * between + (hasLegend ? LEGEND_HEIGHT : 0) };
}

/** The pixels per cell, as a fraction, at which the boards just fill `room`. */
function zoomIn(room: Size, needs: Needs, columns: number): number {
  const trim = trimOf(needs, columns);
  const across = Math.floor((room.width - trim.width) / columns) / needs.window.width;
  return Math.min(across, Math.floor((room.height - trim.height) / trim.rows) / needs.window.height);
}

/** The most boards in a row that keep cells at `wanted` pixels; failing that, whatever makes them largest. */
function columnsFor(room: Size, needs: Needs, wanted: number): number {
  let best = 1;
  const score = (columns: number): number => Math.min(wanted, zoomIn(room, needs, columns));
  for (let columns = 2; columns <= needs.boards; columns++) if (score(columns) >= score(best)) best = columns;
  // As few as give the same number of rows, so that the last row is not left short.
  return Math.ceil(needs.boards / Math.ceil(needs.boards / best));
}

function roomFor({ width, height, cell }: Options, needs: Needs): Size {
  if (width || height) return { width: width ?? MAX_PICTURE_SIDE, height: height ?? MAX_PICTURE_SIDE };
  if (needs.boards === 1) {
    const shrink = Math.min(1, Math.sqrt(needs.mostPixels / (COLUMN.width * COLUMN.height)) * 0.9);
    return { width: Math.floor(COLUMN.width * shrink), height: Math.floor(COLUMN.height * shrink) };
  }
  // A long strip grows downward, and then both ways.
  const column = { width: STRIP_WIDTH, height: clamp(needs.boards * 80, COLUMN.height, 2048) };
  const fits = (room: Size): boolean =>
    zoomIn(room, needs, columnsFor(room, needs, cell ?? 1)) >=
    (cell ?? Math.min(1, NARROWEST_BOARD / needs.window.width));
  return [column, { width: 2048, height: 2048 }].find(fits) ?? { width: MAX_PICTURE_SIDE, height: MAX_PICTURE_SIDE };
}

export function layOut(options: Options, needs: Needs): Layout {
  const checkSide = (side: number): void =>
    checkLimit(
      side,
      MAX_PICTURE_SIDE,
      'pixels along one side of the picture',
      'Try a smaller cell, width, height or view, or fewer gens.',
    );
  checkSide(Math.max(options.width ?? 0, options.height ?? 0));
  const isSized = Boolean(options.width ?? options.height);
  const room = roomFor(options, needs);
  const columns = columnsFor(room, needs, options.cell ?? (isSized ? Infinity : needs.smallestCell));
  const { window } = needs;
  let zoom = options.cell ?? zoomIn(room, needs, columns);
  if (!(zoom > 0) || (isSized && zoom > zoomIn(room, needs, columns)))
    throw new LifeError(
      'bad-option',
      "The board doesn't fit in that width and height. Make them larger, or leave out cell.",
      { option: options.width ? 'width' : 'height' },
    );
  // The small allowance keeps rounding from making 10 of 9.999... or 11 of 10.000...1.
  const scale = zoom >= 1 ? 1 : Math.ceil(((isSized ? 1 : DENSITY_SQUARE) / zoom) * (1 - 1e-12));
  const [cols, rows] = [Math.ceil(window.width / scale), Math.ceil(window.height / scale)];
  if (scale > 1) zoom = isSized ? zoomIn(room, { ...needs, window: rect(0, 0, cols, rows) }, columns) : DENSITY_SQUARE;
  const wholeCell = Math.min(Math.floor(zoom), isSized ? Infinity : needs.largestCell);
  const cell = options.cell ?? (isSized && zoom < SMALLEST_SHAPED_CELL ? zoom : wholeCell);

  const board = { width: Math.round(cols * cell), height: Math.round(rows * cell) };
  const trim = trimOf(needs, columns);
  const used = { width: columns * board.width + trim.width, height: trim.rows * board.height + trim.height };
  const margins = !isSized && !options.cell && options.pad !== 0 && needs.boards === 1 && cell < 6 ? 2 * MARGIN : 0;
  const width = options.width ?? Math.max(used.width + margins, needs.hasLegend ? LEGEND_WIDTH : 0);
  const height = options.height ?? used.height + margins;
  checkSide(Math.max(width, height));
  const gap = needs.boards > 1 ? STRIP_GAP : 0;
  const [left, top] = [gap + ((width - used.width) >> 1), gap + ((height - used.height) >> 1)];
  const rowPitch = board.height + (needs.hasCaptions ? CAPTION_HEIGHT + gap / 2 : gap);
  return {
    width,
    height,
    scale,
    cell,
    boardAt: (index) =>
      rect(
        left + (index % columns) * (board.width + gap),
        top + Math.floor(index / columns) * rowPitch,
        board.width,
        board.height,
      ),
    legendTop: top + trim.rows * rowPitch,
  };
}
