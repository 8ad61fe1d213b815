// What the tests of universes share: random rules and soups, and holding a universe to the oracle.
import fc from 'fast-check';
import { expect } from 'vitest';
import { Budget } from '../../engine/base/budget.ts';
import { listCells } from '../../engine/cells/listing.ts';
import { TileSet } from '../../engine/cells/tile-set.ts';
import { NAMED_RULES } from '../../engine/rules/names.ts';
import { parseRule } from '../../engine/rules/rule-parser.ts';
import { readWorld } from '../../engine/seeds/read.ts';
import { stepOnPlane } from '../../engine/universe/simulation.ts';
import { boxOf, oracleRun } from './oracle.js';

export const RUNS = { seed: 1970, numRuns: 80 };
export const free = () => new Budget();
export const ruleOf = (text) => parseRule(text).rule;

export function tilesOf(list) {
  const tiles = new TileSet();
  for (const [x, y] of list) tiles.addWord(x, y, 1, free());
  return tiles;
}
export const seeded = (seed, options = {}) => readWorld(seed, options, free(), stepOnPlane).cells;
export const listOf = (universe) => listCells(universe.cells(free()), free());

export function advanced(universe, generations, budget = free()) {
  universe.advance(generations, budget);
  return universe;
}

export function expectCells(universe, expected) {
  const cells = universe.cells(free());
  expect(listCells(cells, free())).toEqual(expected);
  expect(cells.population(free())).toBe(BigInt(expected.length));
  expect(cells.bounds(free())).toEqual(boxOf(expected));
}

/** Advances `universe`, which starts as `cells`, by each of `counts`, and checks it after each. */
export function expectOracle(universe, cells, rule, counts, topology) {
  let expected = cells;
  for (const count of counts) {
    expected = oracleRun(expected, rule, count, topology, universe.age);
    expectCells(advanced(universe, count), expected);
  }
}

const counts = (most) => fc.subarray([...'012345678'].slice(0, most + 1)).map((digits) => digits.join(''));
const totalistic = (most, lattice) =>
  fc.tuple(counts(most), counts(most)).map(([birth, survival]) => `B${birth}/S${survival}${lattice}`);
const LETTERS = ['', 'ce', 'aceikn', 'aceijknqry', 'aceijknqrtwyz'];
const lettered = (count) =>
  fc
    .oneof(fc.constant([]), fc.subarray([...LETTERS[Math.min(count, 8 - count)]]))
    .map((letters) => count + letters.join(''));
const isotropicHalf = counts(8).chain((digits) =>
  fc.tuple(...[...digits].map(lettered)).map((parts) => parts.join('')),
);
export const isotropic = fc.tuple(isotropicHalf, isotropicHalf).map(([birth, survival]) => `B${birth}/S${survival}`);
const maps = fc
  .constantFrom(4, 16, 64)
  .chain((length) => fc.noBias(fc.uint8Array({ minLength: length, maxLength: length })))
  .map((bytes) => `MAP${Buffer.from(bytes).toString('base64')}`);

/** Every two-state family, with and without B0. */
export const rules = fc
  .oneof(
    fc.constant('life'),
    fc.constantFrom(...new Set(Object.values(NAMED_RULES))),
    totalistic(8, ''),
    fc.oneof(totalistic(6, 'H'), totalistic(4, 'V')),
    isotropic,
    maps,
    fc.nat(127).map((half) => `W${2 * half}`),
  )
  .map(ruleOf)
  .filter(({ phases }) => phases.length > 0);

export const soups = (cols, rows) =>
  fc
    .tuple(fc.nat(), fc.constantFrom(0.1, 0.4, 0.9))
    .map(([seed, density]) => listCells(seeded(seed, { cols, rows, density }), free()));

export const steps = fc.array(fc.integer({ min: 0, max: 9 }), { minLength: 1, maxLength: 4 });
