// The library's functions, the command line and the Worker's routes offer the same outputs. Each case here runs against
// every one of them that has its output. What only one of them does is tested beside it.
import { gzipSync } from 'node:zlib';
import { afterAll, beforeAll, describe, expect, test } from 'vitest';
import {
  analyze,
  find,
  GameOfLife,
  LifeError,
  patterns,
  toGif,
  toMacrocell,
  toPlot,
  toPng,
  toRle,
  toSvg,
} from '../../engine/index.ts';
import { OUTPUTS } from '../../engine/outputs/table.ts';
import { pngOf } from '../support/pictures.js';
import { startWorker } from '../support/workerd.js';
import { life } from './command.js';

let worker;
beforeAll(async () => {
  worker = await startWorker();
});
afterAll(() => worker.stop());

const WRITERS = { svg: toSvg, png: toPng, gif: toGif, plot: toPlot, rle: toRle, mc: toMacrocell };
/** These take their generation from the game. */
const READERS = {
  txt: (game, options) => game.toString(options),
  analysis: (game) => JSON.stringify(analyze(game)),
  find: (game, options) => JSON.stringify(find(game, options)),
};

// Each way to ask gives `{ bytes, ignored }`, or `{ refusal }` with what it tells of the failure.

async function askLibrary(output, seed, { rule, edges, cols, rows, invert, ...options }) {
  const { gen, ...windowOptions } = options;
  const ignored = [];
  try {
    const game = new GameOfLife(seed, { rule, edges, cols, rows, invert, gen: output in READERS ? gen : undefined });
    if (output in READERS) return { bytes: Buffer.from(READERS[output](game, windowOptions)), ignored };
    const result = WRITERS[output](game, { ...options, onIgnored: (names) => ignored.push(...names) });
    const isBinary = output === 'png' || output === 'gif';
    const body = await result;
    expect({ returned: result.constructor, body: body.constructor, generation: game.generation }).toEqual({
      returned: isBinary ? Promise : String,
      body: isBinary ? Uint8Array : String,
      generation: 0,
    });
    return { bytes: Buffer.from(body), ignored };
  } catch (error) {
    if (error instanceof LifeError) return { refusal: { ...error, message: error.message } };
    throw error;
  }
}

async function askCommand(output, seed, options) {
  const flags = Object.entries(options).map(([name, value]) => (value === true ? `--${name}` : `--${name}=${value}`));
  const isText = typeof seed === 'string';
  const { status, bytes, out, err } = await life([output, isText ? seed : '-', ...flags], isText ? '' : seed);
  if (status) return { refusal: { status, out, message: err } };
  expect(err).toMatch(/^$|^.* (were ignored|leaves out): .*\n$/);
  return { bytes, ignored: /(?:ignored|leaves out): ([^.]*)\./.exec(err)?.[1].split(', ') ?? [] };
}

async function askWorker(output, seed, options) {
  const isText = typeof seed === 'string';
  const query = new URLSearchParams(isText ? { seed, ...options } : options);
  // The other two ways block this process, during which workerd may close a connection that was kept for reuse.
  const init = { headers: { Connection: 'close' }, ...(!isText && { method: 'POST', body: seed }) };
  const response = await fetch(`${worker.origin}/${output}?${query}`, init);
  const { ok, status, headers } = response;
  const bytes = Buffer.from(await response.arrayBuffer());
  if (ok) return { bytes, ignored: headers.get('Life-Ignored')?.split(', ') ?? [] };
  const type = headers.get('Content-Type');
  const problem = type.includes('json') ? JSON.parse(bytes) : undefined;
  return { refusal: { status, code: headers.get('Life-Error'), type, problem } };
}

/** The three results. The library has no function for `json` or `cells`. */
async function askAll(output, seed, options) {
  return {
    route: await askWorker(output, seed, options),
    command: await askCommand(output, seed, options),
    library: output in WRITERS || output in READERS ? await askLibrary(output, seed, options) : undefined,
  };
}

/** The one answer that all of them give. */
async function answerOf(output, seed, options = {}, ignored = []) {
  const { route, command, library } = await askAll(output, seed, options);
  expect(route).toEqual({ bytes: expect.any(Buffer), ignored });
  // As Latin-1, any bytes are text, which is compared quickly and shown readably.
  const shown = ({ bytes, ...rest }) => ({ ...rest, body: bytes?.toString('latin1') });
  expect({ command: shown(command) }).toEqual({ command: shown(route) });
  if (library) expect({ library: shown(library) }).toEqual({ library: shown(route) });
  return route.bytes;
}

/** A seed that is given as a file: as bytes, on standard input, or as a body. */
const file = (text, encoding) => new Uint8Array(Buffer.from(text, encoding));
const titled = (rows) =>
  rows.map((row) => [
    `${row[0]} of ${typeof row[1] === 'string' ? JSON.stringify(row[1]) : 'a file'} ${JSON.stringify(row[2])}`,
    ...row,
  ]);

const GLIDER = '.*.\n..*\n***\n';
const GLIDER_AT_5 = [
  [1, 2],
  [3, 2],
  [2, 3],
  [3, 3],
  [2, 4],
];
const MARKED = file('x = 8, y = 1, rule = LifeHistory\n2EC2.D.F!');
const WIRE = file('x = 3, y = 1, rule = WireWorld\nBAC!');
const startingWith = (start) => expect.stringMatching(new RegExp(`^${start}`));
const endingInLines = (lines) => expect.toSatisfy((text) => `\n${text}`.endsWith(`\n${lines}\n`), lines);

describe('an answer', () => {
  test.each(['png', 'gif'])('%s names the counts that a narrow lesson has no room for', async (output) => {
    await answerOf(output, 'gosper-gun', { show: 'neighbors', width: 300, gens: '0-1' }, ['neighbors']);
  });

  test.each(Object.keys(OUTPUTS))('%s is the same everywhere', async (output) => {
    const options = { gen: 40, ...(output === 'find' && { add: 'eater', catch: true }) };
    const bytes = await answerOf(output, 'gosper-gun', options);
    expect(await answerOf(output, 'gosper-gun', { ...options, rule: 'b3/s23' })).toEqual(bytes);
  });

  test.each(
    titled([
      ['svg', 'gosper-gun', { animate: true, theme: 'dark', callouts: 'text@3,3:Gun' }, startingWith('<svg')],
      ['svg', 'glider', { gen: 5, theme: 'neon' }, startingWith('<svg')],
      ['svg', 'glider', { animate: true, color: 'red', edges: 'wrap' }, startingWith('<svg')],
      ['png', 'gosper-gun', { gen: 40, cell: 5 }, startingWith('.PNG')],
      ['gif', 'gosper-gun', { gens: '0-29' }, startingWith('GIF89a')],
      ['plot', 'gosper-gun', { gens: '0-300' }, startingWith('<svg')],
      ['rle', 'gosper-gun', { gen: 100 }, expect.stringContaining('rule = B3/S23')],
      ['mc', 'gosper-gun', { gen: '1e9' }, startingWith('\\[M2\\]')],
      ['txt', '.../***/...', { gen: 1 }, '.*.\n.*.\n.*.\n'],
      ['txt', 'glider', { view: '-1,-1,3,2' }, '...\n..*\n'],
      ['txt', file('.O.\r\n..O\r\nOOO\r\n'), {}, GLIDER],
      ['txt', file('\ufeffbo$2bo$3o!', 'utf16le'), {}, GLIDER],
      ['txt', file(gzipSync('bo$2bo$3o!')), {}, GLIDER],
      ['cells', 'glider', {}, '!Name: Glider\n.O.\n..O\nOOO\n'],
      ['rle', '3o!', { gen: 1, show: 'history' }, endingInLines('x = 3, y = 3, rule = LifeHistory\n.A$BAB$.A!')],
      // Marks are kept as Golly keeps them.
      ['rle', MARKED, { gen: 0, show: 'history' }, endingInLines('x = 8, y = 1, rule = LifeHistory\n2EC2.D.F!')],
      ['rle', MARKED, { gen: 1, show: 'history' }, endingInLines('x = 8, y = 3, rule = LifeHistory\n.A$DED2.D.F$.A!')],
      ['rle', MARKED, { gen: 2, show: 'history' }, endingInLines('x = 8, y = 3, rule = LifeHistory\n.B$CEC2.D.F$.B!')],
      // The keys are the documented ones, in order.
      [
        'json',
        'glider',
        { gen: 5 },
        JSON.stringify({
          generation: 5,
          rule: 'B3/S23',
          edges: 'infinite',
          population: 5,
          bounds: { x: 1, y: 2, width: 3, height: 3 },
          cells: GLIDER_AT_5,
        }),
      ],
    ]),
  )('%s', async (_, output, seed, options, text) => {
    expect(String(await answerOf(output, seed, options))).toEqual(text);
  });

  test.each(
    titled([
      [
        'json',
        'glider',
        { fields: 'grid,seed', view: '1,1,2,2' },
        {
          grid: [
            [0, 1],
            [1, 1],
          ],
          seed: 'bo/2bo/3o',
        },
      ],
      [
        'json',
        'glider',
        { fields: 'population,cells', view: '2,0,9,9' },
        {
          population: 5,
          cells: [
            [2, 1],
            [2, 2],
          ],
        },
      ],
      [
        'json',
        'o!',
        { rule: 'B12345678/S012345678', gen: '1e15', fields: 'population' },
        { population: Number('4000000000000004000000000000001'), exactPopulation: '4000000000000004000000000000001' },
      ],
      // A run is shown through one window, and may go backward.
      [
        'json',
        'blinker',
        { gens: 1, fields: 'generation,grid' },
        {
          frames: [
            {
              generation: 0,
              grid: [
                [0, 0, 0],
                [1, 1, 1],
                [0, 0, 0],
              ],
            },
            {
              generation: 1,
              grid: [
                [0, 1, 0],
                [0, 1, 0],
                [0, 1, 0],
              ],
            },
          ],
        },
      ],
      [
        'json',
        'glider',
        { gens: '5-1', step: 2, fields: 'generation,cells' },
        {
          frames: [
            { generation: 5, cells: GLIDER_AT_5 },
            { generation: 3, cells: expect.any(Array) },
            { generation: 1, cells: expect.any(Array) },
          ],
        },
      ],
      [
        'json',
        WIRE,
        { gen: 1, fields: 'cells', view: '0,0,2,1' },
        {
          cells: [
            [0, 0],
            [1, 0],
          ],
          states: [3, 2],
        },
      ],
      ['json', 'glider', {}, expect.not.objectContaining({ states: expect.anything() })],
      ['json', file('x = 4, y = 1, rule = 2/2/256\nA.JyO!'), { fields: 'grid' }, { grid: [[1, 0, 10, 255]] }],
      // An analysis counts from the seed.
      ['analysis', 'r-pentomino', { gen: 100 }, expect.objectContaining({ kind: 'settles', settlesAt: 1103 })],
    ]),
  )('%s', async (_, output, seed, options, value) => {
    expect(JSON.parse(await answerOf(output, seed, options))).toEqual(value);
  });

  test("names the script's commands that were skipped", async () => {
    expect(String(await answerOf('svg', '#C [[ ZOOM 8 STARS ]]\n3o!', { script: true }, ['STARS']))).toContain('<svg');
  });
});

test.each([
  ['cells', MARKED, {}, ['walls']],
  ['json', MARKED, {}, ['walls']],
  ['txt', 'glider', { edges: 'T9,9' }, []],
  ['json', MARKED, { fields: 'population' }, []],
  ['cells', 'glider', { edges: 'T9,9' }, ['board']],
  ['cells', WIRE, {}, ['states', 'rule']],
  ['rle', 'glider', { rule: 'B03/S23', gen: 1 }, ['phase']],
  ['mc', MARKED, {}, []],
  ['svg', 'glider', { colors: 'red,gold' }, ['colors']],
  ['svg', 'glider', { colors: 'red,gold', show: 'age' }, []],
  ['svg', WIRE, { colors: 'red,gold' }, []],
  ['gif', pngOf([[200, 200]]), {}, ['picture']],
  ['svg', pngOf([[200, 200]]), { invert: true }, []],
])('%s names what it leaves out (%#)', async (output, seed, options, omitted) => {
  expect((await answerOf(output, seed, options, omitted)).length).toBeGreaterThan(0);
});

test('txt names the walls that it leaves out, except in the library, whose toString has no listener', async () => {
  const { route, command } = await askAll('txt', MARKED, {});
  expect({ route: route.ignored, command: command.ignored }).toEqual({ route: ['walls'], command: ['walls'] });
});

describe('read back as a seed', () => {
  const jsonOf = async (seed, options) => JSON.parse(await answerOf('json', seed, options));

  test('json keeps its board and its rule', async () => {
    const options = { rule: 'highlife', wrap: true, cols: 37, rows: 21 };
    const resumed = await jsonOf(await answerOf('json', '7', { ...options, gen: 20 }), { gen: 9 });
    expect(resumed).toEqual({ ...(await jsonOf('7', { ...options, gen: 29 })), generation: 9 });
  });

  test.each([
    [{ rule: 'tlife' }, { rule: 'B3/S2-i34q', edges: 'infinite' }],
    [
      { edges: 'klein', cols: 30, rows: 20 },
      { rule: 'B3/S23', edges: 'K30*,20', cols: 30, rows: 20 },
    ],
    [{ rule: 'B3/S23:T30+5,20' }, { rule: 'B3/S23', edges: 'T30+5,20', cols: 30, rows: 20 }],
    [
      { edges: 'cylinder', cols: 30, rows: 20 },
      { rule: 'B3/S23', edges: 'T30,0', cols: 30 },
    ],
    [{ edges: 'T30,20' }, { rule: 'B3/S23', edges: 'wrap', cols: 30, rows: 20 }],
  ])('json names the universe of %j', async (options, facts) => {
    expect(await jsonOf('glider', { ...options, fields: 'rule,edges,cols,rows' })).toEqual(facts);
    const resumed = await jsonOf(await answerOf('json', 'glider', { ...options, gen: 30 }), { gen: 70 });
    expect(resumed.cells).toEqual((await jsonOf('glider', { ...options, gen: 100 })).cells);
  });

  test.each(['rle', 'mc'])('%s keeps its place, and is cut to a view', async (output) => {
    expect((await jsonOf(await answerOf(output, 'glider', { gen: 3 }), { gen: 2 })).cells).toEqual(GLIDER_AT_5);
    expect((await jsonOf(await answerOf(output, 'gun', { gen: '3e14', view: '0,0,2,9' }))).population).toBe(4);
  });
});

describe('a refusal', () => {
  const ANY = ['json', 'txt', 'rle', 'svg'];

  test.each(
    titled([
      [ANY, 'glidr', {}, 'unknown-pattern', 'Did you mean glider'],
      [ANY, 'glider', { rule: 'B9/S' }, 'bad-rule', 'B36/S23'],
      [ANY, 'glider', { rule: 'JvN29' }, 'unsupported-rule', 'Von Neumann'],
      [ANY, 'glider', { gen: 'soon' }, 'bad-option', '"soon"', { option: 'gen' }],
      [ANY, file('x = 3, y = 1\no?o!'), {}, 'bad-pattern', '?', { line: 2, column: 2 }],
      [ANY, file(gzipSync('bo$2bo$3o!').subarray(0, 20)), {}, 'bad-pattern', 'damaged or cut short'],
      [ANY, file('PK\x03\x04 and so on'), {}, 'bad-pattern', 'zip archive'],
      [ANY, file('%PDF-1.7 and so on'), {}, 'bad-pattern', 'or a pattern as text'],
      [['json', 'svg'], 'glider', { gen: 1, gens: 2 }, 'bad-option', 'not both'],
      [['gif', 'png'], 'glider', { cell: 0 }, 'bad-option', "cell can't be", { option: 'cell' }],
      [['find'], 'glider', {}, 'bad-option', 'Say what to add', { option: 'add' }],
      [['find'], 'glider', { add: 'acorn' }, 'bad-option', 'a still life, an oscillator or a ship', { option: 'add' }],
      [['find'], 'glider', { add: 'glidr' }, 'bad-option', 'Did you mean glider', { option: 'add' }],
      [['find'], 'glider', { add: 'block', leaves: 'gun' }, 'bad-option', 'does not grow', { option: 'leaves' }],
      [['find'], 'glider', { add: 'block', near: '4' }, 'bad-option', 'like 41,27', { option: 'near' }],
      [['find'], 'glider', { add: 'block', rule: 'brians-brain' }, 'unsupported-rule', 'two-state'],
      [['json'], 'gun', { gen: '1e9' }, 'too-large', 'fields'],
    ]),
  )('%s', async (_, outputs, seed, options, code, advice, fault = {}) => {
    const message = expect.stringContaining(advice);
    const status = code === 'too-large' ? 422 : 400;
    for (const output of outputs) {
      const { route, command, library } = await askAll(output, seed, options);
      const { mediaType } = OUTPUTS[output];
      const body = mediaType.startsWith('image/')
        ? { type: mediaType }
        : { type: 'application/problem+json', problem: { status, code, detail: message, ...fault } };
      expect({ output, route, command }).toMatchObject({
        route: { refusal: { status, code, ...body } },
        command: { refusal: { status: 2, out: '', message } },
      });
      if (library) expect({ output, library }).toMatchObject({ library: { refusal: { code, message, ...fault } } });
    }
  });
});

test('all three list the same patterns', async () => {
  const route = await (await fetch(`${worker.origin}/patterns`)).text();
  expect({ command: (await life(['patterns'])).out, library: JSON.stringify({ patterns }) }).toEqual({
    command: route,
    library: route,
  });
});
