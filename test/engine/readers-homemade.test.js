// Files as people keep them. Each reads as what it plainly means, or is refused with the doubt named.
import { describe, expect, test } from 'vitest';
import { errorOf, pictureOf, worldOf } from './seed-checks.js';

const GLIDER = '.O./..O/OOO';
const BLOCK = 'OO/OO';

describe('a size above a grid', () => {
  const tenRows = (row) => `${row}\n`.repeat(10);
  test.each([
    ['3 4\n.O..\n..O.\nOOO.', '.O../..O./OOO.'],
    ['4 3\n.O..\n..O.\nOOO.', '.O../..O./OOO.'],
    ['3\n.O.\n..O\nOOO', GLIDER],
    ['3x3\n\n.O.\n..O\nOOO', GLIDER],
    ['3\n3\n010\n001\n111', GLIDER],
    ['3\n101\n010\n101', 'O.O/.O./O.O'],
    ['3,3,\r\n0,1,0\r\n0,0,1\r\n1,1,1\r\n', GLIDER],
    ['rows = 3\ncols = 3\n.O.\n..O\nOOO', GLIDER],
    ['w = 3\nh = 3\n.O.\n..O\nOOO', GLIDER],
    ['Generation 1:\n3 3\n.*.\n..*\n***', GLIDER],
    ['2 2\noo\noo', BLOCK],
    ['2 2\n1 1\n1 1', BLOCK],
    ['3 4\n.O\n..O\nOOO', '.O../..O./OOO.'],
    ['4 4\n *\n  *\n***', '.O../..O./OOO./....'],
    [`10\n${tenRows('*.')}`, tenRows('O.').trim().replaceAll('\n', '/')],
    [`10\n${tenRows('100')}`, tenRows('O..').trim().replaceAll('\n', '/')],
    ['P1\n# by hand\n3 3\n0 1 0\n0 0 1\n1 1 1', GLIDER],
    ['P1\n3 3\n010001\n111', GLIDER],
    ['P1\n2 3\n110\n011', 'OO./.OO'],
  ])('%j', (seed, picture) => expect(pictureOf(seed)).toBe(picture));

  test.each([
    ['10\n010\n001', 'O../.O./..O'],
    ['11\n11', BLOCK],
    ['1\n010', 'O../.O.'],
    ['11\n1.', 'OO/O.'],
    ['111 1', 'OOO/O..'],
  ])('%j has none', (seed, picture) => expect(pictureOf(seed)).toBe(picture));
});

describe('a list of pairs', () => {
  const cells = [
    [7, 4],
    [-3, 5],
  ];
  test.each([
    '7 4\n-3 5',
    '7,4,\r\n-3,5,\r\n',
    '"7";"4"\n\n"-3";"5"',
    '7.0\t4.0\n−3.0\t5.0',
    '7.00e+00 4.00e+00\n-3.00e+00 5.00e+00',
    '(7, 4)\n(-3, 5)',
    '(7,4), (-3,5)',
    '2\n7 4\n-3 5',
    '10 10\n2\n7 4\n-3 5',
    '10\n10\n2\n7 4\n-3 5',
    '10x10\n7 4\n-3 5',
    'size 10 10\n7 4\n-3 5',
    'Two cells\nx,y\n7,4\n-3,5',
    'row,col\n4,7\n5,-3',
    'posY,posX\n4,7\n5,-3',
    'Live cells, as (row, column) pairs:\n4,7\n5,-3',
    '# rows cols\n10 20\n2\n7 4\n-3 5',
    '"Row","Column"\n4,7\n5,-3',
    '#####\n# y x\n#####\n4 7\n5 -3',
  ])('%j', (seed) => expect(worldOf(seed).list).toEqual(cells));

  test('a first pair is a cell', () => expect(worldOf('10 10\n1 2').list).toContainEqual([10, 10]));
  test('pairs of 0 and 1 are a grid', () => expect(pictureOf('0 1\n1 1')).toBe('.O/OO'));
  test('unless they are counted below a size', () => expect(pictureOf('2 2\n2\n0 1\n1 1')).toBe('../OO'));
  test('a size is its board', () => expect(worldOf('9x6\n7 4\n1 2', { edges: 'wrap' }).topology.suffix).toBe('T9,6'));
});

describe('source code and JSON', () => {
  test.each([
    '[".O.", "..O", "OOO"]',
    "rows = [\n  ' # ',\n  '  #',\n  '###',\n]",
    '[["0","1","0"],["0","0","1"],["1","1","1"]]',
    '[["","X",""],["","","X"],["X","X","X"]]',
    'int grid[3][3] = {{0,1,0},{0,0,1},{1,1,1}};',
    'int[][] grid = new int[][] {{0,1,0},{0,0,1},{1,1,1}};',
    '{".O.", "..O", "OOO"}',
    '# a glider\nx = np.array([[0,1,0],[0,0,1],[1,1,1]], dtype=np.uint8)',
    'vec![vec![0,1,0], vec![0,0,1], vec![1,1,1]]',
    '[0, 1, 0]\n[0, 0, 1]\n[1, 1, 1]\n',
    '((0,1,0),(0,0,1),(1,1,1))',
    '{"name":"Glider","size":[3,3],"colors":["#000"],"board":[[0,1,0],[0,0,1],[1,1,1]]}',
    '// Exported\n{"rows":[".O.","..O","OOO"]}',
    '{"cells":[[0,1,0],[0,0,1],[1,1,1]]}',
    '{"anything":[[1,0],[2,1],[0,2],[1,2],[2,2]]}',
    '[{"x":1,"y":0},{"x":2,"y":1},{"x":0,"y":2},{"x":1,"y":2},{"x":2,"y":2},{"x":0,"y":0,"alive":false}]',
  ])('%s', (seed) => expect(pictureOf(seed)).toBe(GLIDER));

  test('the key tells a narrow matrix from pairs of 0 and 1', () => {
    expect(
      pictureOf({
        grid: [
          [0, 1],
          [1, 1],
        ],
      }),
    ).toBe('.O/OO');
    expect(
      pictureOf({
        alive: [
          [0, 1],
          [1, 1],
        ],
      }),
    ).toBe('OO');
  });
});

describe('marks', () => {
  const drawn = (dead, live) => '.O.\n..O\nOOO'.replace(/[.O]/g, (mark) => (mark === '.' ? dead : live));
  test.each([...'.0 .@ -+ o* o# O█ _0 0X .Q ·● ░█ bo'.split(' '), ' *', ' @', '⬛🟩', '⬜🟥', ' 🟩'])(
    'in %j the first is dead',
    (marks) => {
      expect(pictureOf(drawn(...marks))).toBe(GLIDER);
      expect(
        pictureOf(
          drawn(...marks)
            .split('\n')
            .reverse()
            .join('\r\n'),
        ),
      ).toBe('OOO/..O/.O.');
    },
  );

  test.each(['.-', '*#', 'oO', '0O', '⬛⬜', '🟥🟩', 'da'])('%j is a doubt', (marks) => {
    expect(errorOf(drawn(...marks))).toMatchObject({ code: 'bad-pattern', line: 1 });
  });

  test.each([
    ['an emoji in its coloured style', '⬜\ufe0f🟩\n🟩⬜\ufe0f', '.O/O.'],
    ['emoji in a table', '|⬜|🟩|\n|---|---|\n|🟩|⬜|', '.O/O.'],
    ['spaces, under a common indent', '\n     **\n    *  *\n     **\n  ', '.OO./O..O/.OO.'],
    ['marks one space apart', 'X X X\nX X', 'OOO/OO.'],
    ['three marks', '#..\n.O.\nOO.', 'O../.O./OO.'],
  ])('%s', (_, seed, picture) => expect(pictureOf(seed)).toBe(picture));
});

describe('lines', () => {
  test.each([
    ['a banner', '###\n# A block\n###\n###\n**\n**', BLOCK],
    ['a bare # among comments, above a size', '# A\n#\n# block\n2 2\n11\n11', BLOCK],
    ['a row of # beside a comment', '# A block\n##\n##', BLOCK],
    ['a row of # under a title', 'Blinker\n###\n# That is all', 'OOO'],
    ['a row of # away from comments', '# Two marks\n.*\n##', '.O/OO'],
    ['a row with an unusual dead mark', '###\n#·#\n###', 'OOO/O.O/OOO'],
    ['comments that are nothing like a row', '#box\n#N\n## A\n.#.\n###', '.O./OOO'],
    ['double spacing', '0,1,0\r\n\r\n0,0,1\r\n\r\n1,1,1\r\n\r\n', GLIDER],
    ['blank lines in a table of two rows', '1;1\n\n1;1', 'OO/../OO'],
    ['blank lines in a drawing', 'O\n\nO\n\nO', 'O/./O/./O'],
    ['#P blocks', 'Two\n#P -1 -1\n*\n#P 1 0\n**', 'O.../..OO'],
    ['a #P line over RLE', '#P 5 5\nbo$2bo$3o!', GLIDER],
    ['a script with no #C', '[[ ZOOM 4\nAUTOSTART ]]\nbo$2bo$3o', GLIDER],
  ])('%s', (_, seed, picture) => expect(pictureOf(seed)).toBe(picture));
});

describe('a rule above the cells', () => {
  const seeds = ['2o!', '**', '11', '1,1', '5 5\n6 5', '[[1,1]]', 'x = 2, y = 1\n2o!'];
  test.each(['rule = B2/S', 'r=b2s', '#R B2/S', '#R/2', '!Rule: Seeds', 'A pair\n# of cells\nrule = B2/S,,'])(
    '%j',
    (line) => {
      for (const seed of seeds) {
        const { rule, list } = worldOf(`${line}\n${seed}`);
        expect([seed, rule.text, list.length]).toEqual([seed, 'B2/S', 2]);
      }
    },
  );

  test.each([
    'glider',
    '{"cells":[[0,0]]}',
    'random:a',
    'xq4_153',
    'text:Hi',
    'glider@1,2\nblock@9,9',
    '#Life 1.06\n1 2',
  ])('of %j', (seed) => {
    expect(worldOf(`rule = highlife\n${seed}`)).toMatchObject({
      rule: { text: 'B36/S23' },
      list: worldOf(seed).list,
    });
  });

  test.each([
    ['x = 2, y = 1, r = 23/36\n2o!', 'B36/S23'],
    ['x = 2, y = 1, r = 5\n2o!', 'B3/S23'],
    ['#R B2/S\nx = 2, y = 1, rule = B36/S23\n2o!', 'B36/S23'],
    ['#R-pentomino\n2o!', 'B3/S23'],
    ['#R -4 -7\n2o!', 'B3/S23'],
    ['!Rule: unknown to me\nOO', 'B3/S23'],
    ['OO\n#R B2/S', 'B3/S23'],
  ])('%j runs %s', (seed, text) => {
    expect([worldOf(seed).rule.text, pictureOf(seed)]).toEqual([text, 'OO']);
  });
});

describe('on its own board', () => {
  test.each([
    ['a header too big for it', 'x = 2, y = 30, rule = B3/S23:T4,3\n2o!', 'T4,3', [0, 0]],
    ['an MCell file', '#MCell 4.20\n#RULE 23/3\n#BOARD 5x4\n#WRAP 1\n#L 2A', 'T5,4', [2, 2]],
    ['an MCell file that does not wrap', '#MCell 2.0\r\n#BOARD 4x3\r\n#WRAP 0\r\n#L A\r\n#L A', 'P4,3', [1, 1]],
  ])('%s', (_, seed, suffix, first) => {
    const { topology, list } = worldOf(seed);
    expect([topology.suffix, list[0], list.length]).toEqual([suffix, first, 2]);
  });
});

test.each([
  ['7 9\n.*.\n.*.\n.*.', /Line 1.*7 x 9.*3 rows of 3 cells/],
  ['10\n.*.', /size 10/],
  ['P1\n3 3\n0101', /3 x 3.*4 cells/],
  ['3\n7 4\n9 5', /3 is neither the count nor the size/],
  ['7 4\n9 5\n1 2 3', /Line 3.*two whole numbers/],
  ['row,col\nNaN,6\n5,7\n6,5', /Line 2.*two whole numbers/],
  ['x,y,remark\n1,0,ok\n12,1,ok\n0,2,ok', /Line 2.*two whole numbers/],

  [',6\n5,7\n6,5', /Line 1.*two whole numbers/],
  ['5,7\n6,5\n1.5,2', /Line 3.*two whole numbers/],
  ['[[4,4],[5,4]]', /\{"cells":/],
  ['{"a":[[1,1,1]],"b":[[0,0,0]]}', /"a" and "b"/],
  ['[".O.", ".Q*"]', /row 2: "Q"/],
  ['.#.\n#.?\n###', /Line 2, column 3/],
  ['.#.\n##?\n###', /Line 2, column 3/],
  ['1,0,1\n#REF!,1,0', /Line 2.*#REF!/],
  [' *\n#  *', /spaced unevenly/],
  ['#MCell 4.20\n#L AB', /Line 2, column 5.*state 2/],
  ['+---+| X || X || Q || O |+---+', /^Line 1, column 18/],
  ['.O.\\n..O\\nOQO', /^Line 1, column 12/],
])('%j is refused', (seed, message) => {
  expect(errorOf(seed)).toMatchObject({ code: 'bad-pattern', message: expect.stringMatching(message) });
});
