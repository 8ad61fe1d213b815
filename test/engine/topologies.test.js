import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { Budget } from '../../engine/base/budget.ts';
import { rect } from '../../engine/base/geometry.ts';
import { densityOf } from '../../engine/cells/density.ts';
import { listCells } from '../../engine/cells/listing.ts';
import { LIFE, ruleFrom } from '../../engine/rules/rule.ts';
import { parseBoardSpec } from '../../engine/topology/edges.ts';
import { PLANE, topologyOf } from '../../engine/topology/topology.ts';
import { sharedArena } from '../../engine/universe/arena.ts';
import { BoardUniverse } from '../../engine/universe/board/board-universe.ts';
import { startJsBoardKernel } from '../../engine/universe/board/js-board.ts';
import { wasmBoardKernel } from '../../engine/universe/board/wasm-board.ts';
import { JsTileUniverse } from '../../engine/universe/plane/js-tile-universe.ts';
import { RepeatingUniverse } from '../../engine/universe/states/repeating-universe.ts';
import { TubeUniverse } from '../../engine/universe/tube/tube-universe.ts';
import { oracleRun, sorted } from './oracle.js';
import {
  advanced,
  expectCells,
  expectOracle,
  free,
  listOf,
  RUNS,
  ruleOf,
  rules,
  seeded,
  soups,
  steps,
  tilesOf,
} from './stepping.js';

const STEPPERS = { 'plain JS': startJsBoardKernel, SIMD: wasmBoardKernel(sharedArena()) };
const GLIDER = listCells(seeded('glider'), free());
const moved = (cells, dx, dy) => cells.map(([x, y]) => [x + dx, y + dy]);

function topologyFor(text, size = {}) {
  const spec = parseBoardSpec(text, 'edges');
  return topologyOf(spec.edges, { ...spec, ...size }, { width: 9, height: 7 });
}

describe('edges', () => {
  // A board's cells are lettered in reading order, and shown with the ring of cells that they see around them.
  test.each([
    ['P3,2', '..... .abc. .def. .....'],
    ['T3,2', 'fdefd cabca fdefd cabca'],
    ['T3+1,2', 'efdef cabca fdefd abcab'],
    ['T2,3-1', 'befc dabe fcda befc dabe'],
    ['K3*,2', 'dfedf cabca fdefd acbac'],
    ['K4*+1,2', 'hgfehg dabcda hefghe dcbadc'],
    ['K3,2*', 'cdefa fabcd cdefa fabcd'],
    ['C3,2', 'afedc fabcd cdefa dcbaf'],
    ['S2', 'aacb aabc bcdd cbdd'],
  ])('%s joins its edges as Golly does', (suffix, expected) => {
    const { width, height, home } = topologyFor(suffix);
    const letter = (cell) => (cell ? String.fromCharCode(97 + cell.y * width + cell.x) : '.');
    const row = (y) => Array.from({ length: width + 2 }, (_, x) => letter(home(x - 1, y))).join('');
    expect(Array.from({ length: height + 2 }, (_, y) => row(y - 1)).join(' ')).toBe(expected);
  });

  test.each([
    ['torus', 'wrap'],
    [':t30', 'wrap'],
    ['P30,20', 'solid'],
    ['T0,0', 'infinite'],
    ['klein', 'K9*,7'],
    ['cross', 'C9,7'],
    ['sphere', 'S9'],
    ['cylinder', 'T9,0'],
    ['t30 35,20', 'T30+5,20'],
    ['T30,20-2', 'T30,20-2'],
    ['T30+30,20', 'wrap'],
    ['K30,20', 'K30,20*'],
    ['K30*-7,20', 'K30*+1,20'],
    ['K31*+1,20', 'K31*,20'],
    ['P0,5', 'P0,5'],
  ])('%s is %s', (text, expected) => expect(topologyFor(text).edges).toBe(expected));

  test.each([
    ['donut', /klein/],
    ['T30*,20', /Only a Klein bottle has a twist/],
    ['K30*,20*', /one twist/],
    ['K30+1,20*', /goes with its twist/],
    ['T30+1,20+1', /one pair/],
    ['P30+1,20', /has a shift/],
    ['T0,20+1', /no shift/],
    ['C0,20', /unbounded/],
    ['S30,20', /square/],
  ])('%s is refused', (text, reason) => expect(() => topologyFor(text)).toThrow(reason));

  test('a sphere takes its side from cols or rows, but not two sides', () => {
    expect(topologyFor('sphere', { rows: 12 }).suffix).toBe('S12');
    expect(() => topologyFor('sphere', { cols: 5, rows: 12 })).toThrow(/5 x 12/);
  });
});

/** Every kind of board of a size. A sphere needs a square. */
function boardsOf(width, height) {
  const both = [`P${width},${height}`, `T${width},${height}`, `C${width},${height}`];
  const across = ['+3', '*', '*+1'].map((mark) => `${mark[0] === '*' ? 'K' : 'T'}${width}${mark},${height}`);
  const down = ['-70', '*', '*+1'].map((mark) => `${mark[0] === '*' ? 'K' : 'T'}${width},${height}${mark}`);
  return [...both, ...across, ...down, ...(width === height ? [`S${width}`] : [])];
}

describe.each(Object.entries(STEPPERS))('a board on %s', (_, stepper) => {
  const create = (cells, rule, board) => new BoardUniverse(tilesOf(cells), rule, board, stepper, free());
  const lengths = fc.oneof(fc.integer({ min: 1, max: 9 }), fc.constantFrom(31, 32, 33, 64, 65));
  const boards = fc
    .oneof(
      fc.tuple(lengths, lengths),
      fc.integer({ min: 1, max: 33 }).map((side) => [side, side]),
      fc.tuple(fc.constantFrom(120, 127, 128, 129, 256, 263), fc.integer({ min: 1, max: 5 })),
    )
    .chain((size) => fc.tuple(fc.constantFrom(...boardsOf(...size)), soups(...size)));

  test('matches the oracle for any rule, topology, size and run of steps', () => {
    fc.assert(
      fc.property(boards, rules, steps, ([suffix, soup], rule, counts) => {
        const board = topologyFor(suffix);
        expectOracle(create(soup, rule, board), soup, rule, counts, board);
      }),
      { ...RUNS, numRuns: 200 },
    );
  });

  test.each([...boardsOf(386, 258), 'S390'])(
    'carries gliders through sleeping patches and over the edges of %s',
    (suffix) => {
      const board = topologyFor(suffix);
      const gliders = [...moved(GLIDER, board.width - 40, 20), ...moved(GLIDER, 20, board.height - 50)];
      for (const rule of [LIFE, ruleOf('tlife')])
        expectOracle(create(gliders, rule, board), gliders, rule, [301], board);
    },
  );

  test('finds its cycle, and so reaches any generation', () => {
    const board = topologyFor('T20,15');
    const universe = advanced(advanced(create(GLIDER, LIFE, board), 7), 1e15 - 10);
    expectCells(universe, oracleRun(GLIDER, LIFE, (1e15 - 3) % 240, board));
  });

  test('takes no odd gap for a cycle under a rule that alternates', () => {
    fc.assert(
      fc.property(soups(3, 3), rules, (soup, rule) => {
        const board = topologyFor('T3,3');
        expectOracle(create(soup, rule, board), soup, rule, [...Array(17).fill(1), 1, 2, 5, 31, 30], board);
      }),
      RUNS,
    );
  });
});

test.each([
  ['life', 'T500,200', 6001],
  ['life', 'K400*+1,200', 2001],
  ['tlife', 'S260', 501],
  ['B013568/S01', 'T300+131,130', 201],
])('both board steppers agree on a large soup as it falls asleep, under %s on %s', (name, suffix, generations) => {
  const board = topologyFor(suffix);
  const soup = seeded(5, { cols: board.width, rows: board.height });
  const [plain, simd] = Object.values(STEPPERS).map((stepper) =>
    listOf(advanced(new BoardUniverse(soup, ruleOf(name), board, stepper, free()), generations)),
  );
  expect(simd).toEqual(plain);
});

describe.each(Object.entries(STEPPERS))('a tube on %s', (_, stepper) => {
  const create = (cells, rule, tube) => new TubeUniverse(tilesOf(cells), rule, tube, stepper, free());
  const girths = fc.oneof(fc.integer({ min: 1, max: 9 }), fc.constantFrom(31, 32, 33, 65));
  const places = fc.oneof(fc.integer({ min: -70, max: 70 }), fc.constantFrom(2 ** 32 - 9, 1e15 - 30, -1e15));
  const tubes = fc
    .tuple(fc.constantFrom('T', 'P'), girths, fc.boolean(), places)
    .chain(([kind, girth, isUpright, at]) =>
      fc.record({
        suffix: fc.constant(isUpright ? `${kind}${girth},0` : `${kind}0,${girth}`),
        soup: isUpright
          ? soups(girth, 8).map((soup) => moved(soup, 0, at))
          : soups(8, girth).map((soup) => moved(soup, at, 0)),
      }),
    );

  test('matches the oracle for any rule, girth, place and run of steps', () => {
    fc.assert(
      fc.property(tubes, rules, steps, ({ suffix, soup }, rule, counts) => {
        const tube = topologyFor(suffix);
        expectOracle(create(soup, rule, tube), soup, rule, counts, tube);
      }),
      RUNS,
    );
  });

  test.each(['T7,0', 'P0,7'])('keeps pace with light on %s, over leaps that alternate', (suffix) => {
    const [tube, rule] = [topologyFor(suffix), ruleOf('B03/S23')];
    expectOracle(create(GLIDER, rule, tube), GLIDER, rule, [1, 230, 3], tube);
  });

  test.each([20, 33])('takes a glider along a cylinder of %i to generation 10^15', (girth) => {
    const expected = moved(GLIDER, 2.5e14, 2.5e14).map(([x, y]) => [x % girth, y]);
    expectCells(advanced(create(GLIDER, LIFE, topologyFor(`T${girth},0`)), 1e15), sorted(expected));
  });

  test('counts, bounds and shades more cells than could be listed', () => {
    const cells = advanced(create([[0, 0]], ruleOf('B12345678/S012345678'), topologyFor('P0,11')), 1e15).cells();
    const box = rect(-1e15, 0, 2e15 + 1, 11);
    expect([cells.population(free()), cells.bounds(free())]).toEqual([11n * (2n * 10n ** 15n + 1n), box]);
    expect([...densityOf(cells, box, 1e14, new Budget(1e6))].every((count) => count > 0)).toBe(true);
    const spare = densityOf(cells, box, 1e14, free()).fill(7);
    expect(densityOf(cells, box, 1e14, free(), spare)).toEqual(densityOf(cells, box, 1e14, free()));
  });

  test('stops when the budget does, forgets when memory is short, and loses nothing', () => {
    const [tube, soup] = [topologyFor('T70,0'), listCells(seeded(3, { cols: 70, rows: 200 }), free())];
    const universe = create(soup, LIFE, tube);
    let calls = 0;
    for (; universe.age < 1500; calls++) universe.advance(1500 - universe.age, new Budget(2e5, 2 ** 19));
    expect(calls).toBeGreaterThan(3);
    const tall = topologyFor('T70,3400');
    const expected = advanced(
      new BoardUniverse(tilesOf(moved(soup, 0, 1600)), LIFE, tall, STEPPERS.SIMD, free()),
      1500,
    );
    expect(moved(listOf(universe), 0, 1600)).toEqual(listOf(expected));
  });
});

test.each([
  ['glider', 2.5e14],
  ['pulsar', 0],
])('a universe that steps singly skips the laps of a %s', (name, distance) => {
  const create = (cells, budget, age) => new JsTileUniverse(cells, ruleFrom(LIFE, age), budget);
  const universe = advanced(advanced(new RepeatingUniverse(seeded(name), create, PLANE, free()), 5), 1e15 - 4);
  const start = listCells(seeded(name), free());
  expectCells(universe, moved(oracleRun(start, LIFE, distance ? 1 : (1e15 + 1) % 3), distance, distance));
});
