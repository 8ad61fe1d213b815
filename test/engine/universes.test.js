import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { Budget } from '../../engine/base/budget.ts';
import { listCells } from '../../engine/cells/listing.ts';
import { TileSet } from '../../engine/cells/tile-set.ts';
import { toQuadtree } from '../../engine/cells/tree-builder.ts';
import { LIFE } from '../../engine/rules/rule.ts';
import { readWorld } from '../../engine/seeds/read.ts';
import { AdaptivePlane } from '../../engine/universe/adaptive-plane.ts';
import { sharedArena } from '../../engine/universe/arena.ts';
import { Board } from '../../engine/universe/board.ts';
import { HashLifePlane } from '../../engine/universe/hashlife-plane.ts';
import { PiecewisePlane } from '../../engine/universe/piecewise-plane.ts';
import { startScalarStepper } from '../../engine/universe/scalar-board.ts';
import { ScalarPlane } from '../../engine/universe/scalar-plane.ts';
import { simdStepper } from '../../engine/universe/simd-board.ts';
import { TilePlane } from '../../engine/universe/tile-plane.ts';
import { boxOf, oracleRun } from './oracle.js';

const arena = sharedArena();
const free = () => new Budget();
const RUNS = { seed: 1970, numRuns: 60 };

const PLANES = {
  'plain JS': (cells, rule) => new ScalarPlane(cells, rule, free()),
  tiles: (cells, rule) => TilePlane.from(arena, cells, rule, free()),
  HashLife: (cells, rule) => new HashLifePlane(arena, toQuadtree(cells, free()), rule),
  pieces: (cells, rule) => new PiecewisePlane(arena, cells, rule),
  adaptive: (cells, rule) => new AdaptivePlane(arena, cells, rule, free()),
  'adaptive, from a tree': (cells, rule) => new AdaptivePlane(arena, toQuadtree(cells, free()), rule, free()),
};
const BOARDS = { 'plain JS': startScalarStepper, SIMD: simdStepper(arena) };

function tilesOf(list) {
  const tiles = new TileSet();
  for (const [x, y] of list) tiles.addWord(x, y, 1, free());
  return tiles;
}
const seeded = (seed, options = {}) => readWorld(seed, options, free()).cells;
const listOf = (universe) => listCells(universe.cells(free()), free());

function advanced(universe, generations, budget = free()) {
  universe.advance(generations, budget);
  return universe;
}

function expectCells(universe, expected) {
  const cells = universe.cells(free());
  expect(listCells(cells, free())).toEqual(expected);
  expect(cells.population(free())).toBe(BigInt(expected.length));
  expect(cells.bounds(free())).toEqual(boxOf(expected));
}

/** The arena, with a count of the calls to one of its kernel's functions. */
function counting(name) {
  const calls = { count: 0 };
  const kernel = { ...arena.kernel };
  kernel[name] = (...args) => {
    calls.count++;
    return arena.kernel[name](...args);
  };
  return [
    new Proxy(arena, { get: (_, key) => (key === 'kernel' ? kernel : (arena[key]?.bind?.(arena) ?? arena[key])) }),
    calls,
  ];
}

const rules = fc.oneof(
  fc.constant(LIFE),
  fc.record({ family: fc.constant('life-like'), birth: fc.nat(255).map((mask) => mask << 1), survival: fc.nat(511) }),
);
const soups = (cols, rows) =>
  fc
    .tuple(fc.nat(), fc.constantFrom(0.1, 0.4, 0.9))
    .map(([seed, density]) => listCells(seeded(seed, { cols, rows, density }), free()));
const offsets = fc.oneof(
  fc.integer({ min: -70, max: 70 }),
  fc.constantFrom(-(2 ** 31) - 5, 2 ** 32 - 9, 1e15 - 30, -1e15),
);
const steps = fc.array(fc.integer({ min: 0, max: 9 }), { minLength: 1, maxLength: 4 });

describe.each(Object.entries(PLANES))('the plane on %s', (_, create) => {
  test('matches the oracle for any rule, place and run of steps', () => {
    fc.assert(
      fc.property(soups(14, 14), offsets, offsets, rules, steps, (soup, dx, dy, rule, counts) => {
        let expected = soup.map(([x, y]) => [x + dx, y + dy]);
        const universe = create(tilesOf(expected), rule);
        for (const count of counts) {
          expected = oracleRun(expected, rule, count);
          expectCells(advanced(universe, count), expected);
        }
      }),
      RUNS,
    );
  });

  test('takes the R-pentomino to its 116 cells, past sleeping and freed tiles', () => {
    const universe = advanced(create(seeded('r-pentomino'), LIFE), 1103);
    expect(universe.age).toBe(1103);
    expect(listOf(universe)).toHaveLength(116);
    expect(universe.cells(free()).bounds(free())).toEqual({ x: -240, y: -258, width: 501, height: 525 });
  });

  test('keeps pace with the speed of light in every direction', () => {
    const spread = { family: 'life-like', birth: 0b111111110, survival: 0b111111111 };
    const cells = advanced(create(tilesOf([[0, 0]]), spread), 150).cells(free());
    expect(cells.population(free())).toBe(301n ** 2n);
    expect(cells.bounds(free())).toEqual({ x: -150, y: -150, width: 301, height: 301 });
  });

  test('is at once at any generation of nothing', () => {
    const universe = advanced(create(tilesOf([[3, 3]]), LIFE), 1e15);
    expect([universe.age, listOf(universe)]).toEqual([1e15, []]);
  });

  test('stops when the budget does, and goes on from there', () => {
    const universe = create(seeded('acorn'), LIFE);
    let calls = 0;
    for (; universe.age < 900; calls++) universe.advance(900 - universe.age, new Budget(50_000));
    expect(calls).toBeGreaterThan(universe instanceof PiecewisePlane ? 0 : 3);
    expect(listOf(universe)).toEqual(listOf(advanced(PLANES['plain JS'](seeded('acorn'), LIFE), 900)));
  });
});

describe.each(Object.entries(BOARDS))('a board on %s', (_, stepper) => {
  const create = (cells, rule, board) => new Board(cells, rule, board, board.wraps, stepper, free());
  const lengths = fc.oneof(fc.integer({ min: 1, max: 9 }), fc.constantFrom(31, 32, 33, 64, 65));
  const boards = fc
    .oneof(
      fc.tuple(lengths, lengths),
      fc.tuple(fc.constantFrom(120, 127, 128, 129, 256, 263), fc.integer({ min: 1, max: 5 })),
    )
    .chain(([width, height]) =>
      fc.tuple(
        fc.record({ width: fc.constant(width), height: fc.constant(height), wraps: fc.boolean() }),
        soups(width, height),
      ),
    );

  test('matches the oracle for any rule, size and run of steps', () => {
    fc.assert(
      fc.property(boards, rules, steps, ([board, soup], rule, counts) => {
        let expected = soup;
        const universe = create(tilesOf(soup), rule, board);
        for (const count of counts) {
          expected = oracleRun(expected, rule, count, board);
          expectCells(advanced(universe, count), expected);
        }
      }),
      { ...RUNS, numRuns: 120 },
    );
  });

  test.each([true, false])('carries a glider through sleeping patches and into the edge (wraps: %s)', (wraps) => {
    const board = { width: 385, height: 129, wraps };
    const glider = listCells(seeded('glider'), free()).map(([x, y]) => [x + 250, y + 1]);
    expectCells(advanced(create(tilesOf(glider), LIFE, board), 1100), oracleRun(glider, LIFE, 1100, board));
  });

  test('finds its cycle, and so reaches any generation', () => {
    const board = { width: 20, height: 15, wraps: true };
    const glider = listCells(seeded('glider'), free());
    const universe = advanced(advanced(create(tilesOf(glider), LIFE, board), 7), 1e15 - 10);
    expectCells(universe, oracleRun(glider, LIFE, (1e15 - 3) % 240, board));
  });
});

test('both board steppers agree on a large soup as it falls asleep', () => {
  const board = { width: 500, height: 200 };
  const [scalar, simd] = Object.values(BOARDS).map((stepper) =>
    listOf(advanced(new Board(seeded(5, { cols: 500, rows: 200 }), LIFE, board, true, stepper, free()), 6001)),
  );
  expect(simd).toEqual(scalar);
});

describe('sharing one arena', () => {
  test('interleaved universes of every kind and rule keep their own cells', () => {
    const highLife = { ...LIFE, birth: 0b1001000 };
    const board = { width: 30, height: 30, wraps: true };
    const games = [LIFE, highLife].flatMap((rule, seed) => {
      const cells = seeded(seed, { cols: 12, rows: 12 });
      const planes = Object.values(PLANES).map((create) => ({ universe: create(cells, rule) }));
      const torus = { universe: new Board(cells, rule, board, true, BOARDS.SIMD, free()), board };
      return [...planes, torus].map((game) => ({ ...game, rule, expected: listCells(cells, free()) }));
    });
    for (const count of [4, 4, 1, 9, 16]) {
      for (const game of games) {
        advanced(game.universe, count);
        game.expected = oracleRun(game.expected, game.rule, count, game.board);
      }
      for (const game of games) expectCells(game.universe, game.expected);
    }
  });

  test('tiles left behind by a glider are freed', () => {
    expect(advanced(PLANES.tiles(seeded('glider'), LIFE), 100_000).tileCount).toBeLessThan(100);
  });
});

describe('under pressure', () => {
  const soup = seeded(11, { cols: 128, rows: 128 });
  const reference = (generations) => listOf(advanced(PLANES.tiles(soup, LIFE), generations));

  test('HashLife collects in mid-step and loses nothing', () => {
    const [spied, collections] = counting('collectNodes');
    const universe = advanced(
      new HashLifePlane(spied, toQuadtree(soup, free()), LIFE),
      3001,
      new Budget(Infinity, 2 ** 19),
    );
    expect(collections.count).toBeGreaterThan(3);
    expect(listOf(universe)).toEqual(reference(3001));
  });

  test('the adaptive plane switches both ways in one run and loses nothing', () => {
    const [spied, tilePools] = counting('clearPool');
    const dayAndNight = { ...LIFE, birth: 0b111001000, survival: 0b111011000 };
    const wide = seeded(3, { cols: 200, rows: 200, density: 0.5 });
    const universe = advanced(new AdaptivePlane(spied, wide, dayAndNight, free()), 1e9 + 3);
    expect(tilePools.count).toBeGreaterThan(1);
    const [cells, expected] = [universe, advanced(PLANES.HashLife(wide, dayAndNight), 1e9 + 3)].map(listOf);
    expect(cells).toEqual(expected);
  });

  test('a full tile pool leaves the cells whole', () => {
    const small = new Budget(Infinity, 2 ** 18);
    const tiles = advanced(TilePlane.from(arena, seeded('max'), LIFE, small), 1000, small);
    const [age, cells] = [tiles.age, listOf(tiles)];
    expect(tiles.isFull).toBe(true);
    expect(cells).toEqual(listOf(advanced(PLANES['plain JS'](seeded('max'), LIFE), age)));
    expect(advanced(tiles, 1000 - age).population(free())).toBe(259695n);
  });

  test('a step halted at the edge of the allowed plane leaves exact positions', () => {
    const glider = listCells(seeded('glider'), free()).map(([x, y]) => [x + 1e15 - 3, y + 1e15 - 3]);
    const universe = advanced(PLANES.HashLife(tilesOf(glider), LIFE), 8e14);
    universe.step(2e14, free(), 1);
    expectCells(
      universe,
      glider.map(([x, y]) => [x + 2e14, y + 2e14]),
    );
  });

  test('HashLife takes over from a full tile pool', () => {
    const small = new Budget(Infinity, 2 ** 21);
    const universe = new AdaptivePlane(arena, seeded('max'), LIFE, small);
    while (universe.age < 1000) universe.advance(10, small);
    expect(universe.cells(free()).population(free())).toBe(259695n);
  });

  test('a pattern too big for the pool is run in pieces, over several calls', () => {
    const wide = seeded(9, { cols: 700, rows: 500 });
    const universe = new AdaptivePlane(arena, wide, LIFE, new Budget(Infinity, 2 ** 18));
    let calls = 0;
    for (; universe.age < 41; calls++) universe.advance(41, new Budget(3e4, 2 ** 20));
    expect(calls).toBeGreaterThan(1);
    expect(listOf(universe)).toEqual(listOf(advanced(PLANES.tiles(wide, LIFE), 41)));
  });

  test('a full arena is over-budget, and the next game is unharmed', () => {
    const explosive = { ...LIFE, birth: 0b1100 };
    const universe = PLANES.HashLife(seeded('r-pentomino'), explosive);
    expect(() => universe.advance(1e6, new Budget(Infinity, 2 ** 19))).toThrow(
      expect.objectContaining({ code: 'over-budget' }),
    );
    expect(listOf(universe)).toEqual(listOf(advanced(PLANES.tiles(seeded('r-pentomino'), explosive), universe.age)));
    expect(listOf(advanced(PLANES.adaptive(soup, LIFE), 100))).toEqual(reference(100));
  });
});
