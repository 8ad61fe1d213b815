// Whether things that keep a steady course ever meet. Each answer errs towards "they might".
import type { Budget } from '../base/budget.ts';
import { moved, type Point, type Rect, rect, union } from '../base/geometry.ts';
import * as PRICES from '../base/prices/analysis.ts';
import type { Placed } from './objects.ts';

/** A box that holds something for ever, if it is moved at `velocity` cells a generation. */
export interface Track {
  readonly box: Rect;
  readonly velocity: Point;
}

/** Generations from now. There are none if `from` is after `until`. */
interface Interval {
  readonly from: number;
  readonly until: number;
}

const ALWAYS: Interval = { from: -Infinity, until: Infinity };
const NEVER: Interval = { from: Infinity, until: -Infinity };
const AXES: readonly Point[] = [
  { x: 1, y: 0 },
  { x: 0, y: 1 },
];
const TRACK_BYTES = 250;
/** Velocities are fractions with small denominators, so anything less than this is rounding. */
const ROUNDING = 1e-12;

export function difference(a: Point, b: Point): Point {
  return { x: a.x - b.x, y: a.y - b.y };
}

export function scaled({ x, y }: Point, factor: number): Point {
  return { x: x * factor, y: y * factor };
}

export function velocityOf(displacement: Point, period: number): Point {
  return { x: displacement.x / period, y: displacement.y / period };
}

/** The same track, `age` generations on or back. */
export function trackAfter({ box, velocity }: Track, age: number): Track {
  return { box: moved(box, age * velocity.x, age * velocity.y), velocity };
}

export function trackOf({ cycle: { phases, displacement }, x, y }: Placed, budget: Budget): Track {
  budget.hold(TRACK_BYTES);
  const velocity = velocityOf(displacement, phases.length);
  const boxes = phases.map((phase, age) => {
    budget.spend(PRICES.compareTracks + phase.size * PRICES.touchCell);
    return moved(phase.box, x - age * velocity.x, y - age * velocity.y);
  });
  return { box: boxes.reduce(union), velocity };
}

/** The moves of `a` that bring it within `reach` of `b`, with half a cell to spare for rounding. */
function meetingZone(a: Rect, b: Rect, reach: number): Rect {
  const margin = reach - 0.5;
  const width = a.width + b.width + 2 * margin;
  const height = a.height + b.height + 2 * margin;
  return rect(b.x - a.x - a.width - margin, b.y - a.y - a.height - margin, width, height);
}

function timesBetween(least: number, most: number, speed: number): Interval {
  if (speed === 0) return least <= 0 && most >= 0 ? ALWAYS : NEVER;
  return { from: Math.min(least / speed, most / speed), until: Math.max(least / speed, most / speed) };
}

export function timesWithinReach(a: Track, b: Track, reach: number): Interval {
  const zone = meetingZone(a.box, b.box, reach);
  const across = timesBetween(zone.x, zone.x + zone.width, a.velocity.x - b.velocity.x);
  const down = timesBetween(zone.y, zone.y + zone.height, a.velocity.y - b.velocity.y);
  const from = Math.max(across.from, down.from);
  const until = Math.min(across.until, down.until);
  return from <= until ? { from, until } : NEVER;
}

export function keepsPace(a: Track, b: Track): boolean {
  return a.velocity.x === b.velocity.x && a.velocity.y === b.velocity.y;
}

/**
 * Whether `a` can come within reach of `b` by any mix of the velocities in `drifts`. The places that it can get to
 * are a cone, and a cone misses a box only if a line along a side of one of them parts the two.
 */
export function canDriftInto(a: Rect, b: Rect, drifts: readonly Point[], reach: number): boolean {
  const zone = meetingZone(a, b, reach);
  const parts = ({ x, y }: Point): boolean => {
    const nearest = x * (x > 0 ? zone.x : zone.x + zone.width) + y * (y > 0 ? zone.y : zone.y + zone.height);
    return nearest > 0 && drifts.every((drift) => x * drift.x + y * drift.y <= ROUNDING);
  };
  const normals = [...AXES, ...drifts.map(({ x, y }) => ({ x: -y, y: x }))];
  return !normals.some((normal) => parts(normal) || parts(scaled(normal, -1)));
}
