import { describe, expect, test } from 'vitest';
import { Budget } from '../../engine/base/budget.ts';
import { GameOfLife } from '../../engine/index.ts';
import { parseRule } from '../../engine/rules/rule-parser.ts';
import { readWorld } from '../../engine/seeds/read.ts';
import { parseBoardSpec } from '../../engine/topology/edges.ts';
import { PLANE, topologyOf } from '../../engine/topology/topology.ts';
import { sharedArena } from '../../engine/universe/arena.ts';
import { blockShapeFor } from '../../engine/universe/states/block-kernel.ts';
import { growTree } from '../../engine/universe/states/decision-tree.ts';
import { JsHashLife } from '../../engine/universe/states/js-hashlife.ts';
import { LargerKernel, TreeKernel } from '../../engine/universe/states/js-kernels.ts';
import { IS_COUNTING } from '../../engine/universe/states/layout.ts';
import { MagnifiedHashLife } from '../../engine/universe/states/magnified-hashlife.ts';
import { createStateUniverse, patchRuleOf } from '../../engine/universe/states/many-state-stepper.ts';
import { PatchUniverse } from '../../engine/universe/states/patch-universe.ts';
import { treeOf } from '../../engine/universe/states/rule-trees.ts';
import { shuffleTablesOf } from '../../engine/universe/states/shuffle-tables.ts';
import { ageing, byTable, cellsOf, evolve, listOf, RINGS } from './states-oracle.js';

const ruleOf = (text) => parseRule(text).rule;
const boardOf = (suffix) => {
  const spec = parseBoardSpec(suffix, 'edges');
  return topologyOf(spec.edges, spec, { width: 0, height: 0 });
};

/** Whole numbers below a bound, always the same for one seed. */
function dice(seed) {
  let state = seed * 7919 + 1;
  return (bound) => {
    state = (Math.imul(state, 1103515245) + 12345) >>> 0;
    return Math.floor((state / 2 ** 32) * bound);
  };
}

/** Mostly state 1, in the top-left corner of a board, or around the origin. */
function soupOf(roll, states, topology, side = 14) {
  const corner = topology === PLANE ? -7 : 0;
  const cells = [];
  for (let y = 0; y < Math.min(side, topology.height); y++)
    for (let x = 0; x < Math.min(side, topology.width); x++)
      if (roll(2)) cells.push([x + corner, y + corner, roll(3) ? 1 : 1 + roll(states - 1)]);
  return cells;
}

const advancing = (universe) =>
  Object.assign(universe, { advance: (generations, budget) => universe.step(generations, budget, Infinity) });

function steppersOf(rule, topology, start) {
  const { stateTransition: transition, states } = rule;
  const budget = new Budget();
  const fast = patchRuleOf(rule, transition, topology, budget);
  const tree = transition.kind === 'larger' ? null : treeOf(transition, states, budget);
  const shape = blockShapeFor(rule.range);
  const plain = tree ? new TreeKernel(tree, shape) : new LargerKernel(transition, states, shape);
  return {
    chosen: createStateUniverse(cellsOf(start), rule, transition, topology, budget),
    patches: new PatchUniverse(cellsOf(start), fast, topology, budget),
    'plain JS': new PatchUniverse(cellsOf(start), { ...fast, shape, startKernel: () => plain }, topology, budget),
    ...(tree &&
      topology === PLANE && {
        HashLife: advancing(new MagnifiedHashLife(sharedArena(), cellsOf(start), tree, states, budget)),
        'HashLife in plain JS': advancing(new JsHashLife(cellsOf(start), tree, states, budget)),
      }),
  };
}

/** In small slices of work, as the element does, so that every stepper is halted and resumed. */
function runTo(universe, age, slice = 3e4, memory = undefined) {
  while (universe.age < age) universe.advance(age - universe.age, new Budget(slice, memory));
  return listOf(universe.cells(new Budget()));
}

function expectAsOracle(rule, next, topology, start, stops) {
  const steppers = Object.entries(steppersOf(rule, topology, start));
  let expected = start;
  stops.forEach((age, at) => {
    expected = evolve(expected, next, rule.range, topology, age - (stops[at - 1] ?? 0));
    for (const [name, universe] of steppers) expect(runTo(universe, age), `${name} at ${age}`).toEqual(expected);
  });
}

function offsetsWithin(range, shape, hasMiddle) {
  const isWithin = {
    M: () => true,
    N: (dx, dy) => Math.abs(dx) + Math.abs(dy) <= range,
    C: (dx, dy) => Math.hypot(dx, dy) < range + 0.5,
  }[shape];
  const steps = Array.from({ length: 2 * range + 1 }, (_, at) => at - range);
  return steps
    .flatMap((dy) => steps.map((dx) => [dx, dy]))
    .filter(([dx, dy]) => isWithin(dx, dy) && (hasMiddle || dx || dy));
}

const BOARDS = [
  'infinite',
  'P37,33',
  'T33,65',
  'T5,4',
  'T34+5,31',
  'T20,33-7',
  'K66*,9',
  'K9,34*+1',
  'C35,33',
  'S34',
  'T0,5',
  'T33,0',
  'P6,0',
];

describe.each(BOARDS.map((board, index) => [board, index]))('on %s', (board, index) => {
  const topology = boardOf(board);

  test.each(['', 'H', 'V'])('Generations%s steps as defined', (lattice) => {
    const roll = dice(index * 3 + lattice.length + (lattice === 'V'));
    const ring = { '': RINGS.Moore, H: RINGS.hexagonal, V: RINGS.vonNeumann }[lattice];
    const counts = Array.from({ length: ring.length + 1 }, (_, count) => count);
    const birth = counts.filter((count) => count === 2 || (count > 2 && !roll(3)));
    const survival = counts.filter(() => !roll(3));
    const states = [3, 4, 7, 256][roll(4)];
    const rule = ruleOf(`${survival.join('')}/${birth.join('')}/${states}${lattice}`);
    const next = ageing(states, ring, (isAlive, count) => (isAlive ? survival : birth).includes(count));
    expectAsOracle(rule, next, topology, soupOf(roll, states, topology), [1, 4, 27]);
  });

  test('Larger than Life steps as defined', () => {
    const roll = dice(100 + index);
    const [range, middle, states, shape] = [
      Math.min(2 + roll(4), topology.width >> 1 || 5, topology.height >> 1 || 5),
      roll(2),
      [2, 5][roll(2)],
      'MNC'[index % 3],
    ];
    const offsets = offsetsWithin(range, shape, middle);
    const [low, born, survives] = [0.15, 0.35, 0.5].map((share) => Math.round(offsets.length * share));
    const rule = ruleOf(`R${range},C${states},M${middle},S${low}..${survives},B${low}..${born},N${shape}`);
    const next = ageing(states, offsets, (isAlive, count) => count >= low && count <= (isAlive ? survives : born));
    expectAsOracle(rule, next, topology, soupOf(roll, states, topology), [1, 6]);
  });

  test('HROT steps as defined', () => {
    const roll = dice(300 + index);
    const range = Math.min(1 + roll(4), topology.width >> 1 || 4, topology.height >> 1 || 4);
    const [states, shape] = [[2, 4][roll(2)], 'MMNC'[index % 4]];
    const offsets = offsetsWithin(range, shape, false);
    const counts = Array.from({ length: offsets.length + 1 }, (_, count) => count);
    const birth = counts.filter((count) => count === 2 || (count > 2 && !roll(3)));
    // Some of these rules have no survival at all.
    const survival = counts.filter(() => index % 5 && roll(2));
    const rule = ruleOf(`R${range},C${states},S${survival},B${birth},N${shape}`);
    const next = ageing(states, offsets, (isAlive, count) => (isAlive ? survival : birth).includes(count));
    expectAsOracle(rule, next, topology, soupOf(roll, states, topology), [1, 5]);
  });

  test('an ant walks as defined, long after the rest has gone to sleep', () => {
    const rule = ruleOf('langtons-ant');
    const ants = (see) =>
      RINGS.vonNeumann.flatMap(([dx, dy], side) => {
        const state = see(dx, dy);
        const heading = (state + (state < 6 ? 3 : 1)) % 4;
        return state > 1 && heading === (side + 2) % 4 ? [heading] : [];
      });
    const next = (see) => {
      const isBlack = see(0, 0) >= 1 && see(0, 0) <= 5;
      const arriving = ants(see);
      return arriving.length === 1 ? (isBlack ? 6 : 2) + arriving[0] : Number(isBlack);
    };
    expectAsOracle(rule, next, topology, [[0, 1, 2]], [1, 2, 90]);
  });
});

const SYMMETRIES = {
  Moore: ['none', 'rotate4', 'rotate8', 'rotate4reflect', 'rotate8reflect', 'reflect_horizontal'],
  vonNeumann: ['none', 'rotate4', 'rotate4reflect', 'reflect_horizontal', 'permute'],
  hexagonal: ['none', 'rotate2', 'rotate3', 'rotate6', 'rotate6reflect', 'permute'],
  oneDimensional: ['none', 'reflect', 'permute'],
};
const TABLES = Object.entries(SYMMETRIES).flatMap(([name, symmetries]) => symmetries.map((one) => [name, one]));

test.each(TABLES.map((pair, index) => [...pair, index]))(
  'a %s table with %s steps as defined',
  (neighborhood, symmetry, seed) => {
    const roll = dice(200 + seed);
    const free = [...'abcdefgh'];
    const variables = { p: [2, 1], ...Object.fromEntries(free.map((name) => [name, [0, 1, 2, 3]])) };
    const lines = Array.from({ length: 9 }, () => {
      const rest = RINGS[neighborhood].slice(1).map((_, at) => [free[at], free[at], 'p', roll(4)][roll(4)]);
      return [roll(4), 'p', ...rest, roll(3) ? roll(4) : 'p'];
    });
    const text = [
      `@RULE Trial\n@TABLE\nn_states:4\nneighborhood:${neighborhood}\nsymmetries:${symmetry}`,
      ...Object.entries(variables).map(([name, states]) => `var ${name}={${states}}`),
      ...lines,
    ].join('\n');
    const next = byTable({ neighborhood, symmetry, variables, lines });
    expectAsOracle(ruleOf(text), next, PLANE, soupOf(roll, 4, PLANE, 9), [1, 5]);
  },
);

describe('each way of stepping a decision tree', () => {
  /** A rule whose tree looks at the cell itself after `place` of its neighbours. */
  function treeRule(states, place, next) {
    const offsets = RINGS.Moore.toSpliced(place, 0, [0, 0]);
    const decider = {
      offsets,
      start: { cell: 0, around: [] },
      read: ({ cell, around }, state, depth) =>
        depth === place ? { cell: state, around } : { cell, around: [...around, state].sort() },
      answer: ({ cell, around }, depth) => (depth === offsets.length ? next(cell, around) : undefined),
      keyOf: ({ cell, around }) => `${cell} ${around}`,
    };
    return { states, range: 1, stateTransition: growTree(decider, states, new Budget()) };
  }

  function wayOf({ stateTransition, states }) {
    const tables = shuffleTablesOf(treeOf(stateTransition, states, new Budget()), states, 16, new Budget());
    if (!tables) return 'walk';
    return tables.bytes[IS_COUNTING] ? 'count' : 'layers';
  }

  const countOf = (around, ...counted) => around.filter((state) => counted.includes(state)).length;
  const countsTwoStates = (cell, around) =>
    ([2, 3, 8].includes(countOf(around, 1, 3)) ? [3, 2, 1, 1] : [0, 0, 3, 2])[cell];
  const hasManyOutcomes = (cell, around) => (cell + (countOf(around, 1) >> (cell & 1))) % 4;
  const countsTwoApart = (cell, around) => (countOf(around, 1) > countOf(around, 2) ? (cell + 1) % 3 : cell & 1);
  const scrambles = (cell, around) => Math.imul(Number(cell + around.join('')) ** 1.1, 0x9e3779b1) >>> 30;

  test.each([
    ['two states counted as one, with the cell first', 'count', 4, 0, countsTwoStates],
    ['two states counted as one, with the cell in the middle', 'count', 4, 3, countsTwoStates],
    ['two states counted as one, with the cell last', 'count', 4, 8, countsTwoStates],
    ['a count with too many outcomes for one shuffle', 'layers', 4, 8, hasManyOutcomes],
    ['two states counted apart', 'layers', 3, 0, countsTwoApart],
    ['a tree too wide for shuffles', 'walk', 4, 0, scrambles],
  ])('%s', (_, way, states, place, next) => {
    const rule = treeRule(states, place, next);
    const roll = dice(place + states);
    const soup = soupOf(roll, states, PLANE, 20).map(([x, y]) => [x, y, 1 + roll(states - 1)]);
    const nextOf = (see) => next(see(0, 0), RINGS.Moore.map((offset) => see(...offset)).sort());
    expect(wayOf(rule)).toBe(way);
    // HashLife gets steps of one, two, three and four generations, and then longer ones.
    expectAsOracle(rule, nextOf, PLANE, soup, [1, 3, 6, 10, 23]);
  });

  test.each([
    ['wireworld', 'count'],
    ['star-wars', 'count'],
    ['B2-a/S12/C3', 'layers'],
    ['langtons-ant', 'layers'],
    ['345/2/16', 'layers'],
    ['345/2/17', 'walk'],
  ])('%s is stepped by %s, under HashLife as on patches in plain JS', (text, way) => {
    const rule = ruleOf(text);
    const roll = dice(rule.states);
    const soup = soupOf(roll, rule.states, PLANE, 40);
    const { HashLife, 'plain JS': plain } = steppersOf(rule, PLANE, soup);
    expect(wayOf(rule)).toBe(way);
    expect(runTo(HashLife, 37)).toEqual(runTo(plain, 37));
    expect(runTo(plain, 37).length).toBeGreaterThan(20);
  });
});

describe('the built-in tables', () => {
  const around = (see) => RINGS.Moore.map((offset) => see(...offset));
  const colouredLife = (see) => {
    const parents = around(see).filter(Boolean);
    if (see(0, 0)) return parents.length === 2 || parents.length === 3 ? see(0, 0) : 0;
    if (parents.length !== 3) return 0;
    return parents.find((state, at) => parents.indexOf(state) < at) ?? 10 - parents[0] - parents[1] - parents[2];
  };
  const wireWorld = (see) => {
    const heads = around(see).filter((state) => state === 1).length;
    return [0, 2, 3, heads === 1 || heads === 2 ? 1 : 3][see(0, 0)];
  };
  const embers = (see) => {
    const neighbours = around(see).filter(Boolean);
    if (see(0, 0)) return neighbours.length === 2 || neighbours.length === 3 ? see(0, 0) : see(0, 0) - 1;
    if (neighbours.length === 6) return 1;
    return neighbours.length === 3 || (neighbours.length < 3 && neighbours.includes(4)) ? 4 : 0;
  };

  test.each([
    ['embers', 'embers', 5, embers],
    ['wireworld', 'WireWorld', 4, wireWorld],
    ['immigration', 'Immigration', 3, colouredLife],
    ['QuadLife', 'QuadLife', 5, colouredLife],
  ])('%s', (name, text, states, next) => {
    const rule = ruleOf(name);
    const roll = dice(states);
    const soup = soupOf(roll, states, PLANE, 24).map(([x, y]) => [x, y, 1 + roll(states - 1)]);
    expect([rule.text, rule.states]).toEqual([text, states]);
    expectAsOracle(rule, next, PLANE, soup, [1, 2, 12]);
  });
});

describe('far and wide', () => {
  const universeOf = (text, cells, topology = PLANE) => {
    const rule = ruleOf(text);
    return createStateUniverse(cellsOf(cells), rule, rule.stateTransition, topology, new Budget());
  };
  const SHIP = [
    [0, 0, 1],
    [1, 0, 1],
    [0, 1, 2],
    [1, 1, 2],
  ];

  test("a ship in Brian's Brain is carried to generation 10^15", () => {
    const moved = SHIP.map(([x, y, state]) => [x, y - 1e15, state]);
    expect(runTo(universeOf('/2/3', SHIP), 1e15, 1e9)).toEqual(moved);
  });

  test('cells far from the origin step as they do near it', () => {
    const soup = soupOf(dice(1), 4, PLANE);
    const far = (cells) => cells.map(([x, y, state]) => [x + 1e15 - 99, y - 2 ** 40 - 1, state]);
    const near = runTo(universeOf('345/2/4', soup), 40);
    for (const universe of Object.values(steppersOf(ruleOf('345/2/4'), PLANE, far(soup))))
      expect(runTo(universe, 40)).toEqual(far(near));
  });

  test.each([
    ['/2/3', 3],
    ['345/2/4', 4],
    ['23/38/19', 19],
    ['R5,C0,M1,S34..58,B34..45,NM', 2],
    ['R1,C3,M1,S3..4,B3..3,NM', 3],
    ['R2,C4,M1,S7..12,B7..10,NM', 4],
    ['R4,C3,M1,S23..39,B23..31,NM', 3],
    ['R6,C3,M1,S47..81,B47..64,NM', 3],
    ['R6,C3,M1,S24..41,B24..32,NN', 3],
    ['R7,C3,M0,S60..224,B75..90,NM', 3],
    ['R8,C0,M1,S80..140,B85..115,NM', 2],
    ['R3,C4,M1,S6..14,B7..10,NC', 4],
    ['R7,C0,S0-9,60-99,130-224,B40-50,75-90,224', 2],
    ['R8,C3,S,B20-40,85-115,260-288', 3],
  ])('under %s, many generations a visit give what one at a time in plain JS does', (text, states) => {
    const torus = boardOf('T150,131');
    const { patches, 'plain JS': plain } = steppersOf(ruleOf(text), torus, soupOf(dice(3), states, torus, 140));
    for (const age of [7, 40]) expect(runTo(patches, age, 1e9)).toEqual(runTo(plain, age, 1e9));
    expect(runTo(patches, 40).length).toBeGreaterThan(100);
  });

  test('a two-state game and a many-state one take turns in the kernel', () => {
    const life = new GameOfLife('gosper-gun');
    const { HashLife } = steppersOf(ruleOf('/2/3'), PLANE, SHIP);
    for (const age of [3e6, 6e6]) {
      expect(life.advance(3e6).population).toBe(36 + age / 6);
      expect(runTo(HashLife, age, 1e9)).toEqual(SHIP.map(([x, y, state]) => [x, y - age, state]));
    }
  });

  test.each([
    ['/2/3', 3, 300],
    ['345/2/17', 17, 150],
  ])('under %s, HashLife agrees with patches when its store has to be emptied', (text, states, age) => {
    const steppers = steppersOf(ruleOf(text), PLANE, soupOf(dice(2), states, PLANE, 40));
    const expected = runTo(steppers.patches, age, 1e9);
    for (const name of ['HashLife', 'HashLife in plain JS'])
      expect(runTo(steppers[name], age, 1e7, 3e6)).toEqual(expected);
  });

  test('HashLife soon gives up on a soup that spreads', () => {
    const rule = ruleOf('/2/3');
    const { cells } = readWorld('17', { rule, cols: 96, rows: 96 }, new Budget());
    const { chosen, patches } = steppersOf(rule, PLANE, listOf(cells));
    const workOf = (universe) => {
      const budget = new Budget();
      universe.advance(1000, budget);
      return budget.spent;
    };
    expect(workOf(chosen) / workOf(patches)).toBeLessThan(1.5);
  });

  test('a long run, moved between patches and HashLife, ends as patches alone do', () => {
    const { chosen, patches } = steppersOf(ruleOf('langtons-ant'), PLANE, [[0, 0, 2]]);
    expect(runTo(chosen, 30_000, 1e7)).toEqual(runTo(patches, 30_000, 1e9));
  });

  test.each([100, 130])('a range of %i reaches exactly that far', (range) => {
    const universe = universeOf(`R${range},C0,M0,S1..1,B1..1,NN`, [[3, 5, 1]]);
    universe.advance(1, new Budget());
    const cells = universe.cells(new Budget());
    expect(cells.population(new Budget())).toBe(BigInt(2 * range * (range + 1)));
    expect(cells.bounds(new Budget())).toEqual({
      x: 3 - range,
      y: 5 - range,
      width: 2 * range + 1,
      height: 2 * range + 1,
    });
  });

  test('a clock on a torus, and a ship under Larger than Life, reach generation 10^15', () => {
    const ring = [
      [1, 0, 2],
      [2, 0, 1],
      [3, 0, 3],
      [4, 0, 3],
      [0, 1, 3],
      [5, 1, 3],
      [1, 2, 3],
      [2, 2, 3],
      [3, 2, 3],
      [4, 2, 3],
    ];
    expect(runTo(universeOf('wireworld', ring, boardOf('T9,9')), 1e15, 1e9)).toEqual(ring);
    const glider = [
      [1, 0, 1],
      [2, 1, 1],
      [0, 2, 1],
      [1, 2, 1],
      [2, 2, 1],
    ];
    const moved = glider.map(([x, y]) => [x + 25e13, y + 25e13, 1]);
    expect(runTo(universeOf('1,3,3,3,4', glider), 1e15, 1e9)).toEqual(moved);
  });

  test('a board that Golly would enlarge is refused', () => {
    expect(() => universeOf('5,34,45,34,58', [], boardOf('T30,9'))).toThrow(/at least 10 cells/);
  });

  test('birth from nothing fills a board, and is refused without one', () => {
    expect(runTo(universeOf('R2,C0,M0,S1..1,B0..0,NM', [], boardOf('T70,4')), 1)).toHaveLength(280);
    expect(() => universeOf('R2,C0,M0,S1..1,B0..0,NM', [])).toThrow(/needs a board/);
  });
});
