// What only the command line does. outputs.test.js has what it shares with the routes and the library.
import { spawn, spawnSync } from 'node:child_process';
import { once } from 'node:events';
import {
  chmodSync,
  mkdtempSync,
  readdirSync,
  readFileSync,
  rmSync,
  statSync,
  symlinkSync,
  writeFileSync,
} from 'node:fs';
import { tmpdir } from 'node:os';
import { join, resolve } from 'node:path';
import { gzipSync } from 'node:zlib';
import { afterAll, beforeAll, describe, expect, test } from 'vitest';
import { OUTPUTS } from '../../engine/outputs/table.ts';
import manifest from '../../package.json';
import { life } from './command.js';

const BIN = resolve(manifest.bin[manifest.name]);
const folder = mkdtempSync(join(tmpdir(), 'life-cli-'));
const home = process.cwd();
beforeAll(() => process.chdir(folder));
afterAll(() => {
  process.chdir(home);
  rmSync(folder, { recursive: true, force: true });
});
const inFolder = (name) => join(folder, name);

/** The built command, in a process of its own, as a shell runs it. */
function built(args, input) {
  const { status, stdout, stderr } = spawnSync(process.execPath, [BIN, ...args], { cwd: folder, input });
  return { status, bytes: stdout, out: String(stdout), err: String(stderr) };
}

const GLIDER = '.*.\n..*\n***\n';

test.each(Object.keys(OUTPUTS))('%s has help on each option', async (name) => {
  const { out } = await life([name, '--help']);
  for (const option of OUTPUTS[name].options) expect(out).toContain(`--${option}`);
});

test('the built command has a version, reads a pipe, writes bytes and ends with its status', async () => {
  expect(built(['--version']).out).toBe(`${manifest.version}\n`);
  expect(built(['png', '-', '--gen', '40'], 'gosper-gun')).toEqual(await life(['png', 'gosper-gun', '--gen', '40']));
  expect(built(['txt', 'glidr'])).toMatchObject({ status: 2, out: '', err: expect.stringContaining('Did you mean') });
});

test('a seed is a file, or text of any length', async () => {
  writeFileSync(inFolder('block'), gzipSync('bo$2bo$3o!'));
  expect((await life(['txt', 'block'])).out).toBe(GLIDER);
  expect((await life(['txt', '--seed', '-O-/--O/OOO'])).out).toBe(GLIDER);
  expect((await life(['txt', `${'#C long\n'.repeat(2000)}bo$2bo$3o!`])).out).toBe(GLIDER);
});

test('a value may start with a minus, a switch takes none, and aliases work', async () => {
  expect((await life(['txt', '--view', '-1,-1,3,2', 'glider'])).out).toBe('...\n..*\n');
  const { out: plain } = await life(['svg', 'glider', '--animate', '--color=red', '--edges=wrap']);
  expect((await life(['svg', '--animate', 'glider', '--Colour', 'red', '--wrap'])).out).toBe(plain);
});

test.each([
  [['gfi', 'glider'], 2, /Did you mean gif/],
  [['txt'], 2, /seed is needed/],
  [['txt', 'glider', 'out.txt'], 2, /One seed/],
  [['txt', 'nothing'], 2, /see the patterns command\./],
  [['txt', 'glider', '--gen', 'a /mc'], 2, /"a \/mc"/],
  [['txt', 'glider', '--gen', 'a "b" gen=4'], 2, /"a \\"b\\" gen=4"/],
  [['txt', 'pulsar', '--edges', 'solid', '--cols', '5', '--rows', '5'], 2, /or --edges infinite\./],
  [['txt', '7', '--symmetry', 'r90', '--cols', '5', '--rows', '6'], 2, /--symmetry r90 needs a square/],
  [['find', 'glider'], 2, /Try --add glider or --add eater\./],
  [['txt', 'seed=glider'], 2, /with no seed= before it/],
  [['txt', 'missing.rle'], 2, /no file "missing.rle"/],
  [['txt', 'glider', '--rule', 'missing.rule'], 2, /no file "missing.rule"/],
  [['svg', 'glider', '--them', 'dark'], 2, /Did you mean --theme/],
  [['svg', 'glider', '--gen'], 2, /--gen needs a value/],
  [['svg', 'glider', '--label', '--animate'], 2, /--label needs a value/],
  [['svg', 'glider', '--gen', '1', '--gen', '2'], 2, /twice/],
  [['svg', 'glider', '--budget', 'lots'], 2, /budget can't be/],
  [['html', 'glider', '--fps', '0'], 2, /fps can't be/],
  [['html', 'glider', '--gen', '1', '--gens', '0-4'], 2, /not both/],
  [['html', 'glidr'], 2, /No pattern/],
  [['play', 'glider'], 2, /needs a terminal/],
  [['site'], 2, /One folder/],
  [['json', 'acorn', '--gen', '5000', '--budget', '1e6'], 1, /budget ran out/],
  [['txt', 'glider', '-o', 'no/such/folder'], 1, /Can't write "no\/such\/folder"/],
])('%j ends with status %i', async (args, status, message) => {
  expect(await life(args)).toMatchObject({ status, out: '', err: expect.stringMatching(message) });
});

test('a failure leaves the output file as it was, and a success keeps its link and its mode', async () => {
  writeFileSync(inFolder('kept.txt'), 'old');
  chmodSync(inFolder('kept.txt'), 0o600);
  symlinkSync('kept.txt', inFolder('link.txt'));
  expect((await life(['txt', 'glidr', '-o', 'link.txt'])).status).toBe(2);
  expect(readFileSync(inFolder('kept.txt'), 'utf8')).toBe('old');
  expect(await life(['txt', 'glider', '-o', 'link.txt'])).toMatchObject({ status: 0, out: '' });
  expect(readFileSync(inFolder('kept.txt'), 'utf8')).toBe(GLIDER);
  expect(statSync(inFolder('kept.txt')).mode & 0o777).toBe(0o600);
  expect(readdirSync(folder).filter((name) => name.endsWith('.tmp'))).toEqual([]);
});

test('a list may come as repeated flags', async () => {
  const { out } = await life(['find', 'glider', '--add', 'glider', '--leaves', 'block', '--leaves', 'block']);
  expect(JSON.parse(out).results[0].census).toEqual([{ apgcode: 'xs4_33', name: 'Block', count: 2 }]);
});

test('a file named like another format is written, with a remark', async () => {
  expect(await life(['svg', 'glider', '-o', 'odd.PNG'])).toMatchObject({
    status: 0,
    err: expect.stringMatching(/The png command/),
  });
  expect(await life(['plot', 'glider', '-o', 'chart.svg'])).toMatchObject({ status: 0, err: '' });
});

test('a rule may be a file', async () => {
  writeFileSync(
    inFolder('Spread.rule'),
    '@RULE Spread\n@TABLE\nn_states:3\nneighborhood:vonNeumann\nsymmetries:rotate4\n0,1,0,0,0,2\n',
  );
  expect((await life(['txt', 'o!', '--rule', 'Spread.rule', '--gen', '1'])).out).toBe('.B.\nBAB\n.B.\n');
});

test('a closed pipe is no error', async () => {
  const child = spawn(process.execPath, [BIN, 'txt', '1', '--cols', '2000', '--rows', '2000']);
  let err = '';
  child.stderr.on('data', (chunk) => {
    err += chunk;
  });
  child.stdout.once('data', () => child.stdout.destroy());
  expect([(await once(child, 'close'))[0], err]).toEqual([0, '']);
});

test("site leaves another's page alone", () => {
  writeFileSync(inFolder('index.html'), 'Mine');
  expect(built(['site', '.'])).toMatchObject({ status: 2, err: expect.stringContaining('--force') });
  expect(readFileSync(inFolder('index.html'), 'utf8')).toBe('Mine');
  expect([built(['site', 'new']).status, built(['site', 'new']).status]).toEqual([0, 0]);
});

// util-linux's `script` lends a command a terminal.
describe.skipIf(process.platform !== 'linux' || spawnSync('script', ['--version']).error)('on a terminal', () => {
  /** Types `keys` once the screen has shown `cue`. */
  async function inTerminal(command, { cue, keys } = {}) {
    const line = command.replace('life', `"${process.execPath}" "${BIN}"`);
    const child = spawn('script', ['-qec', line, '/dev/null'], { cwd: folder });
    let screen = '';
    child.stdout.setEncoding('utf8').on('data', (chunk) => {
      if (cue && !screen.includes(cue) && (screen + chunk).includes(cue)) child.stdin.write(keys);
      screen += chunk;
    });
    const [status] = await once(child, 'close');
    return { status, screen };
  }

  test.each(['png', 'gif'])('a %s is refused', async (name) => {
    expect(await inTerminal(`life ${name} glider`)).toEqual({ status: 2, screen: expect.stringContaining('Add -o') });
  });

  test.each([
    ['q', 'life play glider', 'q', 0],
    ['Ctrl-C', 'life play glider', '\x03', 130],
    ['q, with the seed from a pipe', 'echo 3o! | life play -', 'q', 0],
  ])('play ends on %s, and gives the screen back', async (_, command, keys, status) => {
    const result = await inTerminal(command, { cue: 'Generation 2', keys });
    expect(result.status).toBe(status);
    expect(result.screen).toContain('▀');
    expect(result.screen.split('\x1b[?1049h').at(-1)).toContain('\x1b[?25h\x1b[?1049l');
  });

  test('find prints the table that its page shows', async () => {
    const page = readFileSync(join(home, 'docs/find.md'), 'utf8');
    const [, command, table] = /npx game-of-life-edge (.*)\n```\s+```text\n([^`]+)/.exec(page);
    const { status, screen } = await inTerminal(`life ${command} 2>/dev/null`);
    expect({ status, table: screen.replaceAll('\r', '') }).toEqual({ status: 0, table });
  });

  test.each([
    ['--leaves pulsar', /^Found nothing\.\s+$/],
    ['--budget 1e7', /^Part .*The first, as a seed: .*There may be more/s],
  ])('find with %s says how far it got', async (flags, words) => {
    expect((await inTerminal(`life find glider --add glider ${flags} 2>/dev/null`)).screen).toMatch(words);
  });

  test('a long search shows progress', async () => {
    const { screen } = await inTerminal('life find r-pentomino --add block', { cue: 'Place ', keys: '\x03' });
    expect(screen).toMatch(/Place [\d,]+ of [\d,]+ \(\d+\.\d s\)/);
  });

  test('long work shows progress', async () => {
    const endless = 'life json 1 --cols 1000 --rows 1000 --rule B34/S34 --wrap --gen 1e15';
    const { screen } = await inTerminal(endless, { cue: 'Generation ', keys: '\x03' });
    expect(screen).toMatch(/Generation [\d,]+ \(\d+\.\d s\)/);
  });
});
