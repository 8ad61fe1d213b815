// B3/S23, B2/S34H and B13/S012V: rules that count eight, six or four neighbours.
import { countBits } from '../../cells/bits.ts';
import { countingTransition } from '../counting.ts';
import { NEIGHBOURS } from '../patches.ts';
import { LIFE, type Neighbourhood } from '../rule.ts';
import { MIDDLE } from '../transition.ts';
import { twoStateRule } from './b0.ts';
import type { Family, Refuse } from './family.ts';
import { halvesOf } from './halves.ts';

const LATTICES: Readonly<Record<string, Neighbourhood>> = { '': 'moore', h: 'hexagonal', v: 'von-neumann' };

/** Refuses a count that a cell with this many neighbours can't have. */
export function checkCount(count: number, neighbours: number, refuse: Refuse): void {
  if (count > neighbours) refuse(`The count ${count} is too high, since a cell has ${neighbours} neighbours.`);
}

function maskOf(digits: string, neighbours: number, refuse: Refuse): number {
  let mask = 0;
  for (const count of [...digits].map(Number)) {
    checkCount(count, neighbours, refuse);
    // Most likely something else has run into the rule.
    if ((mask >> count) & 1) refuse(`The count ${count} is given twice.`);
    mask |= 1 << count;
  }
  return mask;
}

export const readTotalistic: Family = (text, refuse) => {
  const halves = halvesOf(text);
  if (!halves || /\D/.test(halves.birth + halves.survival)) return null;
  const neighbourhood = LATTICES[halves.lattice];
  const neighbours = NEIGHBOURS[neighbourhood];
  const birth = maskOf(halves.birth, countBits(neighbours), refuse);
  const survival = maskOf(halves.survival, countBits(neighbours), refuse);
  const inOrder = (digits: string): string => [...digits].sort().join('');
  const spelled = `B${inOrder(halves.birth)}/S${inOrder(halves.survival)}${halves.lattice.toUpperCase()}`;
  // The commonest rules need no table.
  if (neighbourhood === 'moore' && !(birth & 1))
    return spelled === LIFE.text ? LIFE : { ...LIFE, text: spelled, phases: [countingTransition({ birth, survival })] };
  const next = (patch: number): number => ((patch & MIDDLE ? survival : birth) >> countBits(patch & neighbours)) & 1;
  return twoStateRule(spelled, neighbourhood, next);
};
