// The package as others get it: installed into an empty project.
import '../../.tools/offline.js';
import { execFileSync } from 'node:child_process';
import { cpSync, existsSync, mkdirSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join, resolve } from 'node:path';
import { pathToFileURL } from 'node:url';
import { build } from 'esbuild';
import { publint } from 'publint';
import { afterAll, beforeAll, describe, expect, test } from 'vitest';
import { unstable_startWorker as startWorker } from 'wrangler';

const scratch = mkdtempSync(join(tmpdir(), 'life-package-'));
afterAll(() => rmSync(scratch, { recursive: true, force: true }));

const run = (cwd, program, ...args) => execFileSync(program, args, { cwd, encoding: 'utf8', stdio: 'pipe' });

function copyOfWorkTree(name, ...more) {
  const files = run('.', 'git', 'ls-files', '--cached', '--others', '--exclude-standard').trim().split('\n');
  for (const file of [...files.filter((one) => existsSync(one)), ...more])
    cpSync(file, join(scratch, name, file), { recursive: true });
  return join(scratch, name);
}

const SOURCES = {
  'a tarball'() {
    // From a copy without `prepare`, which would rebuild dist/ under the other tests.
    const folder = copyOfWorkTree('packed', 'dist/lib', 'dist/kernel', 'dist/assets', 'dist/custom-elements.json');
    run(folder, 'npm', 'pkg', 'delete', 'scripts.prepare');
    return join(folder, run(folder, 'npm', 'pack', '--silent').trim());
  },
  'a git URL'() {
    const folder = copyOfWorkTree('repository');
    const git = (...args) => run(folder, 'git', '-c', 'user.name=test', '-c', 'user.email=test@example.com', ...args);
    for (const args of [['init'], ['add', '.'], ['commit', '--no-gpg-sign', '--message', 'Copy']]) git(...args);
    return `git+${pathToFileURL(folder)}`;
  },
};

describe.each(Object.keys(SOURCES))('installed from %s', (source) => {
  const project = join(scratch, source.replaceAll(' ', '-'));
  const write = (name, text) => {
    writeFileSync(join(project, name), text);
    return join(project, name);
  };
  beforeAll(() => {
    mkdirSync(project);
    write('package.json', '{"type":"module","private":true}');
    run(project, 'npm', 'install', '--prefer-offline', '--no-audit', '--no-fund', SOURCES[source]());
  });

  test('publint has no complaint', async () => {
    const { messages } = await publint({
      pkgDir: join(project, 'node_modules/game-of-life-edge'),
      pack: false,
      level: 'warning',
    });
    expect(messages).toEqual([]);
  });

  test('it all imports in Node, and the engine runs there with or without wasm', () => {
    const script = write(
      'run.js',
      `import { GameOfLife } from 'game-of-life-edge'; import 'game-of-life-edge/widget'; import 'game-of-life-edge/worker';
      console.log(new GameOfLife('r-pentomino').advance(1103).population);`,
    );
    expect([run(project, 'node', script), run(project, 'node', '--no-expose-wasm', script)]).toEqual([
      '116\n',
      '116\n',
    ]);
  });

  test('it has types', () => {
    write(
      'typed.ts',
      `import { analyze, GameOfLife, toSvg } from 'game-of-life-edge'; import 'game-of-life-edge/widget'; import app from 'game-of-life-edge/worker';
      const game = new GameOfLife([[1]], { edges: 'wrap' });
      export const values: [bigint, string, number | null, Promise<void>, unknown] =
        [game.exactPopulation, toSvg(game, { theme: 'dark' }), analyze(game).period, document.createElement('game-of-life').goTo(4), app.fetch];
      // @ts-expect-error
      new GameOfLife('glider', { edges: 'round' });`,
    );
    expect(
      run(
        project,
        'node',
        resolve('node_modules/typescript/bin/tsc'),
        '--noEmit',
        '--strict',
        '--module',
        'nodenext',
        'typed.ts',
      ),
    ).toBe('');
  });

  test('the widget bundles, and has a manifest', async () => {
    const entry = write('page.js', "import 'game-of-life-edge/widget';");
    const { outputFiles } = await build({ entryPoints: [entry], bundle: true, format: 'esm', write: false });
    expect(outputFiles[0].text).toContain('customElements.define("game-of-life"');
    const manifest = JSON.parse(
      readFileSync(join(project, 'node_modules/game-of-life-edge/dist/custom-elements.json')),
    );
    expect(manifest.modules[0].declarations[0].tagName).toBe('game-of-life');
  });

  test.each([
    ['alone', '', "export { default } from 'game-of-life-edge/worker';"],
    [
      'mounted',
      '/life',
      "import { Hono } from 'hono'; import app from 'game-of-life-edge/worker'; import 'game-of-life-edge/widget'; export default new Hono().route('/life', app);",
    ],
  ])('the app runs in another wrangler project, %s', async (_, base, code) => {
    write('worker.js', code);
    const config = write(
      'wrangler.toml',
      'name = "site"\nmain = "worker.js"\ncompatibility_date = "2026-04-01"\nsend_metrics = false',
    );
    const worker = await startWorker({
      config,
      dev: {
        server: { hostname: '127.0.0.1', port: 0 },
        inspector: false,
        logLevel: 'error',
        persist: false,
        watch: false,
      },
    });
    try {
      const root = `${(await worker.url).origin}${base}/`;
      const text = async (path) => (await fetch(new URL(path, root))).text();
      expect(JSON.parse(await text('json?seed=gun&gen=1e15&fields=population'))).toEqual({
        population: 166666666666713,
      });
      expect(await text(/'(.*)'/.exec(await text('widget.js'))[1])).toContain('customElements');
      expect(await text(/<script type="module" src="([^"]*)/.exec(await text(''))[1])).toMatch(/^import/);
    } finally {
      await worker.dispose();
    }
  });
});
