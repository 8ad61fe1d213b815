// MAP and base64: a bit for every arrangement of a cell and its neighbours, so any rule at all.
import { quoted } from '../../base/wording.ts';
import { NEIGHBOURS } from '../patches.ts';
import type { Neighbourhood } from '../rule.ts';
import { MIDDLE } from '../transition.ts';
import { twoStateRule } from './b0.ts';
import type { Family } from './family.ts';

const BY_LENGTH: Readonly<Record<number, Neighbourhood | undefined>> = {
  6: 'von-neumann',
  22: 'hexagonal',
  86: 'moore',
};
const PATCH_CELLS = 9;

/** The patch's place in the map: its cells in `seen` as binary digits, in reading order. */
function indexOf(patch: number, seen: number): number {
  let index = 0;
  for (let bit = 0; bit < PATCH_CELLS; bit++) if ((seen >> bit) & 1) index = 2 * index + ((patch >> bit) & 1);
  return index;
}

export const readMap: Family = (text, refuse) => {
  // In a URL, a + arrives as a space.
  const digits = /^map(.{5,}?)=*$/i.exec(text)?.[1].replaceAll(' ', '+');
  if (!digits) return null;
  const stray = /[^A-Za-z\d+/]/u.exec(digits)?.[0];
  if (stray) return refuse(`After MAP comes base64, which has no ${quoted(stray)}.`);
  const neighbourhood = BY_LENGTH[digits.length];
  if (!neighbourhood) return refuse(`After MAP come 86, 22 or 6 characters of base64, and this has ${digits.length}.`);
  const bytes = atob(digits);
  const next = (patch: number): number => {
    const index = indexOf(patch, NEIGHBOURS[neighbourhood] | MIDDLE);
    return (bytes.charCodeAt(index >> 3) >> (7 - (index & 7))) & 1;
  };
  return twoStateRule(`MAP${btoa(bytes).replaceAll('=', '')}`, neighbourhood, next);
};
