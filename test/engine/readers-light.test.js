// The widget's small readers may give up, but may never disagree with the full one.
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { Budget } from '../../engine/base/budget.ts';
import { listCells } from '../../engine/cells/listing.ts';
import { readCleanRle } from '../../engine/formats/clean-rle.ts';
import { LIFE } from '../../engine/rules/rule.ts';
import { findCommonName } from '../../engine/seeds/common-names.ts';
import { joinParts } from '../../engine/seeds/layout.ts';
import { readPattern } from '../../engine/seeds/read.ts';
import { simpleParts } from '../../engine/seeds/simple-parts.ts';
import { stepOnPlane } from '../../engine/universe/simulation.ts';
import { hostileText } from '../fuzz/seeds.js';

function outcomeOf(read) {
  const budget = new Budget(2e7);
  try {
    const pattern = read(budget);
    if (!pattern) return undefined;
    const listed = (layer) => ({ ...layer, cells: listCells(layer.cells, budget) });
    return { ...listed(pattern), universe: pattern.universe?.rule, parts: pattern.parts?.map(listed) };
  } catch (error) {
    return error.code === 'over-budget' ? error.code : error.message;
  }
}

const fullReading = (text) => outcomeOf((budget) => readPattern(text, { budget, options: {}, step: stepOnPlane }));

function agreesWithFullReader(read) {
  return (text) => {
    const light = outcomeOf((budget) => read(text, budget));
    if (light !== undefined) expect(light).toEqual(fullReading(text));
  };
}

const textsOf = (...pieces) => fc.array(fc.constantFrom(...pieces), { maxLength: 9 }).map((chosen) => chosen.join(''));

test.each([
  'bo/2bo/3o',
  '3o',
  'bo$2bo$3o!',
  '\n    x = 3, y = 3\n    bo$2bo$\n    3o!\n  ',
  '#CXRLE Pos=-7,12\r\n#N Glider\r\n#O André\r\nx = 3, y = 3, rule = B3/S23\r\nbo$2bo$3o!\r\n#C [[ ZOOM 8 ]]',
])('%j needs no other reader', (text) => {
  expect(outcomeOf((budget) => readCleanRle(text, budget))).toEqual(fullReading(text));
});

test('clean RLE reads as the full reader reads it', () => {
  const comments = ['#C x = 9, y = 1\n', '#O\n', '#N é\n', '#CXRLE Pos=1,2\n', '#C [[ Z 2 ]]\n', '#C [code]\\n\n'];
  const headers = ['x = 3, y = 2\n', 'x=0,y=0,rule=b3/s23\n', 'x = 1, y = 1, rule = Life\n'];
  const texts = textsOf(...'bbooo0123$/! \t\n\n', '\r\n', ...comments, ...headers);
  fc.assert(fc.property(fc.oneof({ weight: 9, arbitrary: texts }, hostileText), agreesWithFullReader(readCleanRle)), {
    seed: 1970,
    numRuns: 4000,
  });
});

test.each(['glider', 'Gosper Glider Gun', 'gun', 'r-pentomino'])('%s is a common name', (name) => {
  expect(outcomeOf((budget) => findCommonName(name, budget))).toEqual(fullReading(name));
});

function readLayout(text, budget) {
  const parts = simpleParts(text);
  const seeds = parts?.map(({ seed }) => (findCommonName(seed, budget) ?? readCleanRle(seed, budget))?.cells);
  return seeds?.every(Boolean) ? joinParts(parts, seeds, { rule: LIFE, step: stepOnPlane, budget }) : undefined;
}

test('a layout of names and share forms needs no other reader', () => {
  const text = 'gosper-gun; eater@41,27\n  bo/2bo/3o@60,0,flip-x,gen8,crimson\n';
  expect(outcomeOf((budget) => readLayout(text, budget))).toEqual(fullReading(text));
});

test('a simple layout reads as the full reader reads it', () => {
  const texts = textsOf(
    'glider',
    'eater',
    'bo/3o',
    'o$o',
    '3o',
    '@1,2',
    '@1,2',
    '@-1,0,r90',
    ',red',
    ',gen1',
    ';',
    ';',
    '\n',
    ' ',
  );
  fc.assert(fc.property(texts, agreesWithFullReader(readLayout)), { seed: 1970, numRuns: 3000 });
});
