import { type Point, type Rect, rect, union } from '../base/geometry.ts';
import type { Callout } from './figure.ts';

export function calloutsAt(callouts: readonly Callout[], generation: number): Callout[] {
  return callouts.filter(({ gens }) => !gens || (generation >= gens.first && generation <= gens.last));
}

/** The smallest window of whole cells that holds `box`. */
export function wholeCellsOf({ x, y, width, height }: Rect): Rect {
  const left = Math.floor(x);
  const top = Math.floor(y);
  return rect(left, top, Math.ceil(x + width) - left, Math.ceil(y + height) - top);
}

function boxOfCallout(callout: Callout): Rect {
  const cellAt = ({ x, y }: Point): Rect => rect(x, y, 1, 1);
  if (callout.kind === 'box') return callout.box;
  return callout.kind === 'text' ? cellAt(callout.at) : union(cellAt(callout.from), cellAt(callout.to));
}

/** The cells that callouts point at or enclose. Their text is measured in pixels, and is not counted. */
export function boxOfCallouts(callouts: readonly Callout[]): Rect | null {
  let whole: Rect | null = null;
  for (const callout of callouts) whole = union(wholeCellsOf(boxOfCallout(callout)), whole);
  return whole;
}
