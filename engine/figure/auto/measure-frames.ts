// Steps through an animation's frames without drawing them, to learn where their cells are and what they cost.
import { type Budget, withinWork } from '../../base/budget.ts';
import { EVERYWHERE, intersection, lcm, moved, ORIGIN, padded, type Rect, rect, union } from '../../base/geometry.ts';
import { bitLength, countBits, lowestBit } from '../../cells/bits.ts';
import { TileSet } from '../../cells/tile-set.ts';
import { wholeCellsOf } from '../boxes.ts';
import { distanceAfter } from '../camera.ts';
import type { Velocity } from '../figure.ts';
import type { Moment, Playhead } from '../playhead.ts';
import { generationsOf, type Schedule } from '../run.ts';
import type { Reaction } from './behaviour.ts';

/** The share of the work left that measuring may use. Stepping again for the drawing takes as much. */
const MEASURING_SHARE = 0.25;
/** Ships are let go this many cells beyond a reaction's start and ash. */
const ROOM_TO_LEAVE = 24;
/** The usual oscillators come round in this many generations, and the usual ships get clear of where they were. */
const ASH_PERIOD = 60;

/** In a window of more cells than this, all cells are taken to be in view. */
const LARGEST_SCANNED_WINDOW = 2 ** 24;

/** How the camera travels, and the most that it may see. */
export interface CameraPath {
  readonly drift: Velocity | undefined;
  /** Cells outside this window, which is the first frame's and travels with the camera, are left out. */
  readonly limit: Rect | undefined;
}

/** What was learned by stepping through frames. */
export interface FrameMeasurements {
  /** For each frame that there was work for, the box of its cells as the camera sees them. */
  readonly boxes: readonly (Rect | null)[];
  /** The mean number of cells in a frame. */
  readonly population: number;
  /** The mean work of reaching a frame. */
  readonly work: number;
}

/** Adds up the number and the box of the cells in some words. */
class CellBounds {
  count = 0;
  #left = Infinity;
  #top = Infinity;
  #right = -Infinity;
  #bottom = -Infinity;

  get box(): Rect | null {
    return this.count ? rect(this.#left, this.#top, this.#right - this.#left, this.#bottom - this.#top) : null;
  }

  /** Bit 0 of `word` is the cell at (x, y). */
  add(x: number, y: number, word: number): void {
    if (!word) return;
    this.count += countBits(word);
    this.#left = Math.min(this.#left, x + lowestBit(word));
    this.#right = Math.max(this.#right, x + bitLength(word));
    this.#top = Math.min(this.#top, y);
    this.#bottom = Math.max(this.#bottom, y + 1);
  }
}

/** The box and the number of the cells in `window`, or of all. */
function measure({ cells }: Moment, window: Rect | undefined, budget: Budget): { box: Rect | null; count: number } {
  if (!window || window.width * window.height > LARGEST_SCANNED_WINDOW)
    return { box: cells.bounds(budget), count: Number(cells.population(budget)) };
  const bounds = new CellBounds();
  cells.scanWords(window, budget, (x, y, word) => bounds.add(x, y, word));
  return bounds;
}

/** Measures as many of `frames` as a share of the budget allows, and always the first. */
export function measureFrames(
  start: Playhead,
  frames: Schedule,
  { drift, limit }: CameraPath,
  budget: Budget,
): FrameMeasurements {
  const boxes: (Rect | null)[] = [];
  const spentBefore = budget.spent;
  let cells = 0;
  const see = (moment: Moment): void => {
    const pan = drift ? distanceAfter(drift, moment.generation - frames.first) : ORIGIN;
    const window = limit && wholeCellsOf(moved(limit, pan.x, pan.y));
    const { box, count } = measure(moment, window, budget);
    cells += count;
    boxes.push(box && wholeCellsOf(moved(box, -pan.x, -pan.y)));
  };
  const work = budget.left * MEASURING_SHARE;
  budget.temporarily(() => {
    const moments = start.play(generationsOf(frames), budget)[Symbol.iterator]();
    // The first frame is needed whatever it costs.
    budget.temporarily(() => see(moments.next().value));
    withinWork(work, budget, () => {
      for (const moment of moments) budget.temporarily(() => see(moment));
    });
  });
  return { boxes, population: cells / boxes.length, work: (budget.spent - spentBefore) / boxes.length };
}

/** The box of the cells that stay put after a reaction. */
function boxOfAsh(start: Playhead, { end, period }: Reaction, budget: Budget): Rect | null {
  const [before, after] = Array.from(start.play([end, end + lcm(period, ASH_PERIOD)], budget), ({ cells }) =>
    TileSet.from(cells, budget),
  );
  const kept = new CellBounds();
  after.scanWords(EVERYWHERE, budget, (x, y, word) => kept.add(x, y, word & before.wordAt(x, y)));
  return kept.box;
}

/** `whole`, the box of a reaction, less the long way that ships fly before it ends. */
export function withoutEscapes(whole: Rect, first: Rect, start: Playhead, reaction: Reaction, budget: Budget): Rect {
  const growth = Math.max(whole.width - first.width, whole.height - first.height);
  if (reaction.leaves === 'nothing' || growth <= 2 * ROOM_TO_LEAVE) return whole;
  const ash = withinWork(budget.left * MEASURING_SHARE, budget, () => boxOfAsh(start, reaction, budget));
  return (ash && intersection(whole, padded(union(first, ash), ROOM_TO_LEAVE))) ?? whole;
}
