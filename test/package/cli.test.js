// The built command, as a shell runs it.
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
import { afterAll, describe, expect, test } from 'vitest';
import { OUTPUTS } from '../../engine/outputs/table.ts';
import manifest from '../../package.json';
import app from '../../worker/index.ts';

const BIN = resolve(manifest.bin[manifest.name]);
const folder = mkdtempSync(join(tmpdir(), 'life-cli-'));
afterAll(() => rmSync(folder, { recursive: true, force: true }));
const inFolder = (name) => join(folder, name);

function life(args, input) {
  const { status, stdout, stderr } = spawnSync(process.execPath, [BIN, ...args], { cwd: folder, input });
  return { status, bytes: stdout, out: String(stdout), err: String(stderr) };
}

const GLIDER = '.*.\n..*\n***\n';

test.each(Object.keys(OUTPUTS))('%s gives the bytes of its route, and has help on each option', async (name) => {
  const { status, bytes, err } = life([name, 'gosper-gun', '--gen', '40', '--rule=b3/s23']);
  expect([status, err]).toEqual([0, '']);
  expect(bytes).toEqual(Buffer.from(await (await app.request(`/${name}?seed=gosper-gun&gen=40`)).arrayBuffer()));
  const { out } = life([name, '--help']);
  for (const option of OUTPUTS[name].options) expect(out).toContain(`--${option}`);
});

test('it has a version, and lists the patterns', async () => {
  expect(life(['--version']).out).toBe(`${manifest.version}\n`);
  expect(life(['patterns']).out).toBe(await (await app.request('/patterns')).text());
});

test('a seed is a file, standard input or text', () => {
  writeFileSync(inFolder('block'), gzipSync('bo$2bo$3o!'));
  expect(life(['txt', 'block']).out).toBe(GLIDER);
  expect(life(['txt', '-'], '.O.\r\n..O\r\nOOO\r\n').out).toBe(GLIDER);
  expect(life(['txt', '--seed', '-O-/--O/OOO']).out).toBe(GLIDER);
  expect(life(['txt', `${'#C long\n'.repeat(2000)}bo$2bo$3o!`]).out).toBe(GLIDER);
});

test('a value may start with a minus, a switch takes none, and aliases work', async () => {
  expect(life(['txt', '--view', '-1,-1,3,2', 'glider']).out).toBe('...\n..*\n');
  const route = await (await app.request('/svg?seed=glider&animate&color=red&edges=wrap')).text();
  expect(life(['svg', '--animate', 'glider', '--Colour', 'red', '--wrap']).out).toBe(route);
});

test.each([
  [['gfi', 'glider'], 2, /Did you mean gif/],
  [['txt'], 2, /seed is needed/],
  [['txt', 'glider', 'out.txt'], 2, /One seed/],
  [['txt', 'glidr'], 2, /Did you mean glider/],
  [['txt', 'nothing'], 2, /see the patterns command\./],
  [['txt', 'glider', '--gen', 'a /mc'], 2, /"a \/mc"/],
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
])('%j ends with status %i', (args, status, message) => {
  expect(life(args)).toMatchObject({ status, out: '', err: expect.stringMatching(message) });
});

test('a failure leaves the output file as it was, and a success keeps its link and its mode', () => {
  writeFileSync(inFolder('kept.txt'), 'old');
  chmodSync(inFolder('kept.txt'), 0o600);
  symlinkSync('kept.txt', inFolder('link.txt'));
  expect(life(['txt', 'glidr', '-o', 'link.txt']).status).toBe(2);
  expect(readFileSync(inFolder('kept.txt'), 'utf8')).toBe('old');
  expect(life(['txt', 'glider', '-o', 'link.txt'])).toMatchObject({ status: 0, out: '' });
  expect(readFileSync(inFolder('kept.txt'), 'utf8')).toBe(GLIDER);
  expect(statSync(inFolder('kept.txt')).mode & 0o777).toBe(0o600);
  expect(readdirSync(folder).filter((name) => name.endsWith('.tmp'))).toEqual([]);
});

test('a file named like another format is written, with a remark', () => {
  expect(life(['svg', 'glider', '-o', 'odd.PNG'])).toMatchObject({
    status: 0,
    err: expect.stringMatching(/The png command/),
  });
  expect(life(['plot', 'glider', '-o', 'chart.svg'])).toMatchObject({ status: 0, err: '' });
});

test('a rule may be a file, and the commands of a script that are ignored are named', () => {
  writeFileSync(
    inFolder('Spread.rule'),
    '@RULE Spread\n@TABLE\nn_states:3\nneighborhood:vonNeumann\nsymmetries:rotate4\n0,1,0,0,0,2\n',
  );
  expect(life(['txt', 'o!', '--rule', 'Spread.rule', '--gen', '1']).out).toBe('.B.\nBAB\n.B.\n');
  const scripted = life(['svg', '#C [[ ZOOM 8 STARS ]]\n3o!', '--script']);
  expect(scripted).toMatchObject({
    status: 0,
    out: expect.stringContaining('<svg'),
    err: expect.stringContaining('STARS'),
  });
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
  expect(life(['site', '.'])).toMatchObject({ status: 2, err: expect.stringContaining('--force') });
  expect(readFileSync(inFolder('index.html'), 'utf8')).toBe('Mine');
  expect([life(['site', 'new']).status, life(['site', 'new']).status]).toEqual([0, 0]);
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

  test('long work shows progress', async () => {
    const endless = 'life json 1 --cols 1000 --rows 1000 --rule B34/S34 --wrap --gen 1e15';
    const { screen } = await inTerminal(endless, { cue: 'Generation ', keys: '\x03' });
    expect(screen).toMatch(/Generation [\d,]+ \(\d+\.\d s\)/);
  });
});
