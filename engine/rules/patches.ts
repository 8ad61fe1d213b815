// A patch is 3 x 3 cells in nine bits: see `Transition.next`.
import type { Neighbourhood } from './rule.ts';

const PATCH_COUNT = 512;
export const FULL_PATCH = PATCH_COUNT - 1;
export const ALL_PATCHES: readonly number[] = Array.from({ length: PATCH_COUNT }, (_, patch) => patch);

/** The patch drawn as `o../.o./..o`. */
export function patchOf(picture: string): number {
  return [...picture.replaceAll('/', '')].reduce((patch, mark, bit) => patch | (Number(mark === 'o') << bit), 0);
}

/** The cells next to the middle one that are its neighbours. */
export const NEIGHBOURS: Readonly<Record<Neighbourhood, number>> = {
  moore: patchOf('ooo/o.o/ooo'),
  hexagonal: patchOf('oo./o.o/.oo'),
  'von-neumann': patchOf('.o./o.o/.o.'),
  'row-above': patchOf('ooo/.../...'),
};

// For each cell of the result, the cell that it comes from.
const QUARTER_TURN = [6, 3, 0, 7, 4, 1, 8, 5, 2];
const MIRROR = [2, 1, 0, 5, 4, 3, 8, 7, 6];

function rearranged(patch: number, sources: readonly number[]): number {
  return sources.reduce((result, source, bit) => result | (((patch >> source) & 1) << bit), 0);
}

/** The patch in each of its eight orientations. */
export function orientationsOf(patch: number): number[] {
  const turns = [patch];
  while (turns.length < 4) turns.push(rearranged(turns[turns.length - 1], QUARTER_TURN));
  return [...turns, ...turns.map((turned) => rearranged(turned, MIRROR))];
}
