// Every code block of the README and docs/, run as a reader would run it. One that nothing here can run fails.
import { execFile } from 'node:child_process';
import { existsSync, mkdtempSync, readFileSync, rmSync, symlinkSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { basename, join, resolve } from 'node:path';
import { pathToFileURL } from 'node:url';
import { promisify } from 'node:util';
import { evaluate } from '@mdx-js/mdx';
import { build } from 'esbuild';
import MarkdownIt from 'markdown-it';
import * as jsx from 'react/jsx-runtime';
import { renderToStaticMarkup } from 'react-dom/server';
import { afterAll, expect, test } from 'vitest';
import { parse } from 'yaml';
import { DOCUMENTS, snippetsIn } from '../../.tools/documents.ts';
import { GameOfLife } from '../../engine/index.ts';
import { post } from '../support/blog.js';
import { serveFolder } from '../support/package.js';
import { commandsIn, HAS_TERMINAL, makeProject, NOT_RUN, runShell } from '../support/snippets.js';
import { gzippedSize, TAGS } from './downloads.js';
import { eventsOf, eventually, read, SCRIPT, service, useBrowser } from './harness.js';

const ALL_SNIPPETS = DOCUMENTS.flatMap(snippetsIn);
const needsTerminal = ({ code, output }) => / play /.test(code) || output?.language === 'text';
const SNIPPETS = ALL_SNIPPETS.filter(
  (snippet) =>
    snippet.language !== 'sh' || (commandsIn(snippet.code).length && (HAS_TERMINAL || !needsTerminal(snippet))),
);
const FENCE = '```life\nglider\n```\n';
const TAG = '<game-of-life></game-of-life>';

const site = useBrowser();
const scratch = mkdtempSync(join(tmpdir(), 'life-manual-'));
const projects = new Map();
const hosts = [];

afterAll(() => {
  for (const host of hosts) host.stop();
  rmSync(scratch, { recursive: true });
});

async function serve(folder) {
  hosts.push(await serveFolder(folder));
  return hosts.at(-1);
}

const withService = (code) => code.replace(/https:\/\/life\.example|http:\/\/127\.0\.0\.1:8787/g, service);
const node = (cwd, ...args) => promisify(execFile)(process.execPath, args, { cwd });
/** What a program says that it prints, as a comment after each `console.log`. */
const promisedBy = (code) => [...code.matchAll(/console\.log\(.*; \/\/ (.*)/g)].map(([, line]) => line);

/** A document's own folder, once all its commands have run there, since its pages may show the files that they write. */
function projectOf(document) {
  async function start() {
    const folder = makeProject(join(scratch, basename(document)));
    const results = new Map();
    for (const snippet of SNIPPETS.filter((one) => one.document === document && one.language === 'sh')) {
      results.set(snippet, await runShell(withService(snippet.code), folder, needsTerminal(snippet)));
    }
    return { folder, results };
  }
  if (!projects.has(document)) projects.set(document, start());
  return projects.get(document);
}

async function expectToStart(board) {
  await board.scrollIntoViewIfNeeded();
  await eventually(() => board.evaluate((element) => element.matches(':defined'))).toBe(true);
  await board.evaluate((element) => element.ready);
  const tag = await board.evaluate((element) => element.cloneNode().outerHTML);
  expect(await board.locator('canvas').first().isVisible(), tag).toBe(true);
  if (!tag.includes('seed="b!"')) expect(await read(board, 'population'), tag).toBeGreaterThan(0);
  if (/ (paused|quiz)=/.test(tag)) return;
  await eventually(() => read(board, 'generation')).toBeGreaterThan(0);
}

/** Every board on the page starts, every picture shows, every button works, and nothing complains. */
async function expectToWork(url) {
  const page = await site.visit('about:blank');
  const faults = [];
  page.on('response', (response) => {
    if (!response.ok() || response.headers()['life-error']) faults.push(response.url());
  });
  page.on('console', (message) => ['error', 'warning'].includes(message.type()) && faults.push(message.text()));
  await page.goto(url);
  const shown = page.locator('game-of-life, iframe, img:not(game-of-life img)');
  await eventually(() => shown.count()).toBeGreaterThan(0);
  for (const frame of page.mainFrame().childFrames()) expect(await frame.locator('game-of-life').count()).toBe(1);
  for (const frame of page.frames())
    for (const board of await frame.locator('game-of-life').all()) await expectToStart(board);
  for (const colorScheme of ['light', 'dark']) {
    await page.emulateMedia({ colorScheme });
    for (const image of await page.locator('img:visible').all())
      await eventually(() => image.evaluate(({ complete, naturalWidth }) => complete && naturalWidth > 0)).toBe(true);
  }
  for (const button of await page.locator('button[commandfor]').all()) {
    await button.click();
    const board = page.locator(`#${await button.getAttribute('commandfor')}`);
    // A button either goes to the generation in its value, or pauses a board that was playing.
    const stop = Number.parseInt(await button.getAttribute('value'), 10);
    await eventually(() => read(board, stop ? 'generation' : 'paused')).toBe(stop || true);
  }
  expect([...faults, ...(await eventsOf(page, 'life-error'))]).toEqual([]);
  expect(await page.getByRole('alert').count()).toBe(0);
}

/** Opens `body` as a page in `folder`, which is the root of its site. */
async function expectPostToWork(body, folder) {
  writeFileSync(join(folder, 'index.html'), post(body));
  await expectToWork((await serve(folder)).origin);
}

/** Runs a module on a page that has `body`, and gives what it logs. */
async function logsOf(module, body) {
  const page = await site.visit(site.publish(post(body, SCRIPT)));
  const logs = [];
  page.on('console', (message) => logs.push(message.text()));
  await page.addScriptTag({ type: 'module', content: module });
  return logs;
}

const markdown = () => new MarkdownIt({ html: true, linkify: true, typographer: true });

/** Renders a fence with the plug-in where a site generator would find it in `config`. */
async function renderWith(config) {
  const md = markdown();
  const { remarkPlugins } = config.markdown ?? config.presets?.[0][1].docs ?? {};
  if (remarkPlugins)
    return renderToStaticMarkup(jsx.jsx((await evaluate(FENCE, { ...jsx, remarkPlugins })).default, {}));
  if (config.markdown) config.markdown.config(md);
  else config({ amendLibrary: (_, amend) => amend(md) });
  return md.render(FENCE);
}

/** The snippet as a module of the project. */
function importIn(folder, code) {
  const file = join(mkdtempSync(join(folder, 'module-')), 'snippet.mjs');
  writeFileSync(file, code);
  return import(pathToFileURL(file).href);
}

const SCRIPT_RUNNERS = {
  /** A site generator's configuration. `npm run hosts` runs the generators themselves. */
  async config({ code }, { folder }) {
    const root = mkdtempSync(join(folder, 'site-'));
    const inRoot = code.replace(/outDir: '\w+/, `outDir: '${root}`);
    await expectPostToWork(await renderWith((await importIn(folder, inRoot)).default), root);
  },
  async page({ code }) {
    const logs = await logsOf(code, TAG);
    expect(promisedBy(code)).not.toEqual([]);
    await eventually(() => logs).toEqual(promisedBy(code));
  },
  async program({ code }, { folder }) {
    writeFileSync(join(folder, 'program.mjs'), code);
    expect((await node(folder, 'program.mjs')).stdout.trim().split('\n')).toEqual(promisedBy(code));
  },
};

const RUNNERS = {
  sh(snippet, { results }) {
    const { status, out, err } = results.get(snippet);
    expect({ status, err }, out).toEqual({ status: 0, err: '' });
    if (snippet.output?.language === 'json') expect(JSON.parse(out)).toMatchObject(JSON.parse(snippet.output.code));
    if (snippet.output?.language === 'text') expect(out).toContain(snippet.output.code);
  },

  async html({ code }, { folder }) {
    const isForFences = code.includes('data-fences');
    if (isForFences) symlinkSync(resolve('dist/browser'), join(folder, 'life'));
    const html = withService(code.includes('<script') ? code : `${SCRIPT}\n\n${code}`);
    const fence = isForFences ? markdown().render(FENCE) : '';
    await expectPostToWork(html + fence, folder);
    await expectPostToWork(markdown().render(html) + fence, folder);
  },

  async md({ code }, { folder }) {
    const root = mkdtempSync(join(folder, 'site-'));
    const { default: life } = await importIn(folder, "export { default } from 'game-of-life-edge/markdown-it';");
    const md = markdown().use(life, { outDir: join(root, 'life'), publicPath: '/life/' });
    await expectPostToWork(md.render(withService(code)), root);
  },

  js(snippet, project) {
    const { code } = snippet;
    const kind = code.includes('outDir') ? 'config' : code.includes('document.') ? 'page' : 'program';
    return SCRIPT_RUNNERS[kind](snippet, project);
  },

  /** A Worker that mounts the app. */
  async ts({ code }, { folder }) {
    writeFileSync(join(folder, 'worker.mts'), code);
    const flags = ['--noEmit', '--strict', '--skipLibCheck', '--module', 'nodenext', 'worker.mts'];
    await node(folder, resolve('node_modules/typescript/bin/tsc'), ...flags);
    const { default: worker } = await importIn(folder, code);
    expect(await (await worker.request('/life/json?seed=glider&fields=population')).json()).toEqual({ population: 5 });
  },

  /** A React component that logs a glider's population. test/package/consumer.test.js checks the tag's types. */
  async tsx({ code }, { folder }) {
    writeFileSync(join(folder, 'component.tsx'), code);
    const contents = `import Component from ${JSON.stringify(join(folder, 'component.tsx'))};
      import { createRoot } from 'react-dom/client';
      createRoot(document.querySelector('#app')).render(<Component />);`;
    const stdin = { contents, loader: 'jsx', resolveDir: '.' };
    const options = { bundle: true, minify: true, format: 'esm', jsx: 'automatic', nodePaths: ['node_modules'] };
    const { outputFiles } = await build({ stdin, ...options, write: false });
    const logs = await logsOf(outputFiles[0].text, '<div id="app"></div>');
    await eventually(() => logs).toContain('5');
  },

  /** A style that keeps a board's place until the script comes. */
  async css({ code }) {
    const page = await site.visit(site.publish(post(TAG, `<style>${code}</style>`)));
    const board = page.locator('game-of-life');
    const before = await board.boundingBox();
    await page.addScriptTag({ type: 'module', url: `${service}/widget.js` });
    await expectToStart(board);
    expect(await board.boundingBox()).toEqual(before);
  },

  /** A seed. */
  text({ code }) {
    expect(new GameOfLife(code).advance(4).population).toBeGreaterThan(0);
  },

  /** The one workflow, whose steps test/package/action.test.js runs. */
  yaml({ document, code }) {
    expect([document, Object.keys(parse(code).jobs)]).toEqual(['docs/looks.md', ['draw']]);
    expect(SNIPPETS.filter(({ language }) => language === 'yaml')).toHaveLength(1);
  },
};

test.each(SNIPPETS.map((snippet) => [`${snippet.document}:${snippet.line}`, snippet.language, snippet]))(
  'the snippet at %s runs, as %s',
  async (_, language, snippet) => {
    expect(Object.keys(RUNNERS)).toContain(language);
    await RUNNERS[language](snippet, await projectOf(snippet.document));
  },
);

test.each(NOT_RUN)('$command is still in the docs, and $checkedBy still there', ({ command, checkedBy }) => {
  const lines = ALL_SNIPPETS.flatMap(({ language, code }) => (language === 'sh' ? code.split('\n') : []));
  expect(lines).toContainEqual(expect.stringMatching(command));
  expect(existsSync(checkedBy)).toBe(true);
  const scripts = Object.keys(JSON.parse(readFileSync('package.json', 'utf8')).scripts);
  for (const line of lines.filter((one) => command.test(one) && one.startsWith('npm run ')))
    expect(scripts).toContain(line.split(' ')[2]);
});

test("the README's downloads are within 5% of the truth", async () => {
  const readme = readFileSync('README.md', 'utf8').replaceAll(/\s+/g, ' ');
  const limitOf = (name) => TAGS.find((tag) => tag.name === name).limit;
  const sizes = [
    [/`game-of-life\.js`, holds everything and is (\d+) KB/, await gzippedSize([`${service}/game-of-life.js`])],
    [/(\d+) KB gzipped for a glider/, await gzippedSize([`${service}/widget.js`])],
    [/(\d+) KB for a layout/, limitOf('A layout, callouts and a tour')],
  ];
  for (const [words, bytes] of sizes)
    expect(Math.abs((words.exec(readme)[1] * 1000) / bytes - 1), `${words}: ${bytes}`).toBeLessThan(0.05);
});
