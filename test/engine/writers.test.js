import fc from 'fast-check';
import { expect, test } from 'vitest';
import { Budget } from '../../engine/base/budget.ts';
import { ByteWriter } from '../../engine/base/byte-writer.ts';
import { listCells } from '../../engine/cells/listing.ts';
import { STRIP_ROWS, writeStrips } from '../../engine/formats/apgcode.ts';
import { writeMacrocell } from '../../engine/formats/macrocell-writer.ts';
import { writePlaintext } from '../../engine/formats/plaintext.ts';
import { writeRle, writeShareForm } from '../../engine/formats/rle-writer.ts';
import { GameOfLife } from '../../engine/index.ts';
import { readWorld } from '../../engine/seeds/read.ts';

const budget = new Budget();
const RUNS = { seed: 1970, numRuns: 300 };

function written(write) {
  const out = new ByteWriter(budget);
  write(out);
  return out.toString();
}

function stripsOf(cells, box) {
  const columns = [];
  const { width = 0, height = 0 } = box ?? {};
  for (const [x, y] of listCells(cells, budget))
    columns[Math.floor((y - box.y) / STRIP_ROWS) * width + x - box.x] |= 1 << ((y - box.y) % STRIP_ROWS);
  return { columns, width, count: Math.ceil(height / STRIP_ROWS) };
}

const essenceOf = ({ cells, rule, topology }) => ({
  cells: listCells(cells, budget),
  rule: rule.text,
  board: topology.suffix,
});
const lists = (side) => fc.array(fc.tuple(fc.nat(side), fc.nat(side)), { maxLength: 40, size: 'max' });
const anyCells = fc.oneof(lists(1), lists(4), lists(90));
const rule = fc.constantFrom('B3/S23', 'B36/S23', 'B2/S');
const planes = (reach) =>
  fc
    .tuple(anyCells, fc.integer({ min: -reach, max: reach }), rule)
    .map(([cells, shift, name]) => ({ cells: cells.map(([x, y]) => [x + shift, y - shift]), rule: name }));
const sides = fc.integer({ min: 91, max: 99 });
const boards = fc.record({ cells: anyCells, rule, edges: fc.constantFrom('wrap', 'solid'), cols: sides, rows: sides });

test.each([
  ['RLE', writeRle, 2e9],
  ['macrocell', writeMacrocell, 9e14],
])('%s keeps the cells, their place, the rule and the board', (_, write, reach) => {
  const keeps = (seed) => {
    const world = readWorld(seed, {}, budget);
    const text = written((out) => write(world, world.cells, out, budget));
    expect(essenceOf(readWorld(text, {}, budget))).toEqual(essenceOf(world));
  };
  fc.assert(fc.property(fc.oneof(planes(50), planes(reach), boards), keeps), RUNS);
});

test.each([
  ['the share form', (cells, box) => written((out) => writeShareForm(cells, box, out, budget))],
  [
    'a .cells file',
    (cells, box) =>
      written((out) => writePlaintext(cells, box ?? { x: 0, y: 0, width: 1, height: 1 }, {}, out, budget)),
  ],
  ['an apgcode', (cells, box) => `xs${cells.population(budget)}_${writeStrips(stripsOf(cells, box))}`],
])('%s keeps the shape', (_, write) => {
  const keeps = (list) => {
    const { cells } = readWorld({ cells: list }, {}, budget);
    const box = cells.bounds(budget);
    expect(new GameOfLife(write(cells, box)).cells()).toEqual(
      listCells(cells, budget).map(([x, y]) => [x - box.x, y - box.y]),
    );
  };
  fc.assert(fc.property(anyCells, keeps), RUNS);
});

test("a file's name, author and comments survive", () => {
  const world = readWorld('!Name: Café\n!Author: A. N.\n!First.\n!  Indented, with a #.\nOO', {}, budget);
  const text = written((out) => writeRle(world, world.cells, out, budget));
  expect(text).toBe(
    '#CXRLE Pos=0,0\n#N Café\n#O A. N.\n#C First.\n#C  Indented, with a #.\nx = 2, y = 1, rule = B3/S23\n2o!\n',
  );
  expect(readWorld(text, {}, budget).credits).toEqual(world.credits);
});

test("RLE refuses what Golly's numbers can't hold", () => {
  const world = readWorld({ cells: [[2 ** 31, 0]] }, {}, budget);
  expect(() => written((out) => writeRle(world, world.cells, out, budget))).toThrow('/mc');
});
