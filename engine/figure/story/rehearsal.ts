// Plays a take without drawing it, to learn where its cells are and what it costs.
import type { Budget } from '../../base/budget.ts';
import { EVERYWHERE, intersection, lcm, moved, ORIGIN, padded, type Rect, union } from '../../base/geometry.ts';
import { TileSet } from '../../cells/tile-set.ts';
import { wholeCellsOf } from '../boxes.ts';
import { distanceAfter } from '../camera.ts';
import type { Velocity } from '../figure.ts';
import type { Moment, Playhead } from '../playhead.ts';
import { generationsOf, type Schedule } from '../run.ts';
import { withinWork } from '../within-work.ts';
import type { Reaction } from './story.ts';
import { Tally } from './tally.ts';

/** Of the work left. Playing it again to draw it takes as much, and drawing the rest. */
const REHEARSAL_SHARE = 0.25;
/** Ships are let go this many cells beyond a reaction's start and ash. */
const ROOM_TO_LEAVE = 24;
/** The usual oscillators come round in this many generations, and the usual ships get clear of where they were. */
const ASH_PERIOD = 60;

/** In a window of more cells than this, all cells are taken to be in view. */
const LARGEST_TALLY = 2 ** 24;

/** Where to look. It is as the camera sees it at the first frame. */
export interface Outlook {
  readonly drift: Velocity | undefined;
  /** Cells outside it are left out. */
  readonly limit: Rect | undefined;
}

export interface Rehearsal {
  /** For each frame that there was work for, the box of its cells as the camera sees them. */
  readonly boxes: readonly (Rect | null)[];
  /** The mean of a frame's cells, and of the work of reaching it. */
  readonly population: number;
  readonly work: number;
}

/** The box and the number of the cells in `window`, or of all. */
function measure({ cells }: Moment, window: Rect | undefined, budget: Budget): { box: Rect | null; count: number } {
  if (!window || window.width * window.height > LARGEST_TALLY)
    return { box: cells.bounds(budget), count: Number(cells.population(budget)) };
  const tally = new Tally();
  cells.scanWords(window, budget, (x, y, word) => tally.add(x, y, word));
  return tally;
}

export function rehearse(start: Playhead, take: Schedule, { drift, limit }: Outlook, budget: Budget): Rehearsal {
  const boxes: (Rect | null)[] = [];
  const spentBefore = budget.spent;
  let cells = 0;
  const see = (moment: Moment): void => {
    const pan = drift ? distanceAfter(drift, moment.generation - take.first) : ORIGIN;
    const window = limit && wholeCellsOf(moved(limit, pan.x, pan.y));
    const { box, count } = measure(moment, window, budget);
    cells += count;
    boxes.push(box && wholeCellsOf(moved(box, -pan.x, -pan.y)));
  };
  const work = budget.left * REHEARSAL_SHARE;
  budget.temporarily(() => {
    const moments = start.play(generationsOf(take), budget)[Symbol.iterator]();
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
  const kept = new Tally();
  after.scanWords(EVERYWHERE, budget, (x, y, word) => kept.add(x, y, word & before.wordAt(x, y)));
  return kept.box;
}

/** `whole`, the box of a reaction, less the long way that ships fly before its last embers go out. */
export function withoutEscapes(whole: Rect, first: Rect, start: Playhead, reaction: Reaction, budget: Budget): Rect {
  const growth = Math.max(whole.width - first.width, whole.height - first.height);
  if (reaction.leaves === 'nothing' || growth <= 2 * ROOM_TO_LEAVE) return whole;
  const ash = withinWork(budget.left * REHEARSAL_SHARE, budget, () => boxOfAsh(start, reaction, budget));
  return (ash && intersection(whole, padded(union(first, ash), ROOM_TO_LEAVE))) ?? whole;
}
