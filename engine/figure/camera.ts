// How a figure's camera gets from one window to another.
import { moved, type Point, type Rect, rect } from '../base/geometry.ts';
import type { Velocity } from './figure.ts';

export function isSameWindow(a: Rect | undefined, b: Rect | undefined): boolean {
  return a?.x === b?.x && a?.y === b?.y && a?.width === b?.width && a?.height === b?.height;
}

/** Starts and ends at rest. */
function eased(progress: number): number {
  return progress * progress * (3 - 2 * progress);
}

/**
 * The window `progress` of the way from one to the other. Its size changes by equal factors, which the eye takes for a
 * steady zoom, and each edge moves in step with the size, so what both windows hold never leaves the picture.
 */
export function windowBetween(from: Rect, to: Rect, progress: number): Rect {
  if (progress <= 0) return from;
  if (progress >= 1) return to;
  const share = eased(progress);
  const areaRatio = (to.width * to.height) / (from.width * from.height);
  const zoom = Math.sqrt(areaRatio);
  const along = Math.abs(zoom - 1) < 1e-6 ? share : (zoom ** share - 1) / (zoom - 1);
  const mix = (side: keyof Rect): number => from[side] + (to[side] - from[side]) * along;
  return rect(mix('x'), mix('y'), mix('width'), mix('height'));
}

export function distanceAfter({ displacement, period }: Velocity, generations: number): Point {
  return { x: (displacement.x * generations) / period, y: (displacement.y * generations) / period };
}

export function drifted(window: Rect, velocity: Velocity, generations: number): Rect {
  const { x, y } = distanceAfter(velocity, generations);
  return moved(window, x, y);
}
