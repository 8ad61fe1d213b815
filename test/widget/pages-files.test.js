import { mkdtempSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { describe, expect, onTestFinished, test } from 'vitest';
import { GameOfLife } from '../../engine/index.ts';
import { post } from '../support/blog.js';
import { eventually, pixelsOf, read, service, useBrowser } from './harness.js';
import { filesIn, startStaticHost } from './static-host.js';
import { CLIPBOARD, openPlayground } from './tools-hands.js';

const site = useBrowser();
const open = (query, options) => openPlayground(site, query, options);

/** A glider, a blinker with a marked cell, and a dead cell that is marked. */
const MARKED = 'x = 11, y = 3, rule = LifeHistory\n.A8.A$2.A7.C$3A3.D3.A!';

/** Serves the static site under a path, with no CORS header. */
async function hostStaticSite(path, files = {}) {
  const { origin, missing, stop } = await startStaticHost({ ...filesIn('dist/site', path), ...files });
  onTestFinished(stop);
  return { root: `${origin}${path}/`, missing };
}

const goTo = (board, generation) => board.evaluate((element, target) => element.goTo(target), generation);
const served = async (path) => Buffer.from(await (await fetch(service + path)).arrayBuffer());

/** Pastes a block, and leaves it floating. */
async function floatBlock({ board, canvas, button, setClipboard, keys }) {
  await setClipboard('block');
  await canvas.scrollIntoViewIfNeeded();
  await board.focus();
  await keys('Control+v');
  await button('Place').waitFor();
}

describe('a download of one board', () => {
  test('is the generation on show, as Copy RLE is, and says which', async () => {
    const { board, keys, clipboard, download, status } = await open('?seed=gosper-gun', CLIPBOARD);
    await goTo(board, 10_000);
    const saved = String((await download('Download RLE')).bytes);
    expect(new GameOfLife(saved).population).toBe(new GameOfLife('gosper-gun').advance(10_000).population);
    await eventually(status).toBe('Saved generation 10,000 as gosper-glider-gun.rle.');
    await board.focus();
    await keys('Control+c');
    await eventually(clipboard).toBe(saved);
  });

  test('is the generation on show as a PNG and as a still SVG, whatever gen says', async () => {
    const { board, download, status } = await open('?seed=r-pentomino&gen=5&theme=paper&paused');
    await goTo(board, 40);
    for (const kind of ['png', 'svg']) {
      const { bytes } = await download(`Download ${kind}`);
      expect(bytes.equals(await served(`/${kind}?seed=r-pentomino&gen=40&theme=paper`)), kind).toBe(true);
      await eventually(status).toBe(`Saved generation 40 as r-pentomino.${kind}.`);
    }
  });

  test('is the generation on show as an RLE in a range, where a PNG is the whole figure', async () => {
    const { board, download, status } = await open('?seed=r-pentomino&gens=0-8');
    await goTo(board, 3);
    expect(String((await download('Download RLE')).bytes)).toBe(String(await served('/rle?seed=r-pentomino&gen=3')));
    expect((await download('Download PNG')).bytes.equals(await served('/png?seed=r-pentomino&gens=0-8'))).toBe(true);
    await eventually(status).toBe('Saved the figure as r-pentomino.png.');
  });

  test("keeps a file's LifeHistory marks, or says that they took too long", async () => {
    const { board, download, status } = await open(`?seed=${encodeURIComponent(MARKED)}&show=grid`);
    expect(String((await download('Download RLE')).bytes)).toContain(MARKED);
    await goTo(board, 2);
    expect(String((await download('Download RLE')).bytes)).toMatch(/LifeHistory\n.*C.*D/s);
    await goTo(board, 1e9);
    const saved = String((await download('Download RLE')).bytes);
    expect(new GameOfLife(saved).population).toBe(8);
    await eventually(status).toMatch(/^Saved generation 1,000,000,000 .* history and marks are left out/);
  });

  test('says what the file has to leave out', async () => {
    const { board, download, status } = await open('?seed=glider&rule=B03/S23');
    await goTo(board, 1);
    await download('Download RLE');
    await eventually(status).toContain('wrong phase');
  });

  test("is the figure's start when it stands in for a snippet's link", async () => {
    const { root } = await hostStaticSite('/life');
    const { page, board, snippet, download } = await open('?seed=r-pentomino&gen=5&theme=paper&paused', { root });
    await goTo(board, 40);
    await snippet('Image');
    const { bytes } = await download('Download the SVG');
    expect(bytes.equals(await served('/svg?seed=r-pentomino&gen=5&theme=paper'))).toBe(true);
    await page.locator('.snippets').getByText('Saved generation 5 as r-pentomino.svg.').waitFor();
  });
});

describe('a piece that still floats', () => {
  test('is in what Copy copies', async () => {
    const hands = await open('?seed=glider', CLIPBOARD);
    const { page, snippet, click, clipboard } = hands;
    await snippet('Link');
    await floatBlock(hands);
    await click('Copy');
    await page.getByRole('button', { name: 'Copied' }).waitFor();
    expect(new GameOfLife(new URL(await clipboard()).searchParams.get('seed')).population).toBe(9);
    expect(await clipboard()).toBe(page.url());
  });

  test('is in a snippet that is selected by hand', async () => {
    const hands = await open('?seed=glider', CLIPBOARD);
    await floatBlock(hands);
    await hands.page.locator('#snippet').click();
    await eventually(() => hands.page.locator('#snippet').textContent()).toContain('block');
  });

  test('is in a download, with the cells of the generation that it floated over', async () => {
    const hands = await open('?seed=r-pentomino', CLIPBOARD);
    await goTo(hands.board, 3);
    await floatBlock(hands);
    const saved = String((await hands.download('Download RLE')).bytes);
    expect(new GameOfLife(saved).population).toBe(new GameOfLife('r-pentomino').advance(3).population + 4);
  });
});

test('the chart can be made longer, and shorter again', async () => {
  const { page, click } = await open('?seed=gosper-gun');
  // The page's policy forbids fetching a blob, so each is kept as it is given its URL.
  await page.addInitScript(() => {
    const { createObjectURL } = URL;
    window.blobs = {};
    URL.createObjectURL = (blob) => {
      const url = createObjectURL(blob);
      window.blobs[url] = blob;
      return url;
    };
  });
  await page.reload();
  const chart = () => page.locator('#plot').evaluate(({ src }) => window.blobs[src].text());
  const usual = await chart();
  await click('Longer');
  await click('Longer');
  await eventually(chart).toContain('0 to 10,000');
  await click('Shorter');
  await click('Shorter');
  await eventually(chart).toBe(usual);
});

test('the tag is on one line, however the file broke its lines', async () => {
  const { board, drop, snippet } = await open();
  await drop('ship.rle', '#N Ship\r\n\r\nx = 3, y = 3\r\nbo$2bo$\r3o!\r\n');
  await eventually(() => read(board, 'population')).toBe(5);
  const tag = await snippet('Tag');
  expect(tag).toMatch(/^<script .*<\/script>\n<game-of-life seed="#N Ship.*<\/game-of-life>$/);
  const blog = await site.visit(site.publish(post(tag)), { reducedMotion: 'reduce' });
  await eventually(() => read(blog.locator('game-of-life'), 'population')).toBe(5);
});

test('a figure from src is shared by its whole address, and saved in a page as its file has it', async () => {
  const { root } = await hostStaticSite('/life', { '/life/marked.rle': MARKED });
  const { snippet, download } = await open('?src=marked.rle', { root });
  expect(await snippet('Tag')).toContain(`src="${root}marked.rle"`);
  expect(String((await download('Download Page')).bytes)).toContain(`seed="${MARKED.replace('\n', '&#10;')}"`);
});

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
    const links = { SVG: /\((.*)\)/.exec(await snippet('README'))[1], GIF: await snippet('GIF') };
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

test('a snippet that links to a playground on loopback says that readers could not load it', async () => {
  const { page, snippet } = await open('?seed=glider');
  const warned = [];
  for (const kind of ['Tag', 'Markdown', 'README', 'Image', 'Iframe', 'GIF', 'Link', 'curl']) {
    await snippet(kind);
    if (/only on your computer/.test(await page.locator('#snippet-note').textContent())) warned.push(kind);
  }
  expect(warned).toEqual(['Tag', 'README', 'Image', 'Iframe', 'GIF', 'Link']);
});

test("the curl snippet's hint never asks for gen twice", async () => {
  const { page, snippet } = await open('?seed=glider&gen=4');
  expect(await snippet('curl')).toContain('gen=4');
  expect(await page.locator('#snippet-note').textContent()).not.toContain('&gen');
});

test('the static site works under any path, with snippets that need no API', async () => {
  const { root, missing } = await hostStaticSite('/ada/life');
  const { page, snippet, download } = await open('?seed=r-pentomino', { root });
  await page.getByText('8 × Block').waitFor();
  await page.locator('#preview').waitFor();
  expect(await snippet('README')).toMatch(/\]\(r-pentomino\.svg\)$/);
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
