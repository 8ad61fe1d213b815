// What the element does when things go wrong, take long, or meet an unusual page.
import { describe, expect, test } from 'vitest';
import { GameOfLife } from '../../engine/index.ts';
import { eventsOf, eventually, inkBox, pixelsOf, read, setAttribute, useBrowser } from './harness.js';

const site = useBrowser();
const open = (attributes, options) => site.open(`<game-of-life ${attributes}></game-of-life>`, options);
/** It boils for ever, so a long jump in it takes as long as a test needs. */
const CHAOS = 'seed="r-pentomino" rule="B23/S23"';

describe('errors', () => {
  test('mending one attribute leaves the error of another', async () => {
    const { board } = await open('seed="glidr" fps="fast"');
    const code = await board.evaluate((element) => {
      element.fps = 5;
      return element.ready.catch((error) => error.code);
    });
    expect([code, await board.getByRole('alert').textContent()]).toEqual([
      'unknown-pattern',
      expect.stringContaining('glidr'),
    ]);
    await setAttribute(board, 'seed', 'glider');
    expect(await board.getByRole('alert').count()).toBe(0);
  });

  test('life-error is not fired again by playing and pausing', async () => {
    const { page, board } = await open('seed="glider" fps="fast"');
    await board.evaluate(async (element) => {
      for (const paused of [true, false, true, false]) await Object.assign(element, { paused }).updateComplete;
    });
    expect(await eventsOf(page, 'life-error')).toHaveLength(1);
  });

  test('a message can be read whole on a tiny board', async () => {
    const { board } = await open('seed="glidr" view="0,0,3,2" cell="8"');
    const alert = board.getByRole('alert');
    expect(await alert.evaluate((box) => box.scrollHeight - box.clientHeight)).toBe(0);
    expect((await alert.boundingBox()).width).toBeGreaterThan(250);
  });

  test('a message that fits leaves the board at its size', async () => {
    const { board } = await open('seed="glidr"');
    await eventually(() => board.getByRole('alert').boundingBox()).toMatchObject({ width: 640, height: 400 });
    expect(await board.boundingBox()).toMatchObject({ width: 640, height: 400 });
  });

  test.each(['http://', 'http://[bad', 'about:nothing'])('src="%s" is named in plain words', async (src) => {
    const { board } = await open(`src="${src}"`);
    expect(await board.getByRole('alert').textContent()).toContain(`Could not load ${src}: check the address`);
  });

  test('a slow src shows that it is loading, and an empty one is an empty board', async () => {
    const { board } = await open('src=""');
    expect(await read(board, 'population')).toBe(0);
    let release;
    const slow = site.publish(new Promise((resolve) => (release = resolve)));
    await board.evaluate((element, url) => element.setAttribute('src', url), slow);
    await board.getByRole('progressbar', { name: 'Loading' }).waitFor();
    release('3o!');
    await eventually(() => read(board, 'population')).toBe(3);
    expect(await board.getByRole('progressbar').count()).toBe(0);
  });

  test('a huge population is captioned exactly, and is too many to list', async () => {
    const { board } = await open('seed="o!" rule="B12345678/S012345678" gen="1e12" show="caption" paused');
    expect(await board.locator('[part=caption]').textContent()).toContain(
      (2_000_000_000_001n ** 2n).toLocaleString('en'),
    );
    const failure = await board.evaluate(async (element) => element.cells()).catch(({ message }) => message);
    expect(failure).toContain('too many to list');
  });
});

describe('jumps', () => {
  test('one that was asked of the old seed leaves the new one alone', async () => {
    const { board } = await open('seed="gun" paused');
    const result = await board.evaluate(async (element) => {
      const arrival = element.goTo(1e6);
      element.seed = 'glider';
      const hasArrived = await arrival;
      await element.ready;
      element.seed = 'acorn';
      return [hasArrived, element.generation, await element.goTo(7), element.generation, element.cells()];
    });
    expect(result).toEqual([false, 0, true, 7, new GameOfLife('acorn').advance(7).cells()]);
  });

  test('one that is overtaken resolves with false, and calls of advance add up', async () => {
    const { board } = await open(`${CHAOS} paused`);
    await board.evaluate((element) => {
      window.first = element.goTo(1e9);
    });
    await board.locator('progress').waitFor();
    const result = await board.evaluate(async (element) => {
      const arrivals = await Promise.all([first, element.goTo(50), element.goTo(10)]);
      await Promise.all([element.advance(3), element.advance(4)]);
      return [...arrivals, element.generation];
    });
    expect(result).toEqual([false, false, true, 17]);
  });

  test('Pause stops one where it is, and its bar shows the share of generations done', async () => {
    const { board } = await open(`${CHAOS} paused`);
    await board.evaluate((element) => {
      window.arrival = element.goTo(1e9);
    });
    const bar = board.getByRole('progressbar', { name: 'Computing' });
    await bar.waitFor();
    expect(await bar.evaluate(({ value }) => value)).toBeLessThan(0.001);
    await board.getByRole('button', { name: 'Pause' }).click();
    const [hasArrived, generation] = await board.evaluate(async (element) => [await arrival, element.generation]);
    expect([hasArrived, await bar.count(), await read(board, 'generation')]).toEqual([false, 0, generation]);
    expect(generation).toBeGreaterThan(0);
  });

  test("the reader's Pause stops the way to a far gen, and a script's does not", async () => {
    const { board } = await open('seed="block" paused');
    await board.evaluate((element) =>
      Object.assign(element, { seed: 'r-pentomino', rule: 'B23/S23', gen: 1e9 }).pause(),
    );
    const bar = board.getByRole('progressbar', { name: 'Computing' });
    await bar.waitFor();
    await board.evaluate((element) => element.pause());
    const done = await bar.evaluate(({ value }) => value);
    await eventually(() => bar.evaluate(({ value }) => value)).toBeGreaterThan(done);
    await board.getByRole('button', { name: 'Pause' }).click();
    expect(await board.evaluate((element) => element.ready.then(() => element.generation))).toBeGreaterThan(0);
  });

  test('a pause just after the call does not stop it', async () => {
    const { board } = await open('seed="gun"');
    const result = await board.evaluate(async (element) => {
      const arrival = element.goTo(3e8);
      element.pause();
      return [await arrival, element.generation];
    });
    expect(result).toEqual([true, 3e8]);
  });
});

describe("on the page's terms", () => {
  test.each(['rgba(255,255,255,0.87)', 'oklch(0.97 0.01 250)'])('counts can be read on cells of %s', async (color) => {
    const head = `<style>body{background:#111;color:${color}}</style>`;
    const { canvas } = await open('seed="block" view="0,0,6,6" cell="40" show="neighbors" paused', { head });
    const { at } = await pixelsOf(canvas);
    const greens = Array.from({ length: 400 }, (_, index) => at(10 + (index % 20), 10 + Math.floor(index / 20))[1]);
    expect(Math.max(...greens) - Math.min(...greens)).toBeGreaterThan(150);
  });

  test.each([
    ['height:600px', 'height:50%', 300],
    ['height:600px', 'display:block;height:50%', 300],
    ['', 'max-height:200px', 200],
    ['', 'display:block;max-height:200px', 200],
    ['display:flex;flex-direction:column;height:250px', 'flex:1', 250],
    ['display:flex;flex-direction:column;min-height:650px', 'flex:1', 650],
    ['display:flex;flex-direction:column;height:250px;overflow:auto', '', 426],
    ['display:flex;height:650px', '', 426],
  ])('in a parent with "%s", a board with "%s" is %i px high', async (parent, style, height) => {
    const { board, canvas } = await site.open(
      `<div style="${parent}"><game-of-life seed="glider" show="caption" style="${style}"></game-of-life></div>`,
    );
    expect([(await board.boundingBox()).height, (await canvas.boundingBox()).height]).toEqual([height, height - 26]);
  });

  test('the camera follows a ship of over 5,000 cells', async () => {
    const fleet = Array.from({ length: 34 * 34 }, (_, index) => [(index % 34) * 6, Math.floor(index / 34) * 6]);
    const cells = fleet.flatMap(([left, top]) => new GameOfLife('glider').cells().map(([x, y]) => [left + x, top + y]));
    const { board, canvas } = await open('paused');
    await board.evaluate((element, seed) => Object.assign(element, { seed }).goTo(4000), { cells });
    const { left, right, top, bottom } = await inkBox(canvas);
    expect(Math.hypot((left + right) / 2 - 320, (top + bottom) / 2 - 200)).toBeLessThan(10);
  });
});
