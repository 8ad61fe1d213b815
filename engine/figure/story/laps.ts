// Watches a window that may travel, a lap at a time, for a picture that it has shown before.
import type { Budget } from '../../base/budget.ts';
import { moved, type Rect } from '../../base/geometry.ts';
import { distanceAfter } from '../camera.ts';
import type { Moment, Playhead } from '../playhead.ts';
import { generationsOf } from '../run.ts';
import { Snapshot } from './snapshot.ts';
import type { Source } from './story.ts';

/** A window at any generation, in whole cells. */
export type Track = (generation: number) => Rect;

export interface Cycle {
  readonly first: number;
  readonly period: number;
}

export function trackOf({ generation: from, reach, drift }: Source): Track {
  return (generation) => {
    if (!drift) return reach;
    const { x, y } = distanceAfter(drift, generation - from);
    return moved(reach, Math.floor(x), Math.floor(y));
  };
}

/** The first cycle that the window seems to enter within `laps` laps. It gives up when `goesOn` says so. */
export function findCycle(
  start: Playhead,
  track: Track,
  laps: { readonly step: number; readonly count: number },
  budget: Budget,
  goesOn: (moment: Moment) => boolean = () => true,
): Cycle | undefined {
  const seenAt = new Map<number, number>();
  for (const moment of start.play(generationsOf({ ...laps, first: start.generation }), budget)) {
    const { generation } = moment;
    if (!goesOn(moment)) return undefined;
    const hash = budget.temporarily(() => new Snapshot(moment, track(generation), budget).hash);
    const first = seenAt.get(hash);
    if (first !== undefined) return { first, period: generation - first };
    seenAt.set(hash, generation);
  }
  return undefined;
}

/** Whether the window shows the very same at each of `moments`. */
export function isAlikeAt(moments: Iterable<Moment>, track: Track, budget: Budget): boolean {
  let first: Snapshot | undefined;
  for (const moment of moments) {
    const snapshot = new Snapshot(moment, track(moment.generation), budget);
    first ??= snapshot;
    if (!snapshot.equals(first)) return false;
  }
  return true;
}
