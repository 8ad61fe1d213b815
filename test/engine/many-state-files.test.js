import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { Budget } from '../../engine/base/budget.ts';
import { ByteWriter } from '../../engine/base/byte-writer.ts';
import { writeMacrocell } from '../../engine/formats/macrocell-writer.ts';
import { writePlaintext, writeText } from '../../engine/formats/plaintext.ts';
import { writeRle, writeShareForm } from '../../engine/formats/rle-writer.ts';
import { errorOf, statesOf, worldOf } from './seed-checks.js';

const budget = new Budget();
const MANY = '23/3/256';
const TABLE = '@RULE Still\n@TABLE\nn_states:3\nneighborhood:Moore\nsymmetries:none\n1,1,1,1,1,1,1,1,1,2';

function written(write) {
  const out = new ByteWriter(budget);
  write(out);
  return out.toString();
}

const rowOf = (cells) => statesOf(cells).map(([, , state]) => state);

test.each([
  ['RLE', 'x = 3, y = 1, rule = /2/4\nABC!'],
  ['RLE on one line', 'x = 3, y = 1, rule = /2/4 ABC!'],
  ['RLE under a rule line', 'rule = /2/4\nABC!'],
  ['a share form', 'ABC/', '/2/4'],
  ['letters alone', 'ABC', '/2/4'],
  ['a matrix', '[[1,2,3]]', '/2/4'],
  ['a grid from /json', { rule: '/2/4', grid: [[1, 2, 3]] }],
  ['a cell list', '{"rule":"/2/4","cells":[[0,0],[1,0],[2,0],[3,0]],"states":[1,2,3,0]}'],
  ['MCell', '#MCell 4.00\n#GAME Generations\n#RULE /2/4\n#L ABC'],
  ['MCell with a name for Golly', '#MCell 4.00\n#GOLLY WireWorld\n#RULE 1,0,0\n#L ABC'],
  ['macrocell', '[M2]\n#R /2/4\n1 1 2 0 0\n1 3 0 0 0\n2 1 2 0 0'],
])('%s has states', (_, seed, rule) => expect(rowOf(worldOf(seed, { rule }).cells)).toEqual([1, 2, 3]));

test.each([
  ['x = 3, y = 1\nXpAyO!', [24, 25, 255]],
  ['#MCell 4.00\n#L XaAjO', [24, 25, 255]],
  ['pI/', [33]],
  ['.O/X*', [1, 1, 1]],
  ['.O./..O', [1, 1]],
  ['x = 2, y = 1, rule = B3/S23\nBOO!', [1, 1]],
])('%j under a rule of 256 states', (seed, states) => {
  expect(rowOf(worldOf(seed, { rule: MANY }).cells)).toEqual(states);
});

test.each(['x = 1, y = 1\nD!', '[M2]\n1 4 0 0 0', '[[4,0,0]]', '{"cells":[[0,0]],"states":[4]}', '#MCell\n#L D'])(
  '%j has a state that the rule lacks',
  (seed) =>
    expect(errorOf(seed, { rule: '/2/4' })).toMatchObject({ code: 'bad-pattern', message: expect.stringMatching(/4/) }),
);

test.each([
  'x = 6, y = 1, rule = LifeHistory\nABCDEF!',
  '[M2]\n#R LifeHistory\n1 1 2 3 4\n1 5 6 0 0\n2 1 0 2 0',
  'rule = LifeHistory\nABCDEF!',
  '#MCell 4.20\n#GOLLY LifeHistory\n#L ABCDEF',
])('%j keeps its marks beside its live cells', (seed) => {
  const { rule, cells, marks } = worldOf(seed);
  expect([rule.text, rowOf(cells), rowOf(marks)]).toEqual(['B3/S23', [1, 1, 1], [1, 2, 3, 4, 5, 6]]);
});

test('marks beyond the board are left out', () => {
  expect(rowOf(worldOf('#CXRLE Pos=-2,0\nx = 5, y = 1, rule = LifeHistory:T3,0\nFBADF!').marks)).toEqual([2, 1, 4]);
});

describe('a table after the pattern', () => {
  test.each(['x = 2, y = 1, rule = Still\nAB!', 'AB!', '[[1,2]]', 'A/@0,0;B/@1,0', '[M2]\n#R Still\n1 1 2 0 0'])(
    'is the rule of %j',
    (seed) => {
      const { rule, cells } = worldOf(`${seed}\n${TABLE}`);
      expect([rule.text, rowOf(cells)]).toEqual(['Still', [1, 2]]);
    },
  );

  test('may instead stand above a header that names it', () => {
    expect(rowOf(worldOf(`${TABLE}\n\nx = 2, y = 1, rule = Still\nAB!`).cells)).toEqual([1, 2]);
    expect(worldOf(`${TABLE}\n\nx = 1, y = 1\no!`).rule.text).toBe('B3/S23');
  });

  test("has its faults placed by the file's lines", () => {
    expect(errorOf(`AB!\n\n${TABLE},7`)).toMatchObject({ line: 8 });
  });

  test('is only a remark under a header that names another rule', () => {
    expect(worldOf('x = 1, y = 1, rule = B3/S23\no!\n@RULE Broken\n@TABLE').rule.text).toBe('B3/S23');
  });
});

describe('writing', () => {
  const state = fc.oneof(fc.constantFrom(1, 15, 24), fc.integer({ min: 1, max: 255 }));
  const lists = (side) => fc.array(fc.tuple(fc.nat(side), fc.nat(side), state), { maxLength: 12 });
  const seedOf = (list, edges) => ({
    cells: list.map(([x, y]) => [x, y]),
    states: list.map(([, , one]) => one),
    rule: MANY,
    edges,
  });
  const anyList = fc.oneof(lists(1), lists(12), lists(90));
  const RUNS = { seed: 1970, numRuns: 150 };

  test.each([
    ['RLE', writeRle],
    ['macrocell', writeMacrocell],
  ])('%s keeps the states, their place and the topology', (_, write) => {
    const essenceOf = ({ cells, rule, topology }) => [statesOf(cells), rule.text, topology.suffix];
    const keeps = (world) => {
      expect(essenceOf(worldOf(written((out) => write(world, world.cells, out, budget))))).toEqual(essenceOf(world));
    };
    const edges = fc.constantFrom('infinite', 'T91,0', 'P0,92', 'K92*+1,95', 'S91', 'T93+4,91', 'C91,92');
    fc.assert(
      fc.property(anyList, edges, (list, board) => keeps(worldOf(seedOf(list, board)))),
      RUNS,
    );
    keeps(worldOf(`x = 2, y = 1, rule = Still:T5,4\nAB!\n${TABLE}`));
  });

  test('the share form keeps the states', () => {
    const keeps = (list) => {
      const { cells, rule } = worldOf(seedOf(list));
      const box = cells.bounds(budget);
      const text = written((out) => writeShareForm(cells, box, out, budget, rule));
      const expected = statesOf(cells).map(([x, y, one]) => [x - box.x, y - box.y, one]);
      expect(statesOf(worldOf(text, { rule: MANY }).cells)).toEqual(expected);
    };
    fc.assert(fc.property(anyList, keeps), { ...RUNS, numRuns: 600 });
  });

  test("text is in RLE's letters", () => {
    const { cells, rule } = worldOf('A2B2/.pA', { rule: MANY });
    const view = { x: -1, y: -1, width: 5, height: 5 };
    expect(written((out) => writeText(cells, view, rule, out, budget))).toBe('.....\n.ABB.\n.....\n..pA..\n.....\n');
  });

  test('a .cells file keeps a rule of two states', () => {
    const { cells, frame, rule } = worldOf('glider', { rule: 'B2-a/S12' });
    expect(worldOf(written((out) => writePlaintext(cells, frame, {}, out, budget, rule))).rule.text).toBe('B2-a/S12');
  });
});
