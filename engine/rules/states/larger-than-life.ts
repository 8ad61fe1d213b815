// Larger than Life: R5,C0,M1,S34..58,B34..45,NM, or Kellie Evans's range, birth and survival, 5,34,45,34,58.
import { grouped } from '../../base/wording.ts';
import type { Family, Refuse } from '../families/family.ts';
import { type CountRange, halfWidth, type LargerTransition, MOST_STATES } from './transitions.ts';

const LONGEST_RANGE = 500;
const MCELL = /^r(\d+),c(\d+),m(\d+),s(\d+)\.\.(\d+),b(\d+)\.\.(\d+),n([a-z])$/;
const EVANS = /^(\d+),(\d+),(\d+),(\d+),(\d+)$/;
const SHAPES: Readonly<Record<string, LargerTransition['shape'] | undefined>> = {
  m: 'square',
  n: 'diamond',
  c: 'circle',
};

function cellsWithin(shape: LargerTransition['shape'], range: number): number {
  let cells = 0;
  for (let dy = -range; dy <= range; dy++) cells += 2 * halfWidth(shape, range, dy) + 1;
  return cells;
}

function checkCounts(letter: string, { least, most }: CountRange, counted: number, refuse: Refuse): void {
  if (least > most) refuse(`${letter}${least}..${most} must have its lower count first.`);
  if (most > counted) refuse(`${letter} goes up to ${most}, but only ${grouped(counted)} cells are counted.`);
}

export const readLargerThanLife: Family = (text, refuse) => {
  const spelled = text.toLowerCase().replace(/\s/g, '');
  const match = MCELL.exec(spelled.replace(EVANS, 'r$1,c0,m1,s$4..$5,b$2..$3,nm'));
  if (!match) return /^r\d+,c\d+,m/.test(spelled) ? refuse('It should look like R5,C0,M1,S34..58,B34..45,NM.') : null;
  const [range, givenStates, middle, ...limits] = match.slice(1, -1).map(Number);
  const letter = match[8];
  const shape = SHAPES[letter];
  if (range < 1 || range > LONGEST_RANGE) refuse(`R, the range, goes from 1 to ${LONGEST_RANGE}.`);
  if (givenStates > MOST_STATES) refuse(`C, the number of states, goes up to ${MOST_STATES}.`);
  if (middle > 1) refuse('M is 1 if a cell counts itself, and else 0.');
  if (!shape) return refuse('N is followed by M for a square, N for a diamond or C for a circle.');
  const survival = { least: limits[0], most: limits[1] };
  const birth = { least: limits[2], most: limits[3] };
  const counted = cellsWithin(shape, range) - 1 + middle;
  checkCounts('S', survival, counted, refuse);
  checkCounts('B', birth, counted, refuse);
  const counts = `S${survival.least}..${survival.most},B${birth.least}..${birth.most}`;
  return {
    text: `R${range},C${givenStates > 2 ? givenStates : 0},M${middle},${counts},N${letter.toUpperCase()}`,
    states: Math.max(2, givenStates),
    range,
    neighbourhood: shape === 'diamond' ? 'von-neumann' : 'moore',
    phases: [],
    stateTransition: { kind: 'larger', shape, countsItself: middle === 1, birth, survival },
  };
};
