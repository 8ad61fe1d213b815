import { describe, expect, test } from 'vitest';
import { analyzeSimulation } from '../../engine/analysis/analysis.ts';
import { LONGEST_OBJECT_PERIOD } from '../../engine/analysis/board-objects.ts';
import { findPlaces } from '../../engine/analysis/find/find.ts';
import { bodyLanesOf } from '../../engine/analysis/find/lanes.ts';
import { orientationsOf } from '../../engine/analysis/find/places.ts';
import { targetOf } from '../../engine/analysis/find/target.ts';
import { Trial } from '../../engine/analysis/find/trial.ts';
import { ObjectRecogniser } from '../../engine/analysis/objects.ts';
import { Budget } from '../../engine/base/budget.ts';
import { analyze, find, GameOfLife } from '../../engine/index.ts';
import { ORIENTATIONS } from '../../engine/seeds/turns.ts';
import { free, gameOf } from './films.js';

const outcomeOf = ({ kind, census, emits }) => JSON.stringify({ kind, census, emits });
const placeOf = ({ part }) => part.split('@')[1].split(',', 2).map(Number);
const cellsAt = (seed, gen, options) => new GameOfLife(seed, { ...options, gen }).cells().map(String);

/** The answer, once each of its results has been read as a seed and seen to do what it says. */
function found(seed, options, universe = {}) {
  const answer = find(new GameOfLife(seed, universe), { limit: 1000, ...options });
  const { budget, gen, ...same } = universe;
  for (const { part, seed: layout, ...analysis } of answer.results) {
    expect({ layout, ...analyze(new GameOfLife(layout, same)) }).toEqual({ layout, ...analysis });
    const apart = [...cellsAt(seed, gen, same), ...cellsAt(part, 0, same)];
    expect(cellsAt(layout, 0, same).sort()).toEqual(apart.sort());
  }
  return answer;
}

/** The outcomes of every offset within `radius` from which the part flies clear for `runUp` generations, and then hits. */
function bruteForce(seed, add, { radius, runUp, universe = {} }) {
  const { period } = analyze(new GameOfLife(add, universe));
  const seedRun = Array.from({ length: runUp + 1 }, (_, gen) => new GameOfLife(seed, { ...universe, gen }).cells());
  const late = 60;
  const seedLater = cellsAt(seed, late, universe);
  const outcomes = new Set();
  const shapes = new Set();
  for (const turn of ORIENTATIONS)
    for (let gen = 0; gen < period; gen++) {
      const modifiers = [...turn, `gen${gen}`].join(',');
      const run = (age) => new GameOfLife(`${add}@0,0,${modifiers}`, { ...universe, gen: age });
      const shape = run(0).toString({ pad: 0 });
      if (shapes.has(shape)) continue;
      shapes.add(shape);
      const partRun = seedRun.map((_, age) => run(age).cells());
      const partLater = run(late).cells();
      for (let y = -radius; y <= radius; y++)
        for (let x = -radius; x <= radius; x++) {
          const isNear = ([a, b], [c, d]) => Math.abs(a + x - c) <= 2 && Math.abs(b + y - d) <= 2;
          if (partRun.some((cells, age) => cells.some((one) => seedRun[age].some((other) => isNear(one, other)))))
            continue;
          const layout = `${seed};${add}@${x},${y},${modifiers}`;
          const apart = [...seedLater, ...partLater.map(([a, b]) => `${a + x},${b + y}`)];
          if (cellsAt(layout, late, universe).sort().join() !== apart.sort().join())
            outcomes.add(outcomeOf(analyze(new GameOfLife(layout, universe))));
        }
    }
  return [...outcomes].sort();
}

describe('all outcomes', () => {
  test('two gliders meet in the published 71 ways, of which 28 leave nothing', () => {
    const { game } = gameOf('glider');
    const target = targetOf(game, free);
    const parts = orientationsOf(
      game.cells(free),
      'glider',
      new ObjectRecogniser(game, LONGEST_OBJECT_PERIOD, free),
      free,
    );
    const collisions = new Map();
    for (const { contacts } of bodyLanesOf(parts, target, undefined, free)) {
      const trial = new Trial(contacts.at(-1), target, game.world, free);
      const analysis = analyzeSimulation(trial.start, free);
      if (trial.meets(analysis)) collisions.set(trial.collisionKey(), analysis);
    }
    const analyses = [...collisions.values()];
    expect({ all: analyses.length, dying: analyses.filter(({ kind }) => kind === 'dies').length }).toEqual({
      all: 71,
      dying: 28,
    });
    expect(found('glider', { add: 'glider' }).results.map(outcomeOf).sort()).toEqual(
      [...new Set(analyses.map(outcomeOf))].sort(),
    );
  });

  test.each([
    ['blinker', 'glider', { radius: 9, runUp: 8 }],
    ['lwss', 'boat', { radius: 12, runUp: 8 }],
    ['blinker', 'blinker', { radius: 6, runUp: 0 }],
    ['3o/bo', 'block', { radius: 10, runUp: 0 }],
    ['glider@0,0;block@8,8', 'block', { radius: 14, runUp: 0 }],
    ['block', 'glider', { radius: 9, runUp: 8, universe: { rule: 'B3/S2-i34q' } }],
  ])('of %s and %s are those that brute force finds: %j', (seed, add, search) => {
    const { results, complete } = found(seed, { add }, search.universe);
    expect({ complete, outcomes: results.map(outcomeOf).sort() }).toEqual({
      complete: true,
      outcomes: bruteForce(seed, add, search),
    });
  });

  test('a small budget gives what was found in time, and a limit does not', () => {
    const cut = found('glider', { add: 'glider' }, { budget: 1e7 });
    expect({ complete: cut.complete, hasSome: cut.results.length > 0 }).toEqual({ complete: false, hasSome: true });
    expect(found('block', { add: 'glider', limit: 1 })).toEqual({ results: [expect.anything()], complete: true });
  });
});

describe('leaves', () => {
  test.each([
    ['block', { Block: 1 }],
    ['block,block', { Block: 2 }],
    ['xp2_7, loaf', { Blinker: 1, Loaf: 1 }],
    ['pi-heptomino', { Block: 6, Blinker: 5, Pond: 2 }],
    ['glider', { Glider: 1 }],
    ['nothing', {}],
  ])('%s', (leaves, counts) => {
    const { results } = found('glider', { add: 'glider', leaves });
    expect(results.length).toBeGreaterThan(0);
    for (const { census } of results)
      expect(Object.fromEntries(census.map(({ name, count }) => [name, count]))).toEqual(counts);
  });

  test('has one result for each direction and lane, as near as it can go', () => {
    // A glider deletes a block on six of its twelve lanes, from each of four directions.
    const { results } = found('block', { add: 'glider', leaves: 'nothing', near: [-40, -40] });
    const distances = results.map(placeOf).map(([x, y]) => Math.hypot(x + 40, y + 40));
    expect({ count: results.length, near: distances.filter((distance) => distance < 6).length, distances }).toEqual({
      count: 24,
      near: 6,
      distances: distances.toSorted((a, b) => a - b),
    });
  });

  test('goes only so far towards a point that is out of reach', () => {
    const [nearest] = found('block', { add: 'glider', leaves: 'nothing', near: [1e9, 1e9], limit: 1 }).results;
    expect(placeOf(nearest).map((coordinate) => Math.round(coordinate / 100))).toEqual([10, 10]);
  });

  test('is an empty list if nothing will do', () => {
    expect(found('block', { add: 'glider', leaves: 'pulsar' })).toEqual({ results: [], complete: true });
  });
});

describe('catch', () => {
  test("a gun's eater goes where it is wanted", () => {
    const { results, complete } = found('gosper-gun', { add: 'eater', catch: true, near: '41,27' });
    expect({ complete, results }).toMatchObject({
      complete: true,
      results: [
        { part: 'eater-1@41,27', seed: 'gosper-gun@0,0;eater-1@41,27', kind: 'settles', settlesAt: 63, population: 65 },
        { part: 'eater-1@40,27,r90,flip-x', period: 30 },
      ],
    });
  });

  test.each([
    ['gosper-gun', { gen: 200 }, {}],
    ['gosper-gun@5,5,r90,teal', {}, { near: [-100, 130] }],
    ['simkin-gun', {}, {}],
    ['lwss', {}, { near: [-50, 0] }],
    ['glider@0,0;glider@-10,-10;glider@-20,-20', {}, {}],
    ['glider@0,0;block@30,30', {}, {}],
    ['glider', { rule: 'B36/S23' }, {}],
    ['glider', { edges: 'wrap', cols: 30, rows: 30 }, {}],
  ])('%s %j has two eaters that last, and no ship gets away', (seed, universe, options) => {
    const { results } = found(seed, { add: 'eater', catch: true, ...options }, universe);
    const { gen, ...same } = universe;
    expect(results).toHaveLength(2);
    for (const { part, seed: layout, settlesAt, period } of results) {
      const run = Array.from({ length: period + 1 }, (_, age) => cellsAt(layout, settlesAt + age, same));
      const eater = cellsAt(part, 0, same);
      expect(run.at(-1)).toEqual(run[0]);
      expect(run.some((cells) => eater.every((cell) => cells.includes(cell)))).toBe(true);
    }
  });

  test.each([
    ['gosper-gun', 'beehive'],
    ['glider@0,0;glider@20,0', 'eater'],
    ['space-rake', 'eater'],
  ])('nothing catches all of %s with one %s', (seed, add) => {
    expect(found(seed, { add, catch: true })).toEqual({ results: [], complete: true });
  });
});

test('a lane that is too long to list runs out of budget, and not of memory', () => {
  const seed = 'glider@0,0;block@100000000,100000100';
  expect(found(seed, { add: 'eater', catch: true }, { budget: 1e8 }).complete).toBe(false);
});

test('gen searches from that generation, and leaves the game where it was', () => {
  const game = new GameOfLife('glider');
  const options = { add: 'eater', catch: true, limit: 1 };
  const [{ part, seed }] = find(game, { ...options, gen: 41 }).results;
  expect(cellsAt(seed, 0).sort()).toEqual([...cellsAt('glider', 41), ...cellsAt(part, 0)].sort());
  expect(game.generation).toBe(0);
});

test('places are still tried when there are more than the memory can list', () => {
  const { game } = gameOf('gosper-gun');
  const { results, complete } = findPlaces(game, { add: 'glider', limit: 3 }, new Budget(2e8, 2 ** 23));
  expect({ found: results.length, complete }).toEqual({ found: 3, complete: false });
});

test("front matter gives its options, and the caller's beat them", () => {
  const game = new GameOfLife('---\nleaves: nothing\nlimit: 2\n---\nblock');
  const kindsOf = (options) => find(game, { add: 'glider', ...options }).results.map(({ kind }) => kind);
  expect(kindsOf({})).toEqual(['dies', 'dies']);
  expect(kindsOf({ limit: 1 })).toEqual(['dies']);
});

test("a result keeps the seed's own parts and colours, unless it has been edited", () => {
  const game = new GameOfLife('glider@3,4,flip-x,crimson;block@40,0');
  const first = () => find(game, { add: 'eater', catch: true }).results[0].seed;
  expect(first()).toMatch(/^glider@3,4,flip-x,crimson;block@40,0;eater-1@/);
  game.place('block', { x: 50, y: 0 });
  expect(cellsAt(first(), 0)).toEqual(expect.arrayContaining(game.cells().map(String)));
});

test.each([
  ['a hexagonal rule', 'B2/S34H', 'o/bo'],
  ['a flashing B0 rule', 'B026/S1', 'o/'],
  ['Larger than Life', 'R2,C0,M1,S5..9,B7..8,NM', 'xp4_6ff'],
])('works under %s', (_, rule, seed) => {
  expect(found(seed, { add: seed }, { rule, budget: 3e8 }).results.length).toBeGreaterThan(0);
});

test("the part keeps its name, colour and label, as the seed's parts do", () => {
  const [plain] = find(new GameOfLife('glider'), { add: 'block', limit: 1 }).results;
  const [{ seed }] = find(new GameOfLife('glider@0,0:A'), { add: 'block@5,5,crimson:B', limit: 1 }).results;
  expect(seed).toBe(`glider@0,0:A;${plain.part},crimson:B`);
});
