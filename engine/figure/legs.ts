// A figure as a row of legs: the way from each stop to the next, and the stays between.
import type { Rect } from '../base/geometry.ts';
import { isSameWindow } from './camera.ts';
import type { Stop } from './figure.ts';

/** What a leg takes if no generation passes on it. */
const PAN_SECONDS = 1;
/** The most ticks in a second of a leg whose time is given. No screen or GIF shows more. */
const FASTEST_TICKING = 50;

/** A stop whose window is settled, unless the whole figure leaves the camera open. */
export interface Place {
  readonly generation: number;
  readonly window?: Rect | undefined;
  readonly caption?: string | undefined;
}

export interface Leg {
  readonly from: Place;
  readonly to: Place;
  readonly seconds: number;
  /** The equal parts that it is cut into. The generation changes only between them. */
  readonly ticks: number;
}

export interface Pace {
  readonly fps: number;
  readonly step: number;
}

export function stepsBetween(from: Place, to: Place, step: number): number {
  return Math.ceil(Math.abs(to.generation - from.generation) / step);
}

/** How long the way takes unless its stop says. */
export function secondsBetween(from: Place, to: Place, { fps, step }: Pace): number {
  return stepsBetween(from, to, step) / fps || PAN_SECONDS;
}

function stayAt(place: Place, seconds: number): Leg {
  return { from: place, to: place, seconds, ticks: 1 };
}

function wayBetween(from: Place, to: Place, seconds: number | undefined, pace: Pace): Leg {
  const steps = stepsBetween(from, to, pace.step);
  if (seconds === undefined) return { from, to, seconds: secondsBetween(from, to, pace), ticks: steps || 1 };
  const ticks = Math.min(steps, Math.round(seconds * Math.min(pace.fps, FASTEST_TICKING)));
  return { from, to, seconds, ticks: ticks || 1 };
}

/** The legs of a pass through `stops`. The last is the stay on the last frame, and none takes no time. */
export function legsThrough(stops: readonly Stop[], fitted: Rect | undefined, pace: Pace): Leg[] {
  const legs: Leg[] = [];
  let before: Place | undefined;
  for (const [index, stop] of stops.entries()) {
    const place = { ...stop, window: stop.window ?? before?.window ?? fitted };
    if (before) legs.push(wayBetween(before, place, stop.seconds, pace));
    const lastFrame = index === stops.length - 1 ? 1 / pace.fps : 0;
    legs.push(stayAt(place, (stop.hold ?? 0) + lastFrame));
    before = place;
  }
  return legs.filter((leg) => leg.seconds > 0);
}

export function generationAt({ from, to, ticks }: Leg, tick: number, step: number): number {
  const stepsInTick = stepsBetween(from, to, step) / ticks;
  // The allowance keeps rounding from making 9.999... of 10.
  const steps = Math.floor(tick * stepsInTick + 1e-9);
  return from.generation + Math.sign(to.generation - from.generation) * steps * step;
}

export function movesCamera({ from, to }: Leg): boolean {
  return !isSameWindow(from.window, to.window);
}
