import { mkdtempSync, readFileSync, writeFileSync } from 'node:fs';
import { createServer } from 'node:http';
import { tmpdir } from 'node:os';
import { extname, join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { describe, expect, onTestFinished, test } from 'vitest';
import { post } from '../support/blog.js';
import { eventually, pixelsOf, read, service, useBrowser } from './harness.js';
import { openPlayground } from './tools-hands.js';

const site = useBrowser();
const open = (query, options) => openPlayground(site, query, options);

/** Serves the static site under a path, and nothing else. */
async function startStaticHost(path) {
  const types = { '.html': 'text/html', '.js': 'text/javascript', '.css': 'text/css' };
  const missing = [];
  const server = createServer(({ url }, response) => {
    const name = url.split('?')[0].replace(path, 'dist/site/').replace(/\/$/, '/index.html');
    try {
      const body = readFileSync(name.startsWith('dist/site/') ? name : '');
      response.writeHead(200, { 'Content-Type': types[extname(name)], 'Access-Control-Allow-Origin': '*' }).end(body);
    } catch {
      missing.push(url);
      response.writeHead(404).end();
    }
  });
  await new Promise((resolve) => server.listen(0, '127.0.0.1', resolve));
  onTestFinished(() => server.close().closeAllConnections());
  return { root: `http://127.0.0.1:${server.address().port}${path}`, missing };
}

describe('downloads', () => {
  test("keep an opened file's name and comments, through an edit and a reload", async () => {
    const { page, board, drag, download } = await open();
    const buffer = Buffer.from('#N My ship\r\n#O Ada\r\n#C Found on a Tuesday.\r\nx = 3, y = 3\r\nbo$2bo$3o!');
    const [chooser] = await Promise.all([
      page.waitForEvent('filechooser'),
      page.getByRole('button', { name: 'Open' }).click(),
    ]);
    await chooser.setFiles({ name: 'Ship v2.rle', mimeType: 'text/plain', buffer });
    await eventually(() => page.title()).toBe('My ship · Game of Life');
    await drag([60, 60], [60, 60]);
    await page.reload();
    await eventually(() => read(board, 'population')).toBe(6);
    const { name, bytes } = await download('Download RLE');
    expect([name, String(bytes)]).toEqual([
      'Ship v2.rle',
      expect.stringContaining('#N My ship\n#O Ada\n#C Found on a Tuesday.\n'),
    ]);
    expect((await (await fetch(`${service}/json`, { method: 'POST', body: bytes })).json()).population).toBe(6);
  });

  test('are the pictures that the snippets link to, and cost the service nothing', async () => {
    const { page, snippet, download } = await open(
      '?seed=block;glider@5,0,crimson&gens=0-8&callouts=text@3,-2:Hi&theme=paper',
    );
    await page.locator('#plot').waitFor();
    const links = { SVG: /\((.*)\)/.exec(await snippet('Markdown'))[1], GIF: await snippet('GIF') };
    for (const [kind, link] of Object.entries(links)) {
      const { bytes } = await download(`Download ${kind}`);
      expect(bytes.equals(Buffer.from(await (await fetch(link)).arrayBuffer())), kind).toBe(true);
    }
    expect(String((await download('Download PNG')).bytes.subarray(1, 4))).toBe('PNG');
    const paths = page.requests.filter((url) => url.startsWith(service)).map((url) => new URL(url).pathname);
    expect(paths.filter((path) => !path.startsWith('/assets/'))).toEqual(['/']);
  });

  test('include a page that works from a file', async () => {
    const { download } = await open('?seed=pulsar');
    const { name, bytes } = await download('Download Page');
    const path = join(mkdtempSync(join(tmpdir(), 'life-')), name);
    writeFileSync(path, bytes);
    const page = await site.visit(pathToFileURL(path).href, { reducedMotion: 'reduce' });
    await page.getByRole('button', { name: 'Fit' }).waitFor();
    expect([name, await read(page.locator('game-of-life'), 'population'), page.requests.length]).toEqual([
      'pulsar.html',
      48,
      1,
    ]);
  });
});

test("the preview is on a page like the reader's, or on the other kind", async () => {
  const { page } = await open('?seed=block', { colorScheme: 'dark' });
  const corner = async () => (await pixelsOf(page.locator('#preview'))).at(3, 3)[1];
  await eventually(corner).toBeLessThan(60);
  await page.getByText('Light page').click();
  await eventually(corner).toBeGreaterThan(200);
});

test("the curl snippet's hint never asks for gen twice", async () => {
  const { page, snippet } = await open('?seed=glider&gen=4');
  expect(await snippet('curl')).toContain('gen=4');
  expect(await page.locator('#snippet-note').textContent()).not.toContain('&gen');
});

test('the static site works under any path, with snippets that need no API', async () => {
  const { root, missing } = await startStaticHost('/ada/life/');
  const { page, snippet, download } = await open('?seed=r-pentomino', { root });
  await page.getByText('8 × Block').waitFor();
  await page.locator('#preview').waitFor();
  expect(await snippet('Markdown')).toMatch(/\]\(r-pentomino\.svg\)$/);
  expect((await download('Download the SVG')).name).toBe('r-pentomino.svg');
  expect(await snippet('Iframe')).toContain('src="r-pentomino.html"');
  expect((await download('Download the page')).name).toBe('r-pentomino.html');
  const blog = await site.visit(site.publish(post(await snippet('Tag'))), { reducedMotion: 'reduce' });
  await eventually(() => read(blog.locator('game-of-life'), 'population')).toBe(5);
  expect([missing, await page.locator('#kinds').textContent()]).toEqual([[], expect.not.stringContaining('curl')]);
});

test('the static site opened from a file has a working board, and says what else it needs', async () => {
  const { page, board, pick } = await open('', { root: pathToFileURL('dist/site/index.html').href });
  await pick('Pulsar');
  await eventually(() => read(board, 'population')).toBe(48);
  await page.locator('#analysis').getByText('web server').waitFor();
});
