// Plays a take without drawing it, to learn where its cells are and what it costs.
import type { Budget } from '../../base/budget.ts';
import { EVERYWHERE, intersection, lcm, moved, ORIGIN, padded, type Rect, rect, union } from '../../base/geometry.ts';
import { Bitmap } from '../../cells/bitmap.ts';
import { lowestBit } from '../../cells/bits.ts';
import { countCells } from '../../cells/listing.ts';
import { TileSet } from '../../cells/tile-set.ts';
import { wholeCellsOf } from '../boxes.ts';
import { distanceAfter } from '../camera.ts';
import type { Velocity } from '../figure.ts';
import type { Moment, Playhead } from '../playhead.ts';
import { generationsOf, type Schedule } from '../run.ts';
import { withinWork } from '../within-work.ts';
import { LARGEST_SNAPSHOT } from './snapshot.ts';
import type { Reaction } from './story.ts';

/** Of the work left. Playing it again to draw it takes as much, and drawing the rest. */
const REHEARSAL_SHARE = 0.25;
/** Ships are let go this many cells beyond a reaction's start and ash. */
const ROOM_TO_LEAVE = 24;
/** The usual oscillators come round in this many generations, and the usual ships get clear of where they were. */
const ASH_PERIOD = 60;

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

function boxWithin({ cells }: Moment, window: Rect, budget: Budget): Rect | null {
  if (window.width * window.height > LARGEST_SNAPSHOT) return intersection(window, cells.bounds(budget) ?? window);
  const box = Bitmap.of(cells, window, budget).bounds(budget);
  return box && moved(box, window.x, window.y);
}

export function rehearse(start: Playhead, take: Schedule, { drift, limit }: Outlook, budget: Budget): Rehearsal {
  const boxes: (Rect | null)[] = [];
  const spentBefore = budget.spent;
  let cells = 0;
  const see = (moment: Moment): void => {
    const pan = drift ? distanceAfter(drift, moment.generation - take.first) : ORIGIN;
    const window = limit && wholeCellsOf(moved(limit, pan.x, pan.y));
    const box = window ? boxWithin(moment, window, budget) : moment.cells.bounds(budget);
    cells += window ? countCells(moment.cells, window, budget) : Number(moment.cells.population(budget));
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
  let box: Rect | null = null;
  after.scanWords(EVERYWHERE, budget, (x, y, word) => {
    const kept = word & before.wordAt(x, y);
    const left = lowestBit(kept);
    if (kept) box = union(rect(x + left, y, 32 - Math.clz32(kept) - left, 1), box);
  });
  return box;
}

/** `whole`, the box of a reaction, less the long way that ships fly before its last embers go out. */
export function withoutEscapes(whole: Rect, first: Rect, start: Playhead, reaction: Reaction, budget: Budget): Rect {
  const growth = Math.max(whole.width - first.width, whole.height - first.height);
  if (reaction.leaves === 'nothing' || growth <= 2 * ROOM_TO_LEAVE) return whole;
  const ash = withinWork(budget.left * REHEARSAL_SHARE, budget, () => boxOfAsh(start, reaction, budget));
  return (ash && intersection(whole, padded(union(first, ash), ROOM_TO_LEAVE))) ?? whole;
}
