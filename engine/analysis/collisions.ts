import type { Budget } from '../base/budget.ts';
import { lcm, moved, type Point, type Rect, union } from '../base/geometry.ts';
import { REACH } from './clusters.ts';
import type { Placed } from './isolation.ts';
import { boxOf, type Cycle, isMoving } from './shapes.ts';

/** A box that holds an object for ever, if it is moved at `velocity` cells a generation. */
interface Track {
  readonly box: Rect;
  readonly velocity: Point;
  readonly cycle: Cycle;
}

function trackOf({ cycle, place }: Placed): Track {
  const { phases, displacement } = cycle;
  const velocity = { x: displacement.x / phases.length, y: displacement.y / phases.length };
  const boxes = phases.map((cells, age) => moved(boxOf(cells), place.x - age * velocity.x, place.y - age * velocity.y));
  return { box: boxes.reduce(union), velocity, cycle };
}

/** When two moving intervals are within reach, with half a cell to spare for rounding. */
function timesWithinReach(
  start: number,
  length: number,
  otherStart: number,
  otherLength: number,
  speed: number,
): number[] {
  const [least, most] = [otherStart - start - length - REACH + 0.5, otherStart + otherLength - start + REACH - 0.5];
  if (speed === 0) return least <= 0 && most >= 0 ? [-Infinity, Infinity] : [Infinity, -Infinity];
  return speed > 0 ? [least / speed, most / speed] : [most / speed, least / speed];
}

/**
 * The first generation, from now, in which two objects might touch; Infinity if none ever can.
 * They are known not to for the first `checked` generations.
 */
export function firstPossibleCollision(objects: readonly Placed[], checked: number, budget: Budget): number {
  const tracks = objects.map(trackOf);
  let first = Infinity;
  for (const a of tracks) {
    // Things that stay put have been seen in every phase, and never within reach.
    if (!isMoving(a.cycle)) continue;
    budget.spend(tracks.length * 100);
    for (const b of tracks) {
      const [dx, dy] = [a.velocity.x - b.velocity.x, a.velocity.y - b.velocity.y];
      const hasBeenSeenWhole = !dx && !dy && lcm(a.cycle.phases.length, b.cycle.phases.length) <= checked;
      if (a === b || hasBeenSeenWhole) continue;
      const across = timesWithinReach(a.box.x, a.box.width, b.box.x, b.box.width, dx);
      const down = timesWithinReach(a.box.y, a.box.height, b.box.y, b.box.height, dy);
      const from = Math.max(checked, across[0], down[0]);
      if (from <= Math.min(across[1], down[1]) && from < Infinity) first = Math.min(first, from);
    }
  }
  return first;
}
