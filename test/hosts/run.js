// npm run hosts -- [name...]. Builds the example post with real generators, and opens it in Chromium, from their dev
// servers too. npm's generators are installed under HOSTS_DIR, and kept; hugo and mkdocs must be on the PATH.
import assert from 'node:assert/strict';
import { spawn, spawnSync } from 'node:child_process';
import { once } from 'node:events';
import { cpSync, mkdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { createServer } from 'node:net';
import { tmpdir } from 'node:os';
import { delimiter, dirname, join, resolve } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { launchChromium } from '../../.tools/chromium.js';
import { pack, run, serveFolder } from '../support/package.js';
import { checkLive, checkNothingMoves, checkPictures, checkPrint, POST, withPage } from '../support/post.js';
import { SITES } from './sites.js';

const ROOT = process.env.HOSTS_DIR ?? join(tmpdir(), 'life-hosts');
const SCREENSHOTS = 'reports/hosts';
const QUIET = { ASTRO_TELEMETRY_DISABLED: '1', DO_NOT_TRACK: '1', NO_UPDATE_NOTIFIER: '1', NO_COLOR: '1' };
const NODE_OPTIONS = `--require ${JSON.stringify(resolve('test/hosts/loopback.cjs'))}`;
const PHONE = { viewport: { width: 375, height: 700 }, colorScheme: 'dark' };
const STARTING_MS = 300_000;

const example = (name) => readFileSync(join(dirname(POST), name), 'utf8');
const post = readFileSync(POST, 'utf8').replace(/^---\n.*?\n---\n/s, '');

function shellIn(cwd) {
  const PATH = join(cwd, 'node_modules/.bin') + delimiter + process.env.PATH;
  return { cwd, shell: true, encoding: 'utf8', env: { ...process.env, ...QUIET, PATH, NODE_OPTIONS } };
}

/** Writes the site's sources, and removes all that an earlier build made, so that each is a first build. */
function write(folder, site, text) {
  for (const path of [site.output, ...(site.generated ?? [])])
    rmSync(join(folder, path), { recursive: true, force: true });
  const files = Object.entries(site.files(text, example));
  for (const [name, content] of files) {
    mkdirSync(dirname(join(folder, name)), { recursive: true });
    writeFileSync(join(folder, name), content);
  }
  if (site.elementIn) cpSync('dist/browser', join(folder, site.elementIn), { recursive: true });
  return files.find(([, content]) => content.endsWith(text));
}

function build(folder, site) {
  const { status, stdout, stderr } = spawnSync(site.build, shellIn(folder));
  return { status, log: stdout + stderr };
}

function checkBadFence(folder, site) {
  const [file, content] = write(folder, site, post.replace('hold:', 'hodl:'));
  const line = content.split('\n').findIndex((text) => text.startsWith('hodl:')) + 1;
  const { status, log } = build(folder, site);
  assert.ok(status && log.includes(`${file}:${line}: There is no option`), log);
}

/** Follows the home page's link, goes back, and follows it again. */
async function checkNavigation(page, origin, site) {
  await page.goto(origin, { waitUntil: 'networkidle' });
  assert.equal(await page.locator('script[src*="/life/"]:not([data-fences])').count(), 0);
  await page.evaluate(() => Object.assign(window, { isFirstLoad: true }));
  for (let visit = 0; visit < 2; visit++) {
    await page.getByRole('link', { name: 'The post' }).click();
    await checkLive(page);
    assert.equal(await page.evaluate(() => 'isFirstLoad' in window), Boolean(site.hasRouter));
    await page.goBack();
  }
}

async function checkBuilt(browser, name, folder, site) {
  write(folder, site, post);
  const { status, log } = build(folder, site);
  assert.equal(status, 0, log);
  const { origin, stop } = await serveFolder(join(folder, site.output));
  const url = `${origin}/post/`;
  const shoot = (page, what) => page.screenshot({ path: `${SCREENSHOTS}/${name}-${what}.png`, fullPage: true });
  try {
    await withPage(browser, {}, (page) => checkNavigation(page, origin, site));
    for (const [what, options] of Object.entries({ live: {}, phone: PHONE }))
      await withPage(browser, options, async (page) => {
        if (site.packages) await checkNothingMoves(page, url);
        else await page.goto(url).then(() => checkLive(page));
        await shoot(page, what);
      });
    if (!site.packages) return;
    await withPage(browser, { javaScriptEnabled: false }, async (page) => {
      await page.goto(url);
      await checkPictures(page);
      await shoot(page, 'no-script');
    });
    await withPage(browser, {}, async (page) => {
      await page.goto(url);
      await checkLive(page);
      await page.pdf({ path: `${SCREENSHOTS}/${name}.pdf` });
      await checkPrint(page);
    });
  } finally {
    stop();
  }
}

async function freePort() {
  const server = createServer().listen(0, '127.0.0.1');
  await once(server, 'listening');
  const { port } = server.address();
  await once(server.close(), 'close');
  return port;
}

async function checkDevServer(browser, folder, site) {
  write(folder, site, post);
  const port = await freePort();
  const origin = `http://127.0.0.1:${port}`;
  const server = spawn(site.dev(port), { ...shellIn(folder), detached: true, stdio: ['pipe', 'ignore', 'inherit'] });
  const isUp = () =>
    fetch(origin, { headers: { Accept: 'text/html' } }).then(
      ({ ok }) => ok,
      () => false,
    );
  try {
    for (const end = Date.now() + STARTING_MS; !(await isUp()); await sleep(200))
      assert.ok(server.exitCode === null && Date.now() < end, 'The dev server did not start.');
    await withPage(browser, {}, async (page) => {
      await page.goto(`${origin}/post/`);
      await checkLive(page);
      const [file, content] = Object.entries(site.files(post, example)).find(([, text]) => text.endsWith(post));
      writeFileSync(join(folder, file), content.replace('They meet here', 'Edited'));
      // React updates a live element through its properties, and leaves its attributes as they were.
      await page.waitForFunction(() =>
        [...document.querySelectorAll('game-of-life')].some(({ callouts, seed }) => /Edited/.test(callouts + seed)),
      );
      await checkLive(page);
    });
  } finally {
    if (server.exitCode === null) process.kill(-server.pid);
  }
}

const names = process.argv.length > 2 ? process.argv.slice(2) : Object.keys(SITES);
assert.ok(
  names.every((name) => name in SITES),
  `The hosts are ${Object.keys(SITES).join(', ')}.`,
);
rmSync(join(ROOT, 'packed'), { recursive: true, force: true });
const tarball = pack(join(ROOT, 'packed'));
const browser = await launchChromium();
for (const name of names) {
  const [site, folder] = [SITES[name], join(ROOT, name)];
  mkdirSync(folder, { recursive: true });
  if (site.packages) {
    writeFileSync(join(folder, 'package.json'), '{"private":true}');
    const flags = ['--prefer-offline', '--ignore-scripts', '--no-audit', '--no-fund'];
    run(folder, 'npm', 'install', ...flags, ...site.packages, tarball);
  }
  const checks = {
    'built site': () => checkBuilt(browser, name, folder, site),
    'dev server': () => checkDevServer(browser, folder, site),
    ...(site.packages && { 'bad fence': () => checkBadFence(folder, site) }),
  };
  for (const [what, check] of Object.entries(checks)) {
    try {
      await check();
      console.log(`${name}, ${what}: ok`);
    } catch (error) {
      console.error(`${name}, ${what}: ${error.stack}`);
      process.exitCode = 1;
    }
  }
}
await browser.close();
