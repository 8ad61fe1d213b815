// Loops of guns, puffers and rakes. Their cells never all come round, so a window on them must be shown to.
import type { Budget } from '../../base/budget.ts';
import { intersection, lcm, moved, padded, type Rect, union } from '../../base/geometry.ts';
import { MAX_PICTURE_FRAMES } from '../../base/limits.ts';
import { rhythmOf } from '../../rules/rule.ts';
import type { Velocity } from '../figure.ts';
import type { Moment, Playhead } from '../playhead.ts';
import { type Cycle, findCycle, isAlikeAt, type Track, trackOf } from './laps.ts';
import { LARGEST_SNAPSHOT, Snapshot } from './snapshot.ts';
import type { Loop, Source } from './story.ts';

/** How much of a gun's stream is shown, and of a puffer's wake, in cells. */
const STREAM_LENGTH = 14;
const WAKE_LENGTH = 36;
/** The generations that a glider, the slowest of the usual ships, takes to cross a cell. */
const GLIDER_PACE = 4;
/** After so many laps without the source's cells, what was taken for a source is not one. */
const MOST_LAPS_UNSEEN = 4;

/** What may be a source: something that is seen again every `period` generations. */
export interface Suspect {
  readonly source: Source;
  readonly period: number;
  isSeenIn(moment: Moment): boolean;
}

/** The source that is in `box` at `generation`. */
export function sourceAt(box: Rect, generation: number, drift: Velocity | undefined, pad: number): Source {
  const around = padded(box, Math.max(pad, STREAM_LENGTH));
  if (!drift) return { generation, reach: around };
  const { x, y } = drift.displacement;
  const ahead = Math.max(Math.abs(x), Math.abs(y));
  const behind = moved(around, Math.round((-x * WAKE_LENGTH) / ahead), Math.round((-y * WAKE_LENGTH) / ahead));
  return { generation, reach: union(around, behind), drift };
}

/** The source's window and the author's, with all that could be drawn from beyond: a part of a cell, and neighbours. */
function watched(start: Playhead, source: Source, view: Rect | undefined): Track {
  const { board, rule } = start.simulation.world;
  const reach = padded(union(source.reach, view ?? null), rule.range + 1);
  return trackOf({ ...source, reach: (board && intersection(reach, board)) ?? reach });
}

/**
 * How many cells a cycle gains, if it lasts. A window can repeat while something outside is on its way to spoil it,
 * such as two streams that cross, or a fuse. So it must be the same once a glider could have crossed it twice.
 */
function gainsOf(start: Playhead, { first, period }: Cycle, track: Track, budget: Budget): bigint[] | undefined {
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
  if (!isAlikeAt(counted(), track, budget)) return undefined;
  const [before, , between, after] = populations;
  return [between - before, after - between];
}

/** A gun watched in laps of 3 that has a period of 4 seems to have one of 12. */
function leastPeriod(start: Playhead, { first, period }: Cycle, lap: number, track: Track, budget: Budget): number {
  if (period === lap) return period;
  const rhythm = rhythmOf(start.simulation.world.rule);
  const divisors = Array.from({ length: period }, (_, length) => length).filter(
    (length) => period % length === 0 && length % rhythm === 0,
  );
  const [picture, ...later] = Array.from(
    start.play(
      [0, ...divisors].map((length) => first + length),
      budget,
    ),
    (moment) => new Snapshot(moment, track(first), budget),
  );
  return divisors[later.findIndex((other) => other.equals(picture))] ?? period;
}

/** The loop that a suspect enters from `start` on, while it is still there to be seen, if it does. */
export function loopOfSource(
  start: Playhead,
  suspect: Suspect,
  view: Rect | undefined,
  budget: Budget,
): Loop | undefined {
  const { source, period: lap } = suspect;
  const track = watched(start, source, view);
  const { width, height } = track(start.generation);
  if (width * height > LARGEST_SNAPSHOT) return undefined;
  const patience = Math.max(MAX_PICTURE_FRAMES, GLIDER_PACE * (width + height));
  let lastSeen = start.generation;
  const cycle = findCycle(start, track, { step: lap, count: Math.ceil(patience / lap) + 2 }, budget, (moment) => {
    if (suspect.isSeenIn(moment)) lastSeen = moment.generation;
    return moment.generation - lastSeen <= MOST_LAPS_UNSEEN * lap;
  });
  if (!cycle || cycle.period >= MAX_PICTURE_FRAMES || lastSeen < cycle.first) return undefined;
  const [early, late] = gainsOf(start, cycle, track, budget) ?? [];
  if (early === undefined) return undefined;
  const { drift } = source;
  // A wake may burn unevenly far behind its engine, but there must be one.
  if (drift) return early > 0 && late > 0 ? { kind: 'loop', ...cycle, drift, source } : undefined;
  // With no gain it is an oscillator: one from the start, which needs no window, or a gun whose stream is eaten.
  if (early !== late || (!early && cycle.first === start.generation)) return undefined;
  const period = leastPeriod(start, cycle, lap, track, budget);
  return period > 1 ? { kind: 'loop', first: cycle.first, period, source } : undefined;
}

/** Whether a source's loop, found earlier in its life, still closes from where `start` is. */
export function closesFrom(
  start: Playhead,
  period: number,
  source: Source,
  view: Rect | undefined,
  budget: Budget,
): boolean {
  const moments = start.play([start.generation, start.generation + period], budget);
  return isAlikeAt(moments, watched(start, source, view), budget);
}
