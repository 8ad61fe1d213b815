import fc from 'fast-check';
import { GameOfLife, LifeError } from '../../engine/index.ts';
import { GLIDERS } from '../engine/samples.js';

const FRAGMENTS = [
  ...'\n\r\t $!/#|;,.-+=:*[]{}"\'`bo0179xyXO\0é\ud800',
  '4294967296',
  '1'.repeat(17),
  '1e999',
  'x = ',
  'rule = ',
  ':T',
  '#P ',
  '[M2]',
  'xp2_',
  '```',
  '@1,2',
  ',gen3',
  'text:',
  '#L ',
  '(3, 4)',
  '[[ Z 1 ]]',
  '\n@RULE T\n@TABLE\n',
  'rule = /2/3\n',
  '🟩',
];
const edits = fc.array(fc.tuple(fc.nat(), fc.nat(6), fc.constantFrom('', ...FRAGMENTS)), {
  minLength: 1,
  maxLength: 5,
});

function mutated([text, changes]) {
  return changes.reduce((whole, [place, cut, insert]) => {
    const at = place % (whole.length + 1);
    return whole.slice(0, at) + insert + whole.slice(at + cut);
  }, text);
}

export const hostileText = fc.oneof(
  { weight: 6, arbitrary: fc.tuple(fc.constantFrom(...Object.values(GLIDERS)), edits).map(mutated) },
  fc.array(fc.constantFrom(...FRAGMENTS), { maxLength: 30 }).map((parts) => parts.join('')),
  fc.string({ unit: 'binary' }),
);

export const hostileSeeds = fc.oneof(
  { weight: 8, arbitrary: hostileText },
  fc
    .tuple(fc.constantFrom([], [0x1f, 0x8b, 8, 0], [0xff, 0xfe]), fc.uint8Array())
    .map(([start, rest]) => Uint8Array.from([...start, ...rest])),
  fc.jsonValue(),
);

/** Throws unless `seed` gives a sound game or a LifeError. */
export function readsOrRefuses(seed) {
  try {
    const { bounds, population } = new GameOfLife(seed, { budget: 2e7 }).advance(1);
    if (!Number.isFinite(population) || !Object.values(bounds ?? {}).every(Number.isSafeInteger))
      throw new Error('The game is unsound.');
  } catch (error) {
    if (!(error instanceof LifeError) || /undefined|NaN/.test(error.message.replace(/".*"/, ''))) throw error;
  }
}
