// Runs the docs' shell commands, in a folder that is like a reader's: it has the built package, and the docs' examples.
import { spawn, spawnSync } from 'node:child_process';
import { once } from 'node:events';
import { cpSync, mkdirSync, symlinkSync, writeFileSync } from 'node:fs';
import { join, resolve } from 'node:path';

/** The lines of shell that no test may run, and the file that checks what each does instead. */
export const NOT_RUN = [
  { command: /^npm (install|test)( +#.*)?$/, checkedBy: '.ci/run' },
  { command: /^npm pack$|npm install \S+\.tgz$/, checkedBy: 'test/package/install.test.js' },
  // That serves the same Worker from workerd, on a free port.
  { command: /^npm start\b/, checkedBy: 'test/support/browser-setup.js' },
  // It ends with a dry run.
  { command: /^npm run deploy\b/, checkedBy: '.ci/run' },
  // These are what start the workflow, which needs GitHub.
  { command: /^npm version |^git (push|tag) /, checkedBy: '.github/workflows/release.yml' },
  // That asks a mock of GitHub for the same fields. Here, an example calendar stands for the answer.
  { command: /^gh api /, checkedBy: 'test/package/action.test.js' },
  // It takes minutes, so it is run only when figures are measured.
  { command: /^npm run bench\b/, checkedBy: 'test/bench/run.js' },
];

/** Nothing else is run, so that a new line of the docs can't deploy or publish from a test. */
const RUNNABLE = /^((echo|printf) '[^']*' \| )?(npx game-of-life-edge |curl .*'http:\/\/127\.0\.0\.1:)/;

/** The commands of `code` that are not in NOT_RUN. */
export const commandsIn = (code) =>
  code.split(/(?<!\\)\n/).filter((line) => line && !NOT_RUN.some(({ command }) => command.test(line)));

/** util-linux's `script` lends a command a terminal. */
export const HAS_TERMINAL = process.platform === 'linux' && !spawnSync('script', ['--version']).error;

/** The `npx` of a project that has the package, without the half second that npm takes to start. */
const NPX = `#!/bin/sh
name=$1 && shift && exec "${process.execPath}" "node_modules/$name/dist/cli/$name.js" "$@"`;

export function makeProject(folder) {
  for (const name of ['node_modules', 'bin']) mkdirSync(join(folder, name), { recursive: true });
  const links = {
    'node_modules/game-of-life-edge': '.',
    'node_modules/hono': 'node_modules/hono',
    'game-of-life.js': 'dist/browser/game-of-life.js',
    docs: 'docs',
  };
  for (const [name, target] of Object.entries(links)) symlinkSync(resolve(target), join(folder, name));
  for (const name of ['calendar.json', 'logo.png']) cpSync(join('docs/examples', name), join(folder, name));
  writeFileSync(join(folder, 'bin/npx'), NPX, { mode: 0o755 });
  return folder;
}

/** Runs the commands of `code`, and stops at the first that fails. In a terminal, it quits a board that starts to play. */
export async function runShell(code, folder, inTerminal) {
  const lines = commandsIn(code);
  const unknown = lines.find((line) => !RUNNABLE.test(line));
  if (unknown) return { status: 1, out: '', err: `Neither RUNNABLE nor in NOT_RUN: ${unknown}` };
  writeFileSync(join(folder, 'snippet.sh'), ['set -eo pipefail', ...lines].join('\n'));
  const [program, ...args] = inTerminal ? ['script', '-qec', 'bash snippet.sh', '/dev/null'] : ['bash', 'snippet.sh'];
  const env = { ...process.env, PATH: `${join(folder, 'bin')}:${process.env.PATH}`, CURL_HOME: folder };
  writeFileSync(join(folder, '.curlrc'), 'fail\nsilent\nshow-error\nnoproxy = "*"');
  const child = spawn(program, args, { cwd: folder, env });
  const printed = { out: '', err: '' };
  child.stdout.setEncoding('utf8').on('data', (chunk) => {
    const isPlaying = (screen) => inTerminal && screen.includes('Generation 2');
    if (!isPlaying(printed.out) && isPlaying(printed.out + chunk)) child.stdin.write('q');
    printed.out += chunk.replaceAll('\r', '');
  });
  child.stderr.setEncoding('utf8').on('data', (chunk) => {
    printed.err += chunk;
  });
  const [status] = await once(child, 'close');
  return { status, ...printed };
}
