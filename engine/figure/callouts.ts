import { type Point, type Rect, rect, union } from '../base/geometry.ts';
import { unionOf, wholeCellsOf } from './boxes.ts';
import type { Callout } from './figure.ts';

export function calloutsAt(callouts: readonly Callout[], generation: number): Callout[] {
  return callouts.filter(({ gens }) => !gens || (generation >= gens.first && generation <= gens.last));
}

function boxOfCallout(callout: Callout): Rect {
  const cellAt = ({ x, y }: Point): Rect => rect(x, y, 1, 1);
  if (callout.kind === 'box') return callout.box;
  return callout.kind === 'text' ? cellAt(callout.at) : union(cellAt(callout.from), cellAt(callout.to));
}

/** The cells that callouts point at or enclose. Their text is measured in pixels, and is not counted. */
export function boxOfCallouts(callouts: readonly Callout[]): Rect | null {
  return unionOf(callouts.map((callout) => wholeCellsOf(boxOfCallout(callout))));
}
