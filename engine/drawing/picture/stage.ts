// Settles all that is the same in every frame of a picture: its layout, its type sizes and its kind of camera.
import type { Budget } from '../../base/budget.ts';
import { clamp, type Rect, type Size } from '../../base/geometry.ts';
import * as PRICES from '../../base/prices/drawing.ts';
import type { FigureOptions } from '../../figure/figure.ts';
import type { Film, FrameLoad } from '../../figure/film.ts';
import type { World } from '../../seeds/world.ts';
import type { LookOptions, Style } from '../look.ts';
import { RULER_HEIGHT, rulerWidth } from '../parts/rulers.ts';
import { PHONE_COLUMN, SMALLEST_TEXT } from '../text.ts';
import { type Lattice, SQUARES } from '../viewport.ts';
import { Captions, type Count, type Setting } from './captions.ts';
import { affordableRoom } from './cost.ts';
import { croppedFraming, type Framing, framingOf } from './framing.ts';
import { type Layout, layOut } from './layout.ts';
import { legendHeight, legendWidth } from './legend.ts';
import { checkGifPixels } from './limits.ts';
import type { Animation, PictureFormat } from './picture.ts';
import { COLUMN, LARGEST_BOARD_CELL, type Needs, type SizeOptions } from './sizing.ts';

const TEXT_SIZE = 13;
const LARGEST_TEXT = 20;
/** Captions grow with their board, by a pixel for this many. */
const WIDTH_PER_TEXT_PIXEL = 44;
/** A lesson of default size can still be read when it is shrunk to a phone's column. */
const LESSON_WIDTH = Math.floor((PHONE_COLUMN * LARGEST_TEXT) / SMALLEST_TEXT);
const STRIP_WIDTH = 720;
/** What is allowed for in the captions of a run, whose populations are not known in advance. */
const LIKELY_POPULATION = 999n;
const LONG_STRIP = 12;

type CellSizes = Pick<Needs, 'largestCell' | 'goodCell' | 'leastCell'>;
const BOARD_CELLS: CellSizes = { largestCell: LARGEST_BOARD_CELL, goodCell: 12, leastCell: 0 };
const STRIP_CELLS: CellSizes = { largestCell: 24, goodCell: 12, leastCell: 0 };
const LONG_STRIP_CELLS: CellSizes = { largestCell: 24, goodCell: 7, leastCell: 0 };
const TOUR_CELLS: CellSizes = { largestCell: 24, goodCell: 4, leastCell: 0 };
const CHANGE_CELLS: CellSizes = { largestCell: 36, goodCell: 24, leastCell: 0 };
const COUNT_CELLS: CellSizes = { ...CHANGE_CELLS, leastCell: 16 };

export interface PictureOptions extends LookOptions, SizeOptions, Pick<FigureOptions, 'view' | 'tour' | 'callouts'> {
  readonly label?: string | undefined;
}

interface Brief {
  readonly film: Film;
  readonly world: World;
  readonly style: Style;
  readonly options: PictureOptions;
  readonly format: PictureFormat;
  /** Known if there is only one shot. */
  readonly population: bigint | undefined;
}

export interface Stage {
  readonly film: Film;
  readonly layout: Layout;
  readonly lattice: Lattice;
  /** The cells that may be drawn, if there is an end to them. */
  readonly limit: Rect | null;
  /** Of a camera that is still. */
  readonly framing: Framing;
  readonly camera: Animation['camera'];
  readonly hasGutter: boolean;
  readonly captions: Setting;
  /** Of the legend's text, if there is one. */
  readonly legendSize: number | undefined;
}

function boardsOf({ isAnimated, shots }: Film): number {
  return isAnimated ? 1 : shots.length;
}

/** A rule with steppers of its own has no lesson. */
function teaches({ style, world }: Brief, extra: 'neighbors' | 'changes'): boolean {
  return style.show.includes(extra) && world.rule.phases.length > 0;
}

function isLesson(brief: Brief): boolean {
  return teaches(brief, 'neighbors') || teaches(brief, 'changes');
}

function cellSizesOf(brief: Brief): CellSizes {
  const boards = boardsOf(brief.film);
  if (isLesson(brief)) return teaches(brief, 'neighbors') ? COUNT_CELLS : CHANGE_CELLS;
  if (boards === 1) return BOARD_CELLS;
  if (brief.options.tour) return TOUR_CELLS;
  return boards > LONG_STRIP ? LONG_STRIP_CELLS : STRIP_CELLS;
}

/** What a film's frames hold, going by its first. */
function guessedLoad({ film }: Brief, budget: Budget): FrameLoad {
  const [{ cells }] = film.frames();
  const population = Number(budget.temporarily(() => cells.population(budget)));
  return { window: film.window, population, work: population * PRICES.gatherCell, pans: film.motion !== 'still' };
}

function roomOf(brief: Brief, budget: Budget): Size {
  const { film, format } = brief;
  if (boardsOf(film) > 1) return { ...COLUMN, width: isLesson(brief) ? LESSON_WIDTH : STRIP_WIDTH };
  if (format !== 'gif') return COLUMN;
  return affordableRoom(film.load ?? guessedLoad(brief, budget), brief.options, film.shots.length, budget.left);
}

function gutterOf({ film, style }: Brief): Size {
  if (!style.show.includes('coordinates')) return { width: 0, height: 0 };
  const top = Math.min(...film.shots.map(({ camera }) => camera.y));
  const bottom = Math.max(...film.shots.map(({ camera }) => camera.y + camera.height));
  return { width: rulerWidth(top, bottom), height: RULER_HEIGHT };
}

/** The count that is widest to write, if counts are written at all. */
function longestCount({ film, style, population }: Brief): Count | undefined {
  const generation = Math.max(...film.shots.map((shot) => shot.generation));
  if (style.show.includes('caption')) return { generation, population: population ?? LIKELY_POPULATION };
  return boardsOf(film) > 1 ? { generation } : undefined;
}

function textSizeOf(brief: Brief, slotWidth: number, pictureWidth: number): number {
  const { width, height, cell } = brief.options;
  const mayBeShrunk = isLesson(brief) && !width && !height && !cell;
  const wanted = mayBeShrunk ? (SMALLEST_TEXT * pictureWidth) / PHONE_COLUMN : slotWidth / WIDTH_PER_TEXT_PIXEL;
  return clamp(Math.ceil(wanted), TEXT_SIZE, LARGEST_TEXT);
}

function cameraOf({ film }: Brief): Animation['camera'] {
  if (film.motion === 'still' || !film.isAnimated) return 'still';
  return film.glides ? 'glides' : 'steps';
}

export function stageOf(brief: Brief, budget: Budget): Stage {
  const { film, world, style, options, format } = brief;
  const { lattice = SQUARES } = style;
  const isFitted = !options.view && !options.tour && !world.board && !world.cols && !world.rows;
  const isCropped = lattice !== SQUARES && isFitted && film.motion === 'still' && !options.callouts;
  const framing = isCropped ? croppedFraming(film, lattice, options.pad ?? 1, budget) : framingOf(film.window, lattice);
  const captions = new Captions(film.shots, longestCount(brief));
  // A legend that would take most of a given height is left out.
  const hasLegend =
    teaches(brief, 'changes') && (options.height ?? Infinity) >= 2 * legendHeight(options.width ?? Infinity, TEXT_SIZE);
  const needs: Needs = {
    ...cellSizesOf(brief),
    extent: framing.extent,
    lattice,
    boards: boardsOf(film),
    gutter: gutterOf(brief),
    leastSlot: Math.min(options.width ?? Infinity, captions.leastWidth(TEXT_SIZE + 1)),
    room: roomOf(brief, budget),
  };
  const layout = layOut(options, needs, {
    leastWidth: hasLegend ? legendWidth(TEXT_SIZE) : 0,
    heightsAt(slotWidth, pictureWidth) {
      budget.spend(captions.characters * PRICES.measureCharacter);
      const size = textSizeOf(brief, slotWidth, pictureWidth);
      return { band: captions.setIn(slotWidth, size).height, legend: hasLegend ? legendHeight(pictureWidth, size) : 0 };
    },
  });
  if (format === 'gif') checkGifPixels(layout.width * layout.height * film.shots.length);
  const size = textSizeOf(brief, layout.slotWidth, layout.width);
  return {
    film,
    layout,
    lattice,
    framing,
    limit: film.motion === 'still' && !isCropped ? film.window : world.board,
    camera: cameraOf(brief),
    hasGutter: needs.gutter.height > 0,
    captions: captions.setIn(layout.slotWidth, size),
    legendSize: hasLegend ? size : undefined,
  };
}
