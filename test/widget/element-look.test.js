import { describe, expect, test } from 'vitest';
import { GameOfLife } from '../../engine/index.ts';
import { eventually, inkBox, pixelsOf, seenGrid, service, useBrowser } from './harness.js';

const site = useBrowser();

describe('its look', () => {
  test.each([1, 2])('shows the cells, at %i pixels to a point', async (deviceScaleFactor) => {
    const { canvas } = await site.open(
      '<game-of-life seed="42" gen="3" view="2,-1,20,12" cell="10" paused></game-of-life>',
      { deviceScaleFactor },
    );
    const expected = new GameOfLife('42').advance(3).toGrid({ view: '2,-1,20,12' });
    // The play button is over the last rows.
    expect((await seenGrid(canvas, 10 * deviceScaleFactor)).slice(0, 8)).toEqual(expected.slice(0, 8));
    expect(await canvas.evaluate(({ width }) => width)).toBe(200 * deviceScaleFactor);
  });

  test.each(['theme=light', 'theme=github', 'theme=paper&show=grid,changes', 'theme=dark&shape=rounded'])(
    'is that of the SVG with %s',
    async (looks) => {
      const query = `seed=acorn&gen=9&view=-3,-3,14,12&cell=24&${looks}`;
      const attributes = query.replaceAll('&', ' ');
      const head = '<style>h1{display:none}game-of-life::part(board){z-index:1}img{display:block}</style>';
      const { page, canvas } = await site.open(
        `<game-of-life ${attributes} paused></game-of-life><img src="${service}/svg?${query}">`,
        { head },
      );
      const image = await pixelsOf(page.locator('img'));
      const differing = async () =>
        (await pixelsOf(canvas)).data.filter((value, at) => Math.abs(value - image.data[at]) > 40).length;
      await eventually(differing).toBeLessThan(image.data.length / 500);
    },
  );

  test("follows the page's colour, even while paused, unless told another", async () => {
    const head = '<style>body{color:rgb(200,0,0);background:rgb(0,0,50)}</style>';
    const { page, board, canvas } = await site.open(
      '<game-of-life seed="block" view="0,0,9,9" cell="10" paused></game-of-life>',
      { head },
    );
    const colors = async () => [5, 25].map((await pixelsOf(canvas)).at.bind(null, 5));
    expect(await colors()).toEqual([
      [200, 0, 0],
      [0, 0, 50],
    ]);
    await page.evaluate(() => document.body.style.setProperty('color', 'lime'));
    await eventually(colors).toEqual([
      [0, 255, 0],
      [0, 0, 50],
    ]);
    await board.evaluate(({ style }) => (style.cssText = '--life-color: blue; --life-bg: white'));
    await eventually(colors).toEqual([
      [0, 0, 255],
      [255, 255, 255],
    ]);
  });

  test.each([
    ['display:grid;grid-template-columns:1fr 1fr;width:600px', 300],
    ['display:flex;width:600px', 300],
    ['display:inline-block', 640],
  ])('shares a parent with %s', async (style, width) => {
    const { page, canvas } = await site.open(
      `<div style="${style}">${'<game-of-life seed="toad" controls></game-of-life>'.repeat(2)}</div>`,
    );
    await page.getByRole('button', { name: 'Fit' }).first().waitFor();
    expect(await canvas.boundingBox()).toMatchObject({ width, height: width / 1.6 });
  });

  test("fits a phone, and takes the place of its fallback image without moving what's below", async () => {
    const tags = `<game-of-life seed="bo/2bo/3o"><img src="${service}/svg?seed=glider" width="160" height="160" alt=""></game-of-life>
      <game-of-life seed="gun" controls editable></game-of-life><p>Below</p>`;
    const head = `<style>game-of-life,img{display:block}[controls]:not(:defined){aspect-ratio:16/10;padding-bottom:106px}</style>`;
    const { page, board } = await site.open(tags, { head, viewport: { width: 320, height: 700 } });
    await page.getByRole('button', { name: 'Fit' }).waitFor();
    expect(await board.boundingBox()).toMatchObject({ width: 160, height: 160 });
    expect(await page.locator('img').isVisible()).toBe(false);
    expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(320);
    const shifts = await page.evaluate(() => {
      const observer = new PerformanceObserver(() => {});
      observer.observe({ type: 'layout-shift', buffered: true });
      return observer.takeRecords().map(({ value }) => value);
    });
    expect(shifts).toEqual([]);
  });
});

describe('the camera', () => {
  const played = async (seed, generations) => {
    const { board, canvas } = await site.open(`<game-of-life seed="${seed}" paused></game-of-life>`);
    await board.evaluate(async (element, count) => {
      while (element.generation < count) await element.advance();
    }, generations);
    return { board, canvas };
  };

  test.each(['glider', 'lwss', 'sir-robin'])('follows the %s', async (seed) => {
    const { left, right, top, bottom } = await inkBox((await played(seed, 300)).canvas);
    expect(Math.hypot((left + right) / 2 - 320, (top + bottom) / 2 - 200)).toBeLessThan(40);
  });

  test.each(['gosper-gun', 'simkin-gun'])('stays on the %s', async (seed) => {
    const { board, canvas } = await played(seed, 0);
    const start = await pixelsOf(canvas);
    await board.evaluate((element) => element.goTo(1.2e9));
    const later = await pixelsOf(canvas);
    const ink = [...start.data.keys()].filter((at) => start.data[at] === 0);
    expect(ink.filter((at) => later.data[at] === 0).length).toBeGreaterThan(ink.length * 0.9);
  });

  test('backs away from a pattern that spreads', async () => {
    const { left, right, top, bottom } = await inkBox((await played('r-pentomino', 150)).canvas);
    expect(Math.min(left, top, 640 - right, 400 - bottom)).toBeGreaterThan(4);
  });
});
