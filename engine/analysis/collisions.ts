import type { Budget } from '../base/budget.ts';
import * as PRICES from '../base/prices/analysis.ts';
import type { World } from '../seeds/world.ts';
import { isMove, reachOf } from './objects.ts';
import { keepsPace, type Track, timesWithinReach } from './tracks.ts';
import { alongTube } from './tubes.ts';

/**
 * The first generation, from `after` on, in which two tracks might touch; Infinity if none ever can. Two that keep
 * pace are the caller's to vouch for, by their indexes. Two that stay put are taken as vouched for.
 */
export function firstPossibleCollision(
  tracks: readonly Track[],
  { rule, topology }: World,
  after: number,
  areSafeCompanions: (a: number, b: number) => boolean,
  budget: Budget,
): number {
  const courses = tracks.map((track) => alongTube(track, topology));
  let first = Infinity;
  for (const [index, track] of tracks.entries()) {
    if (!isMove(track.velocity)) continue;
    budget.spend(tracks.length * PRICES.compareTracks);
    for (let other = 0; other < tracks.length; other++) {
      const { from, until } = timesWithinReach(courses[index], courses[other], reachOf(rule));
      if (until < after || other === index) continue;
      if (!keepsPace(track, tracks[other]) || !areSafeCompanions(index, other))
        first = Math.min(first, Math.max(after, from));
    }
  }
  return first;
}
