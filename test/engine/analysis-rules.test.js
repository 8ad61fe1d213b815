// The analysis under other rules and topologies. The small ships and puffers here turned up in random soups.
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { analyze, GameOfLife } from '../../engine/index.ts';

const analysisOf = (seed, options) => analyze(new GameOfLife(seed, options));
const pictureOf = (game) => JSON.stringify([game.cells(), game.states()]);

test.each([
  ['glider', 'tlife', { kind: 'spaceship', period: 4, apgcode: 'xq4_153', name: null }],
  ['b2o$b2o$o2bo$4o!', 'B368/S245', { kind: 'puffer', period: 170, emits: [{ apgcode: 'xp2_ff', count: 1 }] }],
  ['b2o5bo$obo2bo2b2o$o5b2o2bo$3o7b2o$8bobo$8b2o!', 'B3/S23-a4i', { kind: 'puffer', displacement: { x: -30, y: 0 } }],
  [
    '2A$2B!',
    'brians-brain',
    { kind: 'spaceship', period: 1, displacement: { x: 0, y: -1 }, apgcode: null, census: null },
  ],
  ['2A$2B9$2B$2A!', 'brians-brain', { kind: 'settles', settlesAt: 0, population: 8, census: null }],
  ['.BA2C$C4.C$.4C!', 'wireworld', { kind: 'oscillator', period: 10, apgcode: null }],
  ['o!', 'W0', { kind: 'still-life', apgcode: null, census: null }],
  ['glider', 'B3/S23:T20,0', { kind: 'spaceship', period: 4, name: 'Glider' }],
  ['glider', 'B3/S23:P20,0', { kind: 'settles', census: [{ apgcode: 'xs4_33', count: 1 }] }],
  ['lwss', 'B3/S23:P0,12', { kind: 'spaceship', period: 4 }],
  ['glider', 'B3/S23:K20*,20', { kind: 'oscillator', period: 160, displacement: { x: 0, y: 0 }, apgcode: null }],
  ['gosper-gun', 'B3/S23:T0,200', { kind: 'undecided' }],
])('%s under %s', (seed, rule, expected) => {
  expect(analysisOf(seed, { rule, budget: 1e8 })).toMatchObject(expected);
});

test('a ship on a cylinder has not escaped what it can spiral into', () => {
  const withBlockAt = (x, y) => analysisOf(`glider@5,0;block@${x},${y}`, { rule: 'B3/S23:T20,0' });
  expect(withBlockAt(7, 1002)).toMatchObject({ kind: 'dies' });
  expect(withBlockAt(7, -1000)).toMatchObject({ kind: 'settles', settlesAt: 0, population: 9 });
});

test('a hexagonal object has one apgcode in all six directions', () => {
  const codeOf = (seed) => analysisOf(seed, { rule: 'B/S0123456H' }).apgcode;
  expect([codeOf('o$o$o!'), codeOf('o$bo$2bo!')]).toEqual([codeOf('3o!'), codeOf('3o!')]);
  expect(codeOf('2bo$bo$o!')).not.toBe(codeOf('3o!'));
});

const RULES = [
  'B36/S23',
  'tlife',
  'B2/S34H',
  'B03/S23',
  'B017/S01',
  'brians-brain',
  'star-wars',
  'R2,C0,M1,S6..10,B7..9,NM',
];
const BOARDS = ['', ':T14,0', ':P0,12', ':K10*,8', ':C9,9', ':S8', ':T11+3,9'];

test('under any rule and edges, a verdict holds far beyond where the analysis stopped', () => {
  const holds = (seed, rule, board, gen) => {
    const soup = new GameOfLife(seed, { cols: 5, rows: 5, density: 0.5 }).toGrid();
    const at = (generation) => new GameOfLife(soup, { rule: rule + board, gen: generation });
    const { kind, period, settlesAt, population, apgcode } = analysisOf(soup, { rule: rule + board, gen, budget: 1e7 });
    if (kind === 'undecided') return;
    expect(at(settlesAt).population).toBe(population);
    if (kind === 'dies' && settlesAt > gen) expect(at(settlesAt - 1).population).toBeGreaterThan(0);
    if (kind === 'settles') expect(at(settlesAt + 100 * period).population).toBe(population);
    if (kind === 'oscillator') expect(pictureOf(at(gen + period))).toBe(pictureOf(at(gen)));
    if (apgcode) expect(analysisOf(apgcode, { rule })).toMatchObject({ apgcode, period });
  };
  const anything = [fc.nat(), fc.constantFrom(...RULES), fc.constantFrom(...BOARDS), fc.constantFrom(0, 1, 41)];
  fc.assert(fc.property(...anything, holds), { seed: 1970, numRuns: 150 });
});

test('a glider that flies at a wall of a LifeHistory file is no spaceship', () => {
  expect(analysisOf('x = 30, y = 30, rule = LifeHistory\n.A$2.A$3A20$15.15F!').kind).toMatch(/dies|settles/);
});
