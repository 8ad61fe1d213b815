// Loops of guns, puffers and rakes. Their cells never all come round, so a window on them must be shown to.
import type { Budget } from '../../base/budget.ts';
import { intersection, lcm, moved, ORIGIN, padded, type Rect, union } from '../../base/geometry.ts';
import { MAX_PICTURE_FRAMES } from '../../base/limits.ts';
import { distanceAfter } from '../camera.ts';
import type { Velocity } from '../figure.ts';
import type { Moment, Playhead } from '../playhead.ts';
import { findCycle, isAlikeAt, type Track, trackOf } from './laps.ts';
import type { Likeness } from './likeness.ts';
import { LARGEST_SNAPSHOT } from './snapshot.ts';
import type { Loop, Source } from './story.ts';

/** The share of an engine's cells that must come back. The rest may be sparks, or the start of its wake. */
export const ENGINE_SHARE = 0.75;
/** How much of a gun's stream is shown, and of a puffer's wake, in cells. */
const STREAM_LENGTH = 14;
const WAKE_LENGTH = 36;
/** The generations that a glider, the slowest of the usual ships, takes to cross a cell. */
const GLIDER_PACE = 4;
/** After so many laps without the source's cells, what was taken for a source is not one. */
const MOST_LAPS_UNSEEN = 4;

/** Cells that were seen to come back after `period` generations, moved if there is a `drift`. */
export interface Suspect {
  readonly likeness: Likeness;
  readonly period: number;
  readonly drift?: Velocity | undefined;
}

export function sourceOf({ likeness, drift }: Suspect, pad: number): Source {
  const around = padded(likeness.box, Math.max(pad, STREAM_LENGTH));
  if (!drift) return { generation: likeness.generation, reach: around };
  const { x, y } = drift.displacement;
  const ahead = Math.max(Math.abs(x), Math.abs(y));
  const length = Math.max(WAKE_LENGTH, 2 * ahead);
  const behind = moved(around, Math.round((-x * length) / ahead), Math.round((-y * length) / ahead));
  return { generation: likeness.generation, reach: union(around, behind) };
}

export function isSeenIn({ likeness, drift }: Suspect, { generation, cells }: Moment, budget: Budget): boolean {
  const offset = drift ? distanceAfter(drift, generation - likeness.generation) : ORIGIN;
  return likeness.shareIn(cells, offset, budget) >= (drift ? ENGINE_SHARE : 1);
}

/** The source's window, with all that could be drawn from beyond it: a part of a cell, and neighbours. */
function watched(start: Playhead, source: Source, view: Rect | undefined): Source {
  const { board, rule } = start.simulation.world;
  const reach = padded(union(source.reach, view ?? null), rule.range + 1);
  return { ...source, reach: (board && intersection(reach, board)) ?? reach };
}

/**
 * A window can repeat while something outside is on its way to spoil it: two streams that cross, or a fuse.
 * So it must still be the same once a glider could have crossed it twice, and the rest must have grown steadily.
 */
function lasts(start: Playhead, { first, period, drift }: Loop, track: Track, budget: Budget): boolean {
  const { width, height } = track(first);
  const lap = lcm(period, GLIDER_PACE);
  const crossing = lap * Math.ceil((GLIDER_PACE * Math.max(width, height)) / lap);
  const populations: bigint[] = [];
  function* counted(): Generator<Moment> {
    for (const moment of start.play([first, first + period, first + crossing, first + 2 * crossing], budget)) {
      populations.push(moment.cells.population(budget));
      yield moment;
    }
  }
  if (!isAlikeAt(counted(), track, budget)) return false;
  const [before, , between, after] = populations;
  // A wake may burn unevenly far behind its engine, but there must be one.
  return drift ? after > between && between > before : after - between === between - before;
}

/** The loop that a suspect enters while it is still there to be seen, if it does. `start` is at its likeness. */
export function loopOfSource(
  start: Playhead,
  suspect: Suspect,
  source: Source,
  view: Rect | undefined,
  budget: Budget,
): Loop | undefined {
  const { period: step, drift } = suspect;
  const track = trackOf(watched(start, source, view), drift);
  const { width, height } = track(start.generation);
  if (width * height > LARGEST_SNAPSHOT) return undefined;
  const patience = Math.max(MAX_PICTURE_FRAMES, GLIDER_PACE * (width + height));
  let lastSeen = start.generation;
  const cycle = findCycle(start, track, { step, count: Math.ceil(patience / step) + 2 }, budget, (moment) => {
    if (isSeenIn(suspect, moment, budget)) lastSeen = moment.generation;
    return moment.generation - lastSeen <= MOST_LAPS_UNSEEN * step;
  });
  if (!cycle || cycle.period === 1 || cycle.period >= MAX_PICTURE_FRAMES || lastSeen < cycle.first) return undefined;
  const loop: Loop = { kind: 'loop', ...cycle, drift, source };
  return lasts(start, loop, track, budget) ? loop : undefined;
}

/** Whether a source's loop, found earlier in its life, still closes from where `start` is. */
export function closesFrom(
  start: Playhead,
  { period, drift }: Loop,
  source: Source,
  view: Rect | undefined,
  budget: Budget,
): boolean {
  const moments = start.play([start.generation, start.generation + period], budget);
  return isAlikeAt(moments, trackOf(watched(start, source, view), drift), budget);
}
