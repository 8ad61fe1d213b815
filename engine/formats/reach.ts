// How far from the origin a seed may lie.
import { LifeError } from '../base/errors.ts';
import type { Rect } from '../base/geometry.ts';
import { MAX_COORDINATE } from '../base/limits.ts';

export function tooFar(): LifeError {
  return new LifeError('too-large', 'A seed must lie within 10^15 cells of the origin. Move it nearer.');
}

export function checkPosition(x: number, y: number): void {
  if (!(Math.max(Math.abs(x), Math.abs(y)) <= MAX_COORDINATE)) throw tooFar();
}

export function checkWithinReach({ x, y, width, height }: Rect): void {
  checkPosition(x, y);
  checkPosition(x + width - 1, y + height - 1);
}
