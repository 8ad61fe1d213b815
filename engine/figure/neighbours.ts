import type { Point } from '../base/geometry.ts';
import type { Neighbourhood, Rule } from '../rules/rule.ts';
import { halfWidth } from '../rules/states/transitions.ts';

/** Whether a cell looks at the one (x, y) away, for the eight around it. */
const LOOKS_AT: Readonly<Record<Neighbourhood, (x: number, y: number) => boolean>> = {
  moore: () => true,
  hexagonal: (x, y) => x * y >= 0,
  'von-neumann': (x, y) => x * y === 0,
  'row-above': (_x, y) => y === -1,
};

/** Where the cells that a cell looks at are, from itself. */
export function neighboursUnder({ neighbourhood, range, stateTransition }: Rule): Point[] {
  const looksAt = (x: number, y: number): boolean =>
    stateTransition?.kind === 'larger'
      ? Math.abs(x) <= halfWidth(stateTransition.shape, range, y)
      : LOOKS_AT[neighbourhood](x, y);
  const offsets: Point[] = [];
  for (let y = -range; y <= range; y++)
    for (let x = -range; x <= range; x++) if ((x || y) && looksAt(x, y)) offsets.push({ x, y });
  return offsets;
}
