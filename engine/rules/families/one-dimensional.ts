// W30: Wolfram's elementary rules. Cells never die, and each is born by the three above it, so a row's history piles up.
import { MIDDLE } from '../transition.ts';
import { twoStateRule } from './b0.ts';
import type { Family } from './family.ts';

const HIGHEST = 255;

export const readOneDimensional: Family = (text, refuse) => {
  const digits = /^(?:w|rule)[ -]?(\d+)$/i.exec(text)?.[1];
  if (!digits) return null;
  const code = Number(digits);
  if (code > HIGHEST) refuse('A one-dimensional rule has an even number from 0 to 254.');
  // An odd rule fills the endless row at once, and no background of the whole plane stands for that.
  if (code % 2) return null;
  // The code's bits are numbered with the west cell as the highest digit.
  const bitFor = (patch: number): number => ((patch & 1) << 2) | (patch & 2) | ((patch >> 2) & 1);
  return twoStateRule(`W${code}`, 'row-above', (patch) => (patch & MIDDLE ? 1 : (code >> bitFor(patch)) & 1));
};
