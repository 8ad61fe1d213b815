// The steps of action.yml, run by bash as a runner would, against a mock of GitHub on loopback.
import { execFile } from 'node:child_process';
import { once } from 'node:events';
import { cpSync, mkdirSync, mkdtempSync, readdirSync, readFileSync, rmSync, symlinkSync, writeFileSync } from 'node:fs';
import { createServer } from 'node:http';
import { tmpdir } from 'node:os';
import { join, resolve } from 'node:path';
import { json } from 'node:stream/consumers';
import { afterAll, beforeAll, expect, test } from 'vitest';
import { parse } from 'yaml';
import { GameOfLife, toGif, toSvg } from '../../engine/index.ts';
import { answerOf, madeUpYear } from '../support/calendar.js';
import { run } from '../support/package.js';

const ACTION = parse(readFileSync('action.yml', 'utf8'));
const [INSTALL, BUILD, DRAW] = ACTION.runs.steps;
const TOKEN = 'ghs_theJobsOwnToken';
const CALENDAR = answerOf(madeUpYear(0.4));
const SHELL_SYNTAX = `"'; touch ran; $(touch ran) \`touch ran\` $INPUT_TOKEN`;
const OLD_FILES = { 'life.svg': 'the old picture' };
const complaint = (message) => ({ message, documentation_url: 'https://docs.example' });

const REPLIES = {
  ada: [200, CALENDAR],
  busy: [200, { errors: [{ type: 'RATE_LIMITED', message: 'API rate limit exceeded for site ID installation.' }] }],
  hasty: [403, complaint('You have exceeded a secondary rate limit.')],
  unlucky: [502, '<html>Bad gateway</html>'],
};
const logins = [];
const github = createServer(async (request, response) => {
  const { login } = (await json(request)).variables;
  const { authorization } = request.headers;
  logins.push(login);
  const unknown = { type: 'NOT_FOUND', message: `Could not resolve to a User with the login of '${login}'.` };
  const [status, body] =
    authorization === `bearer ${TOKEN}`
      ? (REPLIES[login] ?? [200, { data: { user: null }, errors: [unknown] }])
      : [401, complaint(`Bad credentials: ${authorization}`)];
  response.writeHead(status).end(typeof body === 'string' ? body : JSON.stringify(body));
});

const scratch = mkdtempSync(join(tmpdir(), 'life-action-'));
const actionPath = join(scratch, 'the action');

function runStep(step, given, workspace) {
  const context = { 'github.action_path': actionPath, 'github.repository_owner': 'ada', 'github.token': TOKEN };
  const expand = (text) => text.replace(/\$\{\{ (\S+) \}\}/g, (_, name) => context[name]);
  for (const [name, input] of Object.entries(ACTION.inputs))
    context[`inputs.${name}`] = given[name] ?? expand(input.default ?? '');
  const env = {
    PATH: process.env.PATH,
    GITHUB_GRAPHQL_URL: `http://127.0.0.1:${github.address().port}/graphql`,
    ...Object.fromEntries(Object.entries(step.env ?? {}).map(([name, value]) => [name, expand(value)])),
  };
  const cwd = expand(step['working-directory'] ?? workspace);
  return new Promise((done) => {
    execFile(
      step.shell,
      ['--noprofile', '--norc', '-eo', 'pipefail', '-c', expand(step.run)],
      { cwd, env },
      (error, out, err) => done({ status: error?.code ?? 0, log: out + err }),
    );
  });
}

/** Draws in a workspace that holds `files`, and gives all that it then holds. */
async function draw(inputs, files = OLD_FILES) {
  const workspace = mkdtempSync(join(scratch, 'workspace-'));
  for (const [name, content] of Object.entries(files))
    if (name.endsWith('/')) mkdirSync(join(workspace, name));
    else writeFileSync(join(workspace, name), content);
  logins.length = 0;
  const { status, log } = await runStep(DRAW, { outputs: 'life.svg', ...inputs }, workspace);
  expect(log).not.toContain('ghs_');
  const paths = readdirSync(workspace, { recursive: true, withFileTypes: true })
    .filter((entry) => entry.isFile())
    .map((entry) => join(entry.parentPath, entry.name));
  const after = paths.map((path) => [path.slice(workspace.length + 1), readFileSync(path, 'latin1')]);
  return { status, log, files: Object.fromEntries(after) };
}

beforeAll(async () => {
  await once(github.listen(0, '127.0.0.1'), 'listening');
  for (const path of ['.tools', 'engine', 'widget', 'worker', 'package.json', 'tsconfig.json'])
    cpSync(path, join(actionPath, path), { recursive: true });
  // This stands for the first step, which needs the registry.
  symlinkSync(resolve('node_modules'), join(actionPath, 'node_modules'));
  expect(await runStep(BUILD, {})).toEqual({ status: 0, log: '' });
});

afterAll(() => {
  github.close();
  rmSync(scratch, { recursive: true });
});

test('no script holds an expression, and only the last step is given the token', () => {
  expect(ACTION.runs.steps.filter(({ run }) => run.includes('${{'))).toEqual([]);
  expect(JSON.stringify([INSTALL, BUILD])).not.toContain('token');
});

test("the owner's calendar is fetched once, and drawn as the library draws it", async () => {
  const outputs =
    'life.svg?theme=github\r\n\n# At night\n dist/dark/life.gif?theme=github-dark&gens=0-3 \nstill.svg?animate=false\n';
  const game = new GameOfLife(CALENDAR);
  const { status, files } = await draw({ outputs });
  expect({ status, logins }).toEqual({ status: 0, logins: ['ada'] });
  expect(files).toEqual({
    'life.svg': toSvg(game, { theme: 'github', animate: true }),
    'dist/dark/life.gif': Buffer.from(await toGif(game, { theme: 'github-dark', gens: '0-3' })).toString('latin1'),
    'still.svg': toSvg(game),
  });
});

test.each([
  ['glider', 'glider'],
  ['ship.rle\n', 'bo$2bo$3o!'],
  [`text:${SHELL_SYNTAX}`, `text:${SHELL_SYNTAX}`],
])('the seed %j is drawn without asking GitHub', async (seed, meaning) => {
  const given = { 'ship.rle': 'bo$2bo$3o!' };
  const { files } = await draw({ seed, token: '', outputs: `${SHELL_SYNTAX}.svg?animate=false` }, given);
  expect(Object.keys(files).sort()).toEqual([`${SHELL_SYNTAX}.svg`, 'ship.rle']);
  expect(files[`${SHELL_SYNTAX}.svg`]).toBe(Buffer.from(toSvg(new GameOfLife(meaning))).toString('latin1'));
  expect(logins).toEqual([]);
});

test.each([
  [{ user: 'nobody' }, 'GitHub has no user "nobody".'],
  [{ user: `${SHELL_SYNTAX}\n::warning::` }, 'GitHub has no user'],
  [{ token: 'ghs_expired' }, 'GitHub refused the token.'],
  [{ token: 'ghs_cut\nshort' }, 'The token is empty or damaged.'],
  [{ user: 'busy' }, "GitHub's rate limit has been reached."],
  [{ user: 'hasty' }, "GitHub's rate limit has been reached."],
  [{ user: 'unlucky' }, 'status 502'],
  [{ seed: 'lost.rle' }, 'There is no file "lost.rle".'],
  [{ seed: 'img/logo.png' }, 'There is no file "img/logo.png".'],
  [{ outputs: '' }, 'The input outputs is needed'],
  [{ outputs: 'life.svg\nlife.jpg' }, '"life.jpg" should end in .svg'],
  [{ outputs: 'life.svg\n./life.svg?theme=dark' }, 'is in outputs twice'],
  [{ outputs: 'life.svg\ndark.svg?theme=drak' }, `Can't draw "dark.svg": `],
  [{ outputs: 'life.svg\nfolder.svg' }, `Can't write "folder.svg": it is a folder.`],
])('%j fails with one clear line, and changes no file', async (inputs, message) => {
  const { status, log, files } = await draw(inputs, { ...OLD_FILES, 'folder.svg/': '' });
  expect(log).toMatch(/^::error::.*\n$/);
  expect(log).toContain(message);
  expect({ status, files }).toEqual({ status: 1, files: OLD_FILES });
});

test("the docs' workflow draws two pictures, and pushes them once", async () => {
  const workflow = parse(/```yaml\n(name:.*?)```/s.exec(readFileSync('docs/looks.md', 'utf8'))[1]);
  const step = workflow.jobs.draw.steps.find(({ uses }) => uses?.includes('game-of-life-edge'));
  const { files } = await draw(step.with);
  expect(Object.keys(files).sort()).toEqual(['life-dark.svg', 'life.svg']);

  const [remote, clone] = ['remote', 'clone'].map((name) => join(scratch, name));
  run(scratch, 'git', 'init', '--bare', remote);
  run(scratch, 'git', 'clone', remote, clone);
  for (const [name, content] of Object.entries(files)) writeFileSync(join(clone, name), content, 'latin1');
  const commit = { shell: 'bash', ...workflow.jobs.draw.steps.at(-1) };
  for (const day of [1, 2]) expect(await runStep(commit, {}, clone), `day ${day}`).toMatchObject({ status: 0 });
  expect(run(remote, 'git', 'log', '--all', '--format=', '--name-only')).toBe('life-dark.svg\nlife.svg\n');
});
