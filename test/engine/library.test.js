import { describe, expect, test } from 'vitest';
import { analyze, GameOfLife, LifeError, toSvg } from '../../engine/index.ts';
import { parseOptions } from '../../engine/options/table.ts';
import { GLIDER } from './samples.js';

describe('GameOfLife', () => {
  test('advances in place, and reports what it holds', () => {
    const game = new GameOfLife('glider');
    expect(game.advance(5)).toBe(game);
    expect([game.generation, game.population, game.exactPopulation]).toEqual([5, 5, 5n]);
    expect(game.bounds).toEqual({ x: 1, y: 2, width: 3, height: 3 });
    expect(game.toGrid()).toEqual([
      [1, 0, 1],
      [0, 1, 1],
      [0, 1, 0],
    ]);
    expect(`${game}`).toBe('*.*\n.**\n.*.\n');
  });

  test('is exact at generation 10^15', () => {
    expect(new GameOfLife('glider', { gen: '1e15' }).cells()).toEqual(GLIDER.map(([x, y]) => [x + 2.5e14, y + 2.5e14]));
    const square = new GameOfLife('o!', { rule: 'B12345678/S012345678' }).advance(1e15);
    expect(square.exactPopulation).toBe((2n * 10n ** 15n + 1n) ** 2n);
    expect(square.cells({ view: [1e15 - 1, -1e15 - 1, 5, 2] })).toEqual([
      [1e15 - 1, -1e15],
      [1e15, -1e15],
    ]);
    expect(() => square.cells()).toThrow(expect.objectContaining({ code: 'too-large' }));
    expect(() => square.toString()).toThrow(expect.objectContaining({ code: 'too-large' }));
  });

  test('many small steps equal one large one', () => {
    const stepped = new GameOfLife('gosper-gun');
    for (let count = 1; count <= 400; count++) stepped.advance(count);
    expect(stepped.cells()).toEqual(new GameOfLife('gosper-gun').advance(200 * 401).cells());
  });

  test('chooses its window: view, board, cols and rows, frame, or the live cells', () => {
    expect(new GameOfLife('o!').toString({ view: '-1,0,3,1' })).toBe('.*.\n');
    expect(new GameOfLife('2o!', { cols: 4, rows: 3 }).toString()).toBe('....\n.**.\n....\n');
    expect(new GameOfLife('x = 3, y = 1\nbo!').toString()).toBe('.*.\n');
    expect(new GameOfLife('bo!').toString({ pad: 1 })).toBe('...\n.*.\n...\n');
    expect(new GameOfLife('o!').advance().toString()).toBe('.\n');
  });

  test('a budget stops a call, says how far it got, and leaves the game whole', () => {
    const game = new GameOfLife('r-pentomino', { rule: 'B23/S23', budget: 3e6 });
    expect(() => game.advance(1e6)).toThrow(
      expect.objectContaining({ code: 'over-budget', message: expect.stringMatching(/at generation \d/) }),
    );
    expect(game.generation).toBeGreaterThan(50);
    expect(game.population).toBe(new GameOfLife('r-pentomino', { rule: 'B23/S23', gen: game.generation }).population);
  });

  test.each([-1, 1.5, Number.NaN, Infinity, 'five', 1e15 + 1])('refuses to advance by %s', (count) => {
    expect(() => new GameOfLife('glider').advance(count)).toThrow(LifeError);
  });

  test('drawing and analysing leave it as it was', () => {
    const game = new GameOfLife('r-pentomino').advance(50);
    const cells = game.cells();
    expect(toSvg(game, { show: ['trails'] })).toBe(toSvg(new GameOfLife('r-pentomino'), { gen: 50, show: 'trails' }));
    expect(toSvg(game, { animate: true })).toContain('generations 50 to 149');
    expect(analyze(game).settlesAt).toBe(1103);
    expect([game.generation, game.cells()]).toEqual([50, cells]);
  });
});

describe('options', () => {
  test.each([
    ...['1000', ' 1e3', '1E+3', '1e 3', '10^3', '1,000', '1_000', '0.1e4', '1000.0', 1000].map((gen) => [
      { gen },
      { gen: 1000 },
    ]),
    [{ gen: '3^31' }, { gen: 617673396283947 }],
    [{ gens: '5-1' }, { gens: { first: 5, last: 1 } }],
    [{ gens: '30' }, { gens: { first: 0, last: 30 } }],
    [{ gens: '1e3-2^10' }, { gens: { first: 1000, last: 1024 } }],
    [{ view: '-1, -2, 3, 4' }, { view: { x: -1, y: -2, width: 3, height: 4 } }],
    [
      { color: 'RebeccaPurple', bg: 'F0a' },
      { color: '#663399', bg: '#ff00aa' },
    ],
    [
      { color: '#ffffffff', bg: 'transparent' },
      { color: '#ffffff', bg: '#00000000' },
    ],
    [
      { color: '#ffffff', bg: '0000ff80' },
      { color: '#ffffff', bg: '#0000ff80' },
    ],
    [
      { show: 'Neighbours grid', edges: 'TORUS' },
      { show: ['grid', 'neighbors'], edges: 'wrap' },
    ],
    [{ animate: '', step: undefined }, { animate: true }],
    [{ animate: 'Off' }, { animate: false }],
  ])('%j is %j', (given, parsed) => expect(parseOptions(given)).toEqual(parsed));

  test.each([
    ...['', '1,5', '1e16', '1e-3', '0x10', '1.0000000000000001', '99^99', [1]].map((value) => ['gen', value]),
    ...['1-2-3', '-5', ''].map((value) => ['gens', value]),
    ...['1,2,3', '0,0,0,5', '0,0,1.5,1', '9e15,0,1,1'].map((value) => ['view', value]),
    ...['red;}a{b:c', 'constructor', '12345', 'url(#a)'].map((value) => ['color', value]),
    ['density', '35'],
    ['show', 'grid,gird'],
    ['theme', '__proto__'],
    ['cols', 0],
    ['gne', 1],
  ])('%s=%j is refused', (option, value) => {
    expect(() => parseOptions({ [option]: value })).toThrow(expect.objectContaining({ code: 'bad-option', option }));
  });
});
