import { deflateSync, gzipSync } from 'node:zlib';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { GameOfLife } from '../../engine/index.ts';
import { boastfulJpeg, exifOf, joined, markerAt, pngAround, pngOf, SAMPLES, withSegment } from '../support/pictures.js';
import { errorOf, pictureOf, worldOf } from './seed-checks.js';

const gridOf = (width, height, at) =>
  Array.from({ length: height }, (_, y) => Array.from({ length: width }, (_, x) => at(x, y)));
const drawn = (grid) => grid.map((row) => row.map((lives) => (lives ? 'O' : '.')).join('')).join('/');
const SHAPE = gridOf(13, 11, (x, y) => (x * x + 3 * y + x * y) % 5 < 2);
const painted = (live, dead, shape = SHAPE) => shape.map((row) => row.map((lives) => (lives ? live : dead)));
const JPEG = SAMPLES['baseline JPEG'];

const KINDS = [
  ...[1, 2, 4, 8, 16].map((depth) => [`${depth}-bit grey`, 2 ** (depth - 1) - 1, 2 ** (depth - 1), { depth }]),
  ...[1, 2, 4, 8].map((depth) => [
    `${depth}-bit palette`,
    1,
    0,
    { depth, type: 3, chunks: { PLTE: [0, 255, 0, 255, 0, 0] } },
  ]),
  ['colour', [255, 0, 255], [0, 218, 0], { type: 2 }],
  ['16-bit colour', Array(3).fill(32767), Array(3).fill(32768), { type: 2, depth: 16 }],
  ['grey and alpha', [0, 128], [0, 127], { type: 4 }],
  ['colour and alpha', [0, 0, 0, 128], [0, 0, 0, 127], { type: 6 }],
  ['16-bit colour and alpha', [0, 0, 0, 32768], [0, 0, 0, 32767], { type: 6, depth: 16 }],
  ['palette with a clear entry', 1, 0, { type: 3, chunks: { PLTE: [0, 0, 0, 0, 0, 0], tRNS: [0] } }],
  ['grey with a clear value', 0, 1, { depth: 2, chunks: { tRNS: [0, 1] } }],
  ['colour with a clear value', [1, 2, 4], [1, 2, 3], { type: 2, chunks: { tRNS: [0, 1, 0, 2, 0, 3] } }],
  ['grey with a broken profile', 0, 255, { chunks: { iCCP: [1, 2, 3], gAMA: [0, 0, 0, 1] } }],
];

test.each(KINDS)('a PNG in %s reads the same, interlaced or not', (_, live, dead, header) => {
  for (const interlaced of [false, true])
    expect(pictureOf(pngOf(painted(live, dead), { ...header, interlaced }))).toBe(drawn(SHAPE));
});

test.each([8, 16])('a %i-bit PNG that unpacks in many pieces is read whole', (depth) => {
  const shape = gridOf(300, 260, (x, y) => (x * y + y) % 7 < 3);
  const file = pngOf(painted([1, 2, 3, 2 ** depth - 2], [9, 8, 7, 6], shape), { type: 6, depth, interlaced: true });
  expect(pictureOf(file, { cols: 300 })).toBe(drawn(shape));
});

/** What each of PNG's five filters guesses that a byte is, as the standard defines them. */
const GUESSES = [
  () => 0,
  (left) => left,
  (_, up) => up,
  (left, up) => Math.floor((left + up) / 2),
  (left, up, corner) =>
    [left, up, corner].sort((a, b) => Math.abs(left + up - corner - a) - Math.abs(left + up - corner - b))[0],
];

test.each([
  [1, { depth: 2 }],
  [1, { depth: 8 }],
  [3, { type: 2 }],
  [8, { type: 6, depth: 16 }],
])('filters change no cell where a pixel takes %i bytes (%j)', (step, header) => {
  const [rowBytes, height] = [24, 12];
  const width = header.depth === 2 ? 4 * rowBytes : rowBytes / step;
  const listOf = (item, length) => fc.array(item, { minLength: length, maxLength: length });
  const byte = fc.oneof(fc.nat(255), fc.constantFrom(100, 125, 150, 175));
  const property = fc.property(listOf(listOf(byte, rowBytes), height), listOf(fc.nat(4), height), (rows, filters) => {
    const at = (x, y) => rows[y]?.[x] ?? 0;
    const cellsWith = (filterOf) => {
      const lines = rows.flatMap((row, y) => [
        filterOf(y),
        ...row.map((value, x) => value - GUESSES[filterOf(y)](at(x - step, y), at(x, y - 1), at(x - step, y - 1))),
      ]);
      return pictureOf(pngAround(deflateSync(Uint8Array.from(lines)), { width, height, ...header }), { dither: true });
    };
    expect(cellsWith((y) => filters[y])).toBe(cellsWith(() => 0));
  });
  fc.assert(property, { seed: 1, numRuns: 40 });
});

test('invert lays the picture on black', () => {
  const file = pngOf(
    [
      [
        [255, 255],
        [255, 0],
        [0, 255],
        [128, 255],
        [127, 255],
      ],
    ],
    { type: 4 },
  );
  expect({ plain: pictureOf(file), inverted: pictureOf(file, { invert: true }) }).toEqual({
    plain: '..O.O',
    inverted: 'O..O.',
  });
});

test('a cell is the average of the area that it covers, and exactly half is dead', () => {
  const side = fc.integer({ min: 1, max: 9 });
  const greys = fc.array(fc.constantFrom(0, 0, 255, 255, 100, 155), { minLength: 81, maxLength: 81 });
  const property = fc.property(
    side,
    side,
    side,
    side,
    greys,
    fc.boolean(),
    (width, height, cols, rows, values, invert) => {
      const pixels = gridOf(width, height, (x, y) => values[9 * y + x]);
      // Enlarged by cols x rows, the picture has a whole number of pixels in each cell.
      const expected = gridOf(cols, rows, (col, row) => {
        const at = (x, y) => pixels[Math.floor((row * height + y) / rows)][Math.floor((col * width + x) / cols)];
        const twice =
          2 *
          gridOf(width, height, at)
            .flat()
            .reduce((sum, grey) => sum + grey);
        return invert ? twice > 255 * width * height : twice < 255 * width * height;
      });
      expect(pictureOf(pngOf(pixels, { interlaced: invert }), { cols, rows, invert })).toBe(drawn(expected));
    },
  );
  fc.assert(property, { seed: 1, numRuns: 200 });
});

test("dither is Floyd and Steinberg's, left to right", () => {
  const greys = gridOf(20, 15, (x, y) => 7 * x + 8 * y + 1);
  const file = pngOf(greys);
  const expected = gridOf(20, 15, (x, y) => {
    const error = greys[y][x] - (greys[y][x] < 127.5 ? 0 : 255);
    for (const [dx, dy, share] of [
      [1, 0, 7],
      [-1, 1, 3],
      [0, 1, 5],
      [1, 1, 1],
    ])
      if (greys[y + dy]?.[x + dx] !== undefined) greys[y + dy][x + dx] += (error * share) / 16;
    return greys[y][x] < 127.5;
  });
  expect(pictureOf(file, { dither: true })).toBe(drawn(expected));
});

test.each([
  [128, 30, {}, 128, 30],
  [300, 100, {}, 128, 43],
  [1, 400, {}, 1, 128],
  [30, 20, { cols: 60 }, 60, 40],
  [30, 20, { rows: 5 }, 8, 5],
  [30, 20, { cols: 7, rows: 50 }, 7, 50],
])('%i x %i pixels with %j fill a board of %i x %i', (across, down, options, width, height) => {
  const { board, list } = worldOf(pngOf(gridOf(across, down, () => 0)), { ...options, edges: 'wrap' });
  expect({ board, population: list.length }).toMatchObject({ board: { width, height }, population: width * height });
});

test.each(Object.keys(SAMPLES).slice(1))('a %s gives nearly the cells of the PNG that it was made from', (name) => {
  const original = pictureOf(SAMPLES.PNG);
  const cells = pictureOf(SAMPLES[name]);
  expect(cells).toHaveLength(original.length);
  expect([...cells].filter((cell, at) => cell !== original[at]).length).toBeLessThan(cells.length / 20);
});

test.each([
  [1, 'OO./...'],
  [2, '.OO/...'],
  [3, '.../.OO'],
  [4, '.../OO.'],
  [5, 'O./O./..'],
  [6, '.O/.O/..'],
  [7, '../.O/.O'],
  [8, '../O./O.'],
  [9, 'OO./...'],
])('orientation %i gives %s', (orientation, expected) => {
  expect(
    pictureOf(
      pngOf(
        [
          [0, 0, 255],
          [255, 255, 255],
        ],
        { chunks: { eXIf: exifOf(orientation) } },
      ),
    ),
  ).toBe(expected);
});

test.each(['MM', 'II'])("a phone's JPEG is turned upright before cols applies (%s)", (order) => {
  const photo = joined(withSegment(JPEG, 0xe1, joined('Exif\0\0', exifOf(6, order))), 'a video \xff\xda\xff');
  const stored = pictureOf(JPEG, { rows: 12 }).split('/');
  expect(pictureOf(photo, { cols: 12 })).toBe(drawn(gridOf(12, 16, (x, y) => stored[11 - x][y] === 'O')));
});

test("a thumbnail, damaged tags and gzip don't change a picture", () => {
  const files = [
    withSegment(JPEG, 0xe1, joined('Exif\0\0MM\0*\xff\xff\xff\xff', SAMPLES['grey JPEG'])),
    gzipSync(JPEG),
  ];
  for (const file of files) expect(new GameOfLife(file).cells()).toEqual(new GameOfLife(JPEG).cells());
});

test("a JPEG's table may hold the bytes that start a scan, as mozjpeg's does at quality 17", () => {
  const unusedTable = [3, ...Array(30).fill(99), 0xff, 0xda, ...Array(32).fill(0xff)];
  expect(pictureOf(withSegment(JPEG, 0xdb, unusedTable))).toBe(pictureOf(JPEG));
});

test.each(Object.keys(SAMPLES))('a %s that is cut short anywhere is refused', (name) => {
  const file = SAMPLES[name];
  for (let length = 4; length < file.length - 12; length += 7)
    expect(errorOf(file.subarray(0, length))).toMatchObject({
      code: 'bad-pattern',
      message: expect.stringContaining('damaged or cut short'),
    });
});

test.each([
  ['a changed byte', SAMPLES.PNG.with(-30, SAMPLES.PNG.at(-30) ^ 1), /PNG file is damaged/],
  ['too few rows', pngAround(deflateSync(Buffer.alloc(20)), { width: 9, height: 9 }), /PNG file is damaged/],
  ['an unknown filter', pngAround(deflateSync(Uint8Array.of(5, 0)), { width: 1, height: 1 }), /PNG file is damaged/],
  ['no palette', pngOf([[0]], { type: 3 }), /PNG file is damaged/],
  ['arithmetic coding', JPEG.with(markerAt(JPEG, 0xc0) + 1, 0xc9), /arithmetic-coded JPEG/],
])('a picture with %s is refused', (_, file, message) => {
  expect(errorOf(file)).toMatchObject({ code: 'bad-pattern', message: expect.stringMatching(message) });
});

function scansOfAnotherFrame() {
  const scan = [0xff, 0xda, 0, 8, 1, 9, 0, 1, 63, 0x10, 0];
  return joined(boastfulJpeg(1000).subarray(0, -2), Array(500).fill(scan).flat(), [0xff, 0xd9]);
}

test.each([
  ['a wide PNG', pngAround([], { width: 4097, height: 1 }), {}, /4,097 x 1 pixels, and the most is 4,096/],
  ['a huge JPEG', boastfulJpeg(60_000), {}, /60,000 x 60,000/],
  ['a PNG beyond the work', pngAround([], { width: 4096, height: 4096 }), { budget: 1e8 }, /Scale it down/],
  ['a JPEG of endless scans', boastfulJpeg(1000, 5000), { budget: 1e9 }, /Scale it down/],
  ['a JPEG whose scans name other components', scansOfAnotherFrame(), { budget: 1e9 }, /Scale it down/],
  ['too many cells', SAMPLES.PNG, { cols: 4000, budget: 1e8 }, /fewer cols and rows/],
])('%s is too large before it is decoded', (_, file, options, message) => {
  expect(errorOf(file, options)).toMatchObject({ code: 'too-large', message: expect.stringMatching(message) });
});

test('data beyond the last row is not unpacked', () => {
  const bomb = pngAround(deflateSync(Buffer.alloc(2e7)), { width: 2, height: 1 });
  expect(pictureOf(bomb, { budget: 1e7 })).toBe('OO');
});
