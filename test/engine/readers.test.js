import { gzipSync } from 'node:zlib';
import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { Budget } from '../../engine/base/budget.ts';
import { listCells } from '../../engine/cells/listing.ts';
import { GameOfLife, LifeError, toRle } from '../../engine/index.ts';
import { hostileSeeds, readsOrRefuses } from '../fuzz/seeds.js';
import { GLIDER, GLIDERS } from './samples.js';
import { worldOf } from './seed-checks.js';

const cellsOf = (seed, options) => new GameOfLife(seed, options).cells();

function errorOf(seed, options) {
  try {
    new GameOfLife(seed, options);
  } catch (error) {
    expect(error).toBeInstanceOf(LifeError);
    return error;
  }
  throw new Error('The seed was accepted.');
}

describe('a glider reads the same', () => {
  test.each(Object.entries(GLIDERS))('with %s', (_, text) => {
    expect(cellsOf(text)).toEqual(GLIDER);
    expect(worldOf(text).rule.text).toBe('B3/S23');
  });

  const file = `#O André\n${GLIDERS['an RLE file']}`;
  test.each(
    Object.entries({
      'UTF-8': Buffer.from(file),
      'Latin-1': Buffer.from(file, 'latin1'),
      'UTF-16': Buffer.from(`\ufeff${file}`, 'utf16le'),
      'UTF-16 without a BOM': Buffer.from(file, 'utf16le'),
      'big-endian UTF-16': Buffer.from(`\ufeff${file}`, 'utf16le').swap16(),
      gzip: gzipSync(file),
      'gzip in two members': Buffer.concat([gzipSync(file.slice(0, 20)), gzipSync(file.slice(20))]),
    }),
  )('as bytes of %s', (_, bytes) => {
    expect(cellsOf(bytes)).toEqual(GLIDER);
    expect(worldOf(bytes).credits).toEqual({ name: 'Glider', author: 'André', comments: ['It moves.'] });
  });
});

describe('cells land where their format puts them', () => {
  test.each([
    [
      'an empty line is an empty row',
      'OO\n\n\nOO',
      [
        [0, 0],
        [1, 0],
        [0, 3],
        [1, 3],
      ],
    ],
    [
      'a count before a row end',
      'o10$o!',
      [
        [0, 0],
        [0, 10],
      ],
    ],
    [
      'letters with digits are RLE, not a grid',
      'o11/o',
      [
        [0, 0],
        [0, 11],
      ],
    ],
    ['dashes before a bar are a row', '---|-O-', [[1, 1]]],
    ['a table of O is empty', '+---+\n| O |\n+---+', []],
    ['a position', '#CXRLE Pos=-7,12 Gen=40\nx = 1, y = 1\no!', [[-7, 12]]],
    [
      'beyond 32 bits',
      '5000000000bo4000000000$o!',
      [
        [5e9, 0],
        [0, 4e9],
      ],
    ],
    [
      'RLE whose cells are more than 2^32 apart',
      'o4999999999bo5000000000$o!',
      [
        [0, 0],
        [5e9, 0],
        [0, 5e9],
      ],
    ],
    ['the furthest allowed', '{"cells":[[-1e15,1e15]]}', [[-1e15, 1e15]]],
    [
      'an apgcode, column by column',
      'xq4_153',
      [
        [0, 0],
        [1, 0],
        [2, 0],
        [2, 1],
        [1, 2],
      ],
    ],
    [
      "an apgcode's gaps",
      'xs4_1w1y11z01',
      [
        [0, 0],
        [3, 0],
        [9, 0],
        [1, 5],
      ],
    ],
    [
      'a macrocell, one row down as in Golly',
      '[M2]\n*$\n4 1 0 0 1\n',
      [
        [-8, -7],
        [0, 1],
      ],
    ],
    [
      'a macrocell with a needlessly vast root',
      `[M2]\n*$\n${Array.from({ length: 96 }, (_, n) => `${n + 4} ${n + 1} 0 0 0\n`).join('')}100 0 0 0 97`,
      [[0, 1]],
    ],
  ])('%s', (_, seed, cells) => expect(cellsOf(seed)).toEqual(cells));

  test('runs of every length cross words intact', () => {
    for (let gap = 1; gap < 70; gap += 3)
      for (let run = 1; run < 70; run++)
        expect(cellsOf(`${gap}b${run}o${gap}bo!`).map(([x]) => x)).toEqual([
          ...Array.from({ length: run }, (_, x) => gap + x),
          2 * gap + run,
        ]);
  });

  test("an apgcode gives the phase it spells: the pulsar's has 72 cells", () => {
    const game = new GameOfLife('xp3_co9nas0san9oczgoldlo0oldlogz1047210127401');
    expect([game.population, game.advance().population]).toEqual([72, 48]);
  });

  test.each([
    ['a grid is its own board', '.../.O./...', { edges: 'solid' }, [3, 3], [[1, 1]]],
    ['other seeds get 16 cells all round', 'o!', { edges: 'wrap' }, [33, 33], [[16, 16]]],
    [
      'the frame is centred',
      '2o!',
      { edges: 'solid', cols: 5, rows: 4 },
      [5, 4],
      [
        [1, 2],
        [2, 2],
      ],
    ],
    ['a suffix sets the board', 'x = 1, y = 1, rule = B3/S23:P4,2\no!', {}, [4, 2], [[2, 1]]],
    ['an option beats the suffix', 'x = 1, y = 1, rule = B3/S23:P4,2\no!', { cols: 9 }, [9, 2], [[4, 1]]],
    ['a position is from the middle', '#CXRLE Pos=-3,-2\nx = 1, y = 1, rule = B3/S23:T7,5\no!', {}, [7, 5], [[0, 0]]],
    ['a size of 0 is centred on a torus', 'x = 0, y = 0, rule = B3/S23:T7,5\nbo!', {}, [7, 5], [[3, 2]]],
    ['but starts at the corner of a shifted one', 'x = 0, y = 0, rule = B3/S23:T7+1,5\nbo!', {}, [7, 5], [[1, 0]]],
    ['a suffix in edges sets the board', 'o!', { edges: 'K4*,2' }, [4, 2], [[2, 1]]],
    [
      'cols beats that suffix, which beats the rule',
      'o!',
      { edges: 'C4,2', cols: 9, rule: 'life:T5,5' },
      [9, 2],
      [[4, 1]],
    ],
    ["a cell list's is from the corner", { cells: [[0, 1]], edges: 'wrap', cols: 6, rows: 3 }, {}, [6, 3], [[0, 1]]],
  ])('on a board: %s', (_, seed, options, [width, height], cells) => {
    const world = worldOf(seed, options);
    expect([world.board, listCells(world.cells, new Budget())]).toEqual([{ x: 0, y: 0, width, height }, cells]);
  });
});

describe('a soup', () => {
  test('follows FNV-1a and mulberry32', () => {
    let state = [...Buffer.from('é')].reduce(
      (hash, byte) => ((hash ^ BigInt(byte)) * 16777619n) % 2n ** 32n,
      2166136261n,
    );
    const word = (value) => BigInt.asUintN(32, value);
    const draw = () => {
      state = word(state + 0x6d2b79f5n);
      let t = word((state ^ (state >> 15n)) * (state | 1n));
      t ^= word(t + (t ^ (t >> 7n)) * (t | 61n));
      return Number(t ^ (t >> 14n)) / 2 ** 32;
    };
    const expected = Array.from({ length: 3 }, () => Array.from({ length: 70 }, () => Number(draw() < 0.6)));
    expect(new GameOfLife('random:e\u0301', { cols: 70, rows: 3, density: 0.6 }).toGrid()).toEqual(expected);
  });

  test('is named by a number, or by text taken as typed', () => {
    expect(cellsOf(42)).toEqual(cellsOf('RANDOM:42'));
    expect(cellsOf('random:a')).not.toEqual(cellsOf('random:A'));
    expect(cellsOf('random:a b')).not.toEqual(cellsOf('random:a\u00a0b'));
  });
});

describe('a bad seed is refused by its cause', () => {
  test.each([
    ['glidr', 'unknown-pattern', /glider\?.*random:/],
    ['bob', 'unknown-pattern', /random:/],
    ['https://example.com/a.rle', 'unknown-pattern', /fetched/],
    ['010001111', 'bad-pattern', /010\/001/],
    ['', 'bad-pattern', /seed=/],
    ['x = 3, y = 1\no?o!', 'bad-pattern', /Line 2, column 2/],
    ['.O.\n.Q.', 'bad-pattern', /Line 2, column 2/],
    ['.O.\n..O\nOO0', 'bad-pattern', /digits with letters/],
    ['1O1\nO1O', 'bad-pattern', /digits with letters/],
    ['bo\n2bo\n3o', 'bad-pattern', /rows end with/],
    ['bo$2bo$3', 'bad-pattern', /cut short/],
    ['NaN,1,0\n0,0,1', 'bad-pattern', /Line 1, column 1/],
    ['n/a 1 0\n0 0 1', 'bad-pattern', /Line 1, column 1/],
    ['x,y\n1,0\n0,1', 'bad-pattern', /"y"/],
    ['0,1,0\n10,1,1', 'bad-pattern', /"10" is not one cell/],
    ['x = 9, y = 2, rule = B3/S236bo$9o!', 'bad-pattern', /%0A/],
    ['!Name: Glider.O..OOOO', 'bad-pattern', /line breaks/],
    ['#Life 1.061 02 1', 'bad-pattern', /line breaks/],
    ['x = 2, y = 1\nAC!', 'bad-pattern', /"C"/],
    ['[[0,1],[1]]', 'bad-pattern', /row 2 has 1 cell,/],
    ['[[0,1]', 'bad-pattern', /cut short/],
    ['{"cells":[[1.5,0]]}', 'bad-pattern', /Cell 1/],
    ['{"cells":[[1,0]', 'bad-pattern', /JSON/],
    ['[M2]\n4 0 0 0 7', 'bad-pattern', /before it is defined/],
    ['[M2]\n*$\n5 1 0 0 0', 'bad-pattern', /wrong size/],
    ['xs5_33', 'bad-pattern', /4 cells/],
    ['yl144_1_16_afb5f3db909e60548f086e22ee3353ac', 'bad-pattern', /kind of object/],
    [gzipSync('bo$2bo$3o!').subarray(0, 22), 'bad-pattern', /gzip/],
    [Buffer.from('PK\u0003\u0004'), 'bad-pattern', /zip/],
    [null, 'bad-pattern', /null/],
    ['2000000000000000bo!', 'too-large', /10\^15/],
    [`${'9'.repeat(400)}o!`, 'too-large', /10\^15/],
    ['999999999999o!', 'over-budget', /budget/],
  ])('%j', (seed, code, message) => {
    expect(errorOf(seed, { budget: 1e8 })).toMatchObject({ code, message: expect.stringMatching(message) });
  });

  test('cells that do not fit their board', () => {
    expect(errorOf('gosper-gun', { edges: 'wrap', cols: 10, rows: 10 }).code).toBe('bad-pattern');
  });

  test('mutated or random text gives a pattern or a LifeError', () => {
    fc.assert(fc.property(hostileSeeds, readsOrRefuses), { seed: 1970, numRuns: 4000 });
  });
});

test('a soup reads the same straight into tiles, with a header, as word by word without one', () => {
  const soup = new GameOfLife('random:tiles', { cols: 150, rows: 70, density: 0.8 });
  const body = toRle(soup).replace(/^(#.*\n)*x.*\n/, '');
  const moved = soup.cells().map(([x, y]) => [x - 37, y + 5]);
  expect(new GameOfLife(body).cells()).toEqual(soup.cells());
  expect(new GameOfLife(`#CXRLE Pos=-37,5\nx = 150, y = 70\n${body}`).cells()).toEqual(moved);
});
