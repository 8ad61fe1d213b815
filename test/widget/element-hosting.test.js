// The element in a page that is still arriving, that takes it out, that moves it, or that has shortcuts of its own.
import { once } from 'node:events';
import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { createServer } from 'node:http';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { describe, expect, onTestFinished, test } from 'vitest';
import { GameOfLife } from '../../engine/index.ts';
import { afterFrames, cellsOf, eventsOf, eventually, read, service, useBrowser } from './harness.js';

const site = useBrowser();
const open = (attributes, options) => site.open(`<game-of-life ${attributes}></game-of-life>`, options);

describe('a playing board', () => {
  /** Every chunk takes some frames to arrive, as over a real network. */
  async function withSlowChunks(tag) {
    const { page } = await open('seed="block" paused');
    await page.route('**/widget/*', (route) =>
      afterFrames(page, 4).then(
        () => route.continue(),
        () => {},
      ),
    );
    await page.locator('main').evaluate((main, html) => (main.innerHTML = html), tag);
    return page;
  }

  test('is at the very generation when goTo resolves, and then plays on', async () => {
    const board = (await withSlowChunks('<game-of-life seed="gosper-gun" fps="240"></game-of-life>')).locator(
      'game-of-life',
    );
    const arrival = await board.evaluate(async (element) => [
      await element.goTo(1e6),
      element.generation,
      element.population,
    ]);
    expect(arrival).toEqual([true, 1e6, Number(new GameOfLife('gosper-gun').advance(1e6).population)]);
    await eventually(() => read(board, 'generation')).toBeGreaterThan(1e6);
  });

  test('is at its first generation when it fires life-ready', async () => {
    const page = await withSlowChunks(
      '<game-of-life seed="glider" view="0,0,900,900" gen="7" fps="240"></game-of-life>',
    );
    await eventually(() => eventsOf(page, 'life-ready')).toMatchObject([{}, { generation: 7 }]);
  });
});

describe('advice', () => {
  test('names no route or request body, which a blog lacks', async () => {
    const { page, board } = await site.open(
      '<game-of-life seed="block"></game-of-life><game-of-life seed="glidr"></game-of-life><game-of-life>seed=glider</game-of-life>',
    );
    await eventually(() => page.getByRole('alert').allTextContents()).toEqual([
      expect.stringMatching(/write random:glidr\.$/),
      expect.stringMatching(/with no seed= before it/),
    ]);
    expect(await board.evaluate((element) => element.place('glidr').catch(({ message }) => message))).toMatch(
      /random:glidr\.$/,
    );
  });

  test('for a file that a page on disk cannot fetch is to put it in the tag', async () => {
    const folder = mkdtempSync(join(tmpdir(), 'life-'));
    onTestFinished(() => rmSync(folder, { recursive: true }));
    const script = `<script src="${pathToFileURL('dist/browser/game-of-life.js')}"></script>`;
    writeFileSync(join(folder, 'post.html'), `${script}<game-of-life src="glider.rle"></game-of-life>`);
    writeFileSync(join(folder, 'glider.rle'), 'bo$2bo$3o!');
    const page = await site.visit(pathToFileURL(join(folder, 'post.html')).href);
    expect(await page.getByRole('alert').textContent()).toMatch(/from a disk\. Serve the page and the file over HTTP/);
  });

  test("blames CORS only for another origin's file", async () => {
    const { page, board } = await open('seed="block"');
    await page.route('**/*.rle', (route) => route.abort());
    const messageFor = (src) =>
      board.evaluate((element, url) => Object.assign(element, { src: url }).ready.catch(({ message }) => message), src);
    expect(await messageFor('/gun.rle')).toBe('Could not load /gun.rle: check the address and the connection.');
    expect(await messageFor(`${service}/gun.rle`)).toContain('CORS');
  });
});

describe('with the classic script in the head', () => {
  const HEAD = `<!doctype html><link rel="icon" href="data:,"><script src="${service}/game-of-life.js"></script>`;
  const heard = (page) => page.evaluate(() => events.filter(({ type }) => type !== 'life-step'));
  const ready = (population) => ({ type: 'life-ready', generation: 0, population });

  /** A page that has got as far as `start`. `response` takes the rest. */
  async function arriving(start) {
    const server = createServer().listen(0, '127.0.0.1');
    onTestFinished(() => server.close().closeAllConnections());
    await once(server, 'listening');
    const page = await site.visit('about:blank');
    const visit = page.goto(`http://127.0.0.1:${server.address().port}/`, { waitUntil: 'commit' });
    const [, response] = await once(server, 'request');
    response.writeHead(200, { 'Content-Type': 'text/html; charset=utf-8' }).write(HEAD + start);
    await visit;
    await page.waitForFunction(() => document.querySelector('game-of-life')?.hasUpdated);
    return { page, response };
  }

  test('a text seed is the only one announced', async () => {
    const page = await site.visit(site.publish(`${HEAD}<game-of-life paused>bo$2bo$3o!</game-of-life>`));
    await page.locator('game-of-life').evaluate((element) => element.ready);
    expect(await heard(page)).toEqual([ready(5)]);
  });

  test('a text that comes in pieces is read whole, without waiting for the rest of the page', async () => {
    const { page, response } = await arriving('<game-of-life editable>');
    for (const piece of ['x = 3, y', ' = 3\nbo$', '2bo$']) {
      response.write(piece);
      await page.waitForFunction((end) => document.querySelector('game-of-life').textContent.endsWith(end), piece);
      await afterFrames(page, 3);
    }
    expect(await heard(page)).toEqual([]);
    response.write('3o!</game-of-life>\n<p>More');
    await eventually(() => heard(page)).toEqual([ready(5)]);
    expect(await read(page.locator('game-of-life'), 'paused')).toBe(false);
  });

  test('a seed attribute does not wait, and a tag with no seed is a soup once the page ends', async () => {
    const { page, response } = await arriving('<game-of-life seed="block">');
    await eventually(() => heard(page)).toEqual([ready(4)]);
    response.end('</game-of-life><game-of-life></game-of-life>');
    await eventually(() => eventsOf(page, 'life-ready')).toHaveLength(2);
  });
});

describe('out of the document', () => {
  test.each([
    ['as it was', {}, 4],
    ['with a new seed', { seed: 'glider' }, 5],
    ['with a new text', { seed: null, textContent: '3o!' }, 3],
    ['with a new rule and gen', { rule: 'highlife', gen: 40 }, 4],
  ])('%s, it keeps what set and place do', async (_, changes, population) => {
    const { board } = await open('seed="block" paused');
    const result = await board.evaluate(async (element, properties) => {
      const { parentNode } = element;
      element.remove();
      Object.assign(element, properties).set(20, 20);
      await element.place('beehive', { x: 30, y: 30 });
      const away = element.population;
      parentNode.append(element);
      await element.ready;
      return { away, back: element.population, cell: element.get(20, 20) };
    }, changes);
    expect(result).toEqual({ away: population + 7, back: population + 7, cell: 1 });
  });

  test('a text that changed while it was away is the seed that a later set is for', async () => {
    const { board } = await site.open('<game-of-life paused>block</game-of-life>');
    const population = await board.evaluate(async (element) => {
      const { parentNode } = element;
      element.remove();
      element.textContent = 'glider';
      await new Promise(requestAnimationFrame);
      parentNode.append(element.set(20, 20));
      await element.ready;
      await new Promise(requestAnimationFrame);
      await element.ready;
      return element.population;
    });
    expect(population).toBe(6);
  });
});

describe("the page's shortcuts", () => {
  async function heardOf(attributes, target, keys) {
    const { page, board } = await open(`seed="glider" paused ${attributes}`);
    await page.evaluate(() => {
      window.keys = [];
      for (const type of ['keydown', 'keypress', 'keyup'])
        document.addEventListener(type, ({ key }) => key === 'Control' || keys.push(`${type} ${key}`));
    });
    await board.locator(target).first().focus();
    for (const key of keys) await page.keyboard.press(key);
    return { board, heard: await page.evaluate(() => keys) };
  }
  const typed = (key) => [`keydown ${key}`, `keypress ${key}`, `keyup ${key}`];

  test.each([
    ['controls', 'canvas', ['ArrowLeft', 'f', '.', '+', 'Space', 'p']],
    ['controls', 'button', ['Enter', 'Space', 'ArrowRight']],
    ['controls', 'select', ['ArrowDown']],
    ['editable', 'canvas', ['s', 'Control+a', 'Control+c', 'r', 'Escape', 'Control+z']],
    ['', 'button', ['Space', 'Enter']],
  ])('miss the keys that a board with "%s" uses on its %s, and hear the others', async (attributes, target, keys) => {
    expect((await heardOf(attributes, target, [...keys, 'j'])).heard).toEqual(typed('j'));
  });

  test('hear a key that only another kind of board uses', async () => {
    expect((await heardOf('controls', 'canvas', ['s', 'Escape'])).heard).toEqual([
      ...typed('s'),
      'keydown Escape',
      'keyup Escape',
    ]);
    expect((await heardOf('', 'button', ['p'])).heard).toEqual(typed('p'));
  });

  test.each([
    ['', 'button'],
    ['controls', '[aria-label=Play]'],
  ])('leave Space to press the Play button of a board with "%s"', async (attributes, target) => {
    expect(await read((await heardOf(attributes, target, ['Space'])).board, 'playing')).toBe(true);
  });
});

describe('in another document', () => {
  const FRAME = '<iframe width="500" height="500" srcdoc="<body style=margin:0>"></iframe>';
  const sizeOf = (canvas) => canvas.evaluate(({ width, height, clientWidth }) => ({ width, height, clientWidth }));

  test('it keeps its styles, plays and resizes, and does so again when it comes back', async () => {
    const { page, board } = await site.open(`<game-of-life seed="glider" fps="60" controls></game-of-life>${FRAME}`);
    await board.evaluate((element) => {
      frames[0].document.body.append(element);
      // As when the first window is a hidden tab, behind a picture-in-picture window.
      window.frameRequest = requestAnimationFrame;
      window.requestAnimationFrame = () => 0;
      Object.defineProperty(document, 'hidden', { value: true, configurable: true });
    });
    const moved = page.frameLocator('iframe').locator('game-of-life');
    await eventually(() => sizeOf(moved.locator('canvas'))).toEqual({ width: 500, height: 313, clientWidth: 500 });
    expect(await moved.getByRole('button', { name: 'Fit' }).boundingBox()).toMatchObject({ width: 38, height: 34 });
    await eventually(() => read(moved, 'generation')).toBeGreaterThan((await read(moved, 'generation')) + 5);
    await moved.evaluate((element) => element.pause());
    await page.evaluate(() => document.querySelector('iframe').setAttribute('width', 320));
    await eventually(() => sizeOf(moved.locator('canvas'))).toEqual({ width: 320, height: 200, clientWidth: 320 });

    await page.evaluate(() => {
      window.requestAnimationFrame = frameRequest;
      delete document.hidden;
      document.body.appendChild(frames[0].document.querySelector('game-of-life')).play();
      document.querySelector('iframe').remove();
    });
    await eventually(() => sizeOf(board.locator('canvas'))).toEqual({ width: 640, height: 400, clientWidth: 640 });
    await eventually(() => read(board, 'generation')).toBeGreaterThan((await read(board, 'generation')) + 5);
  });

  test('a new one can be put there first, and takes keys', async () => {
    const { page } = await site.open(`<game-of-life seed="block"></game-of-life>${FRAME}`);
    await page.evaluate(() => {
      const element = Object.assign(document.createElement('game-of-life'), { seed: '3o!', editable: true });
      return frames[0].document.body.appendChild(Object.assign(element, { paused: true })).ready;
    });
    const board = page.frameLocator('iframe').locator('game-of-life');
    await eventually(() => sizeOf(board.locator('canvas'))).toMatchObject({ clientWidth: 500 });
    for (const key of ['Control+a', 'Delete']) await board.locator('canvas').press(key);
    await eventually(() => cellsOf(board)).toEqual([]);
  });
});
