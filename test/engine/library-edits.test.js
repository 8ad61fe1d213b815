import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { analyze, GameOfLife, toPlot, toRle, toSvg } from '../../engine/index.ts';

const badOption = (option) => expect.objectContaining({ code: 'bad-option', option });

describe('get and set', () => {
  test('change cells, return the game and keep its generation', () => {
    const game = new GameOfLife('blinker').advance(3);
    expect(game.set(3, 4).set(1, 0, 0)).toBe(game);
    expect([game.get(3, 4), game.get(1, 0), game.get(1, 1), game.get(-9, 1e15)]).toEqual([1, 0, 1, 0]);
    expect([game.generation, game.population, game.states()]).toEqual([3, 3, [1, 1, 1]]);
    expect(game.bounds).toEqual({ x: 1, y: -1, width: 3, height: 6 });
  });

  test.each([{}, { edges: 'wrap' }, { edges: 'solid' }, { rule: 'B03/S23' }])(
    'in any order with steps, are like starting again from the cells: %j',
    (options) => {
      const universe = { ...options, cols: 40, rows: 40 };
      const edit = fc.record({ x: fc.nat(39), y: fc.nat(39), state: fc.nat(1) });
      const agrees = (seed, rounds) => {
        const game = new GameOfLife(seed, universe);
        for (const edits of rounds) {
          const cells = new Map(game.cells().map((cell) => [String(cell), cell]));
          for (const { x, y, state } of edits) {
            expect(game.get(x, y)).toBe(Number(cells.has(`${x},${y}`)));
            game.set(x, y, state);
            if (state) cells.set(`${x},${y}`, [x, y]);
            else cells.delete(`${x},${y}`);
          }
          const fresh = new GameOfLife({ cells: [...cells.values()], ...universe });
          expect(game.advance(6).cells()).toEqual(fresh.advance(6).cells());
        }
      };
      fc.assert(fc.property(fc.nat(), fc.array(fc.array(edit, { maxLength: 30 }), { maxLength: 4 }), agrees), {
        seed: 1970,
        numRuns: 25,
      });
    },
  );

  test('work on a pattern far too large to list', () => {
    const game = new GameOfLife('gosper-gun').advance(3e13);
    const { exactPopulation } = game;
    expect(game.get(0, 4)).toBe(1);
    game.set(0, 4, 0).set(-1e15, 7).set(-1e15, 8).set(-1e15, 9);
    expect([game.exactPopulation, game.get(0, 4), game.get(0, 5)]).toEqual([exactPopulation + 2n, 0, 1]);
    expect(game.advance().cells({ view: [-1e15 - 1, 0, 9, 20] })).toEqual([-1, 0, 1].map((dx) => [dx - 1e15, 8]));
  });

  test('go round a torus, and stop at a solid edge', () => {
    const size = { cols: 5, rows: 4 };
    expect(new GameOfLife([[0]], { edges: 'wrap', ...size }).set(-1, 9).cells()).toEqual([[4, 1]]);
    const solid = GameOfLife.new([[1]], size);
    expect(solid.get(-1, 0)).toBe(0);
    expect(() => solid.set(5, 0)).toThrow(badOption('x'));
    expect(() => solid.set(0, -1)).toThrow(badOption('y'));
  });

  test.each([
    ['x', [1.5, 0]],
    ['x', ['1', 0]],
    ['y', [0, Number.NaN]],
    ['y', [0, 2e15]],
    ['y', [0]],
    ['state', [0, 0, 2]],
    ['state', [0, 0, -1]],
  ])('refuse a bad %s: %j', (option, args) => {
    expect(() => new GameOfLife('glider').set(...args)).toThrow(badOption(option));
  });
});

describe('place', () => {
  test('is a part of a layout', () => {
    const game = new GameOfLife('gosper-gun').place('eater', { x: 41, y: 27 });
    game.place('glider', { x: -20, y: 3, turn: ['flip-x', 'r90'], gen: 7 });
    expect(game.cells()).toEqual(new GameOfLife('gosper-gun;eater@41,27;glider@-20,3,flip-x,r90,gen7').cells());
  });

  test("runs the part under the game's rule", () => {
    expect(new GameOfLife([[0]], { rule: 'B1/S' }).place('o!', { gen: 1 }).population).toBe(8);
  });

  test('changes nothing if it fails', () => {
    const game = GameOfLife.new([[0]], { cols: 8, rows: 8 });
    expect(() => game.place('glider', { x: 6, y: 0 })).toThrow(expect.objectContaining({ code: 'bad-pattern' }));
    expect(() => game.place('glider', { turn: ['r45'] })).toThrow(badOption('turn'));
    expect(() => game.place('glider', { rotate: 90 })).toThrow(badOption('rotate'));
    expect(game.population).toBe(0);
  });
});

test('a clone goes its own way', () => {
  const game = new GameOfLife('r-pentomino', { rule: 'highlife' }).advance(4).set(20, 20);
  const cells = game.cells();
  const copy = game.clone();
  expect([copy.generation, copy.rule, copy.cells()]).toEqual([4, 'B36/S23', cells]);
  copy.set(30, 30).advance(2);
  expect(game.cells()).toEqual(cells);
  const later = game.clone();
  game.advance(3);
  expect(later.cells()).toEqual(cells);
});

describe('an edited game', () => {
  const edited = () => new GameOfLife('block').advance(10).place('glider', { x: 10, y: 10 });

  test('has no generation before the edit', () => {
    const game = edited().advance(5);
    expect(toRle(game, { gen: 10 })).toBe(toRle(edited()));
    expect(() => toRle(game, { gen: 9 })).toThrow(expect.objectContaining({ code: 'bad-option' }));
    expect(() => toSvg(game, { gens: '0-20' })).toThrow(expect.objectContaining({ code: 'bad-option' }));
  });

  test('is drawn, plotted and analysed from the edit', () => {
    expect(toSvg(edited(), { show: 'trails,history' })).toContain('generation 10');
    expect(toSvg(edited(), { animate: true })).toContain('generations 10 to');
    expect(toPlot(edited())).toContain('generations 10 to');
    expect(analyze(edited())).toMatchObject({ kind: 'settles', settlesAt: 10, population: 9 });
  });

  test('keeps a frame that still holds it', () => {
    expect(`${new GameOfLife('.../.../...').set(1, 1)}`).toBe('...\n.*.\n...\n');
  });
});

test('many states are read, set and placed', () => {
  const wire = new GameOfLife('5C!', { rule: 'wireworld' }).set(0, 0, 1).advance(2);
  expect([wire.states(), wire.toGrid(), `${wire}`]).toEqual([[3, 2, 1, 3, 3], [[3, 2, 1, 3, 3]], 'CBACC\n']);
  expect(wire.place('BA!', { x: 4 }).set(0, 0, 0).clone().states()).toEqual([2, 1, 3, 2, 1]);
  expect(() => wire.set(0, 0, 4)).toThrow(badOption('state'));
  const ship = new GameOfLife('2A$2B!', { rule: 'brians-brain' }).advance(1e12).set(9, 9, 2);
  expect([ship.get(0, -1e12), ship.get(0, 1 - 1e12), ship.states()]).toEqual([1, 2, [1, 1, 2, 2, 2]]);
});

test("a LifeHistory file's walls outlast an edit", () => {
  const walled = () => new GameOfLife('x = 3, y = 2, rule = LifeHistory\n3A$.F!');
  expect(walled().set(20, 20).advance().cells()).toEqual(walled().advance().cells());
  expect(walled().set(1, 1).advance().population).toBe(7);
});
