import { describe, expect, test } from 'vitest';
import { GameOfLife } from '../../engine/index.ts';
import { post } from '../support/blog.js';
import { eventually, pixelsOf, seenGrid, service, useBrowser } from './harness.js';

const VIEW = '-2,-2,20,14';
const FRAMES = [0, 1, 2, 3, 4].map((gen) =>
  JSON.stringify(new GameOfLife('42', { cols: 12, rows: 9, gen }).toGrid({ view: VIEW })),
);

async function image(site, query, options) {
  const page = await site.visit(
    site.publish(post(`<img src="${service}/svg?${query}" style="position:fixed;inset:0">`)),
    options,
  );
  return page.locator('img');
}
const animation = (site, more) => image(site, `seed=42&cols=12&rows=9&gens=0-4&animate&view=${VIEW}&cell=10&${more}`);
const frameIn = async (locator) => FRAMES.indexOf(JSON.stringify(await seenGrid(locator, 10)));

describe('inside an <img> on another origin', () => {
  const site = useBrowser();

  test.each(['square', 'rounded', 'dot'])(
    'an animation of %s cells shows each frame, cell for cell, and nothing else',
    async (shape) => {
      const picture = await animation(site, `fps=7&shape=${shape}`);
      const seen = new Set();
      await expect
        .poll(async () => seen.add(await frameIn(picture)).size, { interval: 1, timeout: 30_000 })
        .toBeGreaterThanOrEqual(5);
      expect([...seen].sort()).toEqual([0, 1, 2, 3, 4]);
    },
  );

  test('frames come in order', async () => {
    const picture = await animation(site, 'fps=0.7');
    const first = await frameIn(picture);
    await eventually(() => frameIn(picture)).not.toBe(first);
    expect(await frameIn(picture)).toBe((first + 1) % 5);
  });

  test("theme=auto follows the reader's scheme", async () => {
    const groundIn = async (colorScheme) => {
      const page = await site.visit(`${service}/svg?seed=block&theme=auto`, { colorScheme });
      return (await pixelsOf(page.locator('svg'))).at(9, 9);
    };
    expect([await groundIn('light'), await groundIn('dark')]).toEqual([
      [255, 255, 255],
      [0x11, 0x15, 0x1c],
    ]);
  });

  test.each(['shape=square', 'shape=rounded'])(
    'in the dark, theme=auto is theme=dark, with %s and every mark',
    async (shape) => {
      const shown = async (theme) => {
        const link = `${service}/svg?seed=toad&gen=3&show=grid,neighbors,changes,trails,caption&${shape}&theme=${theme}`;
        return (await pixelsOf((await site.visit(link, { colorScheme: 'dark' })).locator('svg'))).data;
      };
      expect((await shown('auto')).equals(await shown('dark'))).toBe(true);
    },
  );
});

/** Stops every animation of the page at one instant. */
function seek(page, seconds) {
  return page.evaluate((time) => {
    for (const animation of document.getAnimations()) {
      animation.pause();
      animation.currentTime = time * 1000;
    }
  }, seconds);
}

describe('opened directly', () => {
  const site = useBrowser();
  const gridAt = async (page, seconds, cell) => {
    await seek(page, seconds);
    return seenGrid(page.locator('svg').first(), cell);
  };

  test('a long animation is sharp', async () => {
    const page = await site.visit(`${service}/svg?seed=gun&gens=0-299&view=0,0,40,30&cell=13&show=none&animate`);
    const { data } = await pixelsOf(page.locator('svg').first());
    expect([...new Set(data)].sort((a, b) => a - b)).toEqual([0x1c, 0x24, 0x33, 0xff]);
  });

  test.each([
    ['repeat=bounce', [0, 1, 2, 3, 4, 3, 2, 1, 0]],
    ['repeat=once', [0, 1, 2, 3, 4, 4, 4]],
    ['hold=2,1', [0, 0, 0, 1, 2, 3, 4, 4, 0]],
  ])('with %s, each second shows its frame', async (timing, frames) => {
    const page = await site.visit(
      `${service}/svg?seed=42&cols=12&rows=9&gens=0-4&animate&view=${VIEW}&cell=10&fps=1&${timing}`,
    );
    const seen = [];
    for (const second of frames.keys()) seen.push(FRAMES.indexOf(JSON.stringify(await gridAt(page, second + 0.5, 10))));
    expect(seen).toEqual(frames);
  });

  test('a tour ends on its last window, with its callout still on its cells', async () => {
    const figure = 'tour=0@-2,-2,20,20;40@6,7,10,10,hold2&callouts=box@9,9,5,5,yellow&width=200&height=200&show=none';
    const page = await site.visit(`${service}/svg?seed=glider&animate&${figure}`);
    expect(await gridAt(page, 5, 20)).toEqual(new GameOfLife('glider', { gen: 40 }).toGrid({ view: '6,7,10,10' }));
    const { at } = await pixelsOf(page.locator('svg').first());
    expect([58, 59, 60, 61].map((x) => at(x, 100)[2])).toEqual([255, 0, 0, 255]);
  });

  test.each(['square', 'rounded', 'dot'])('a large animation of %s cells shows them', async (shape) => {
    const board = { cols: 60, rows: 50, edges: 'wrap' };
    const page = await site.visit(
      `${service}/svg?seed=7&${new URLSearchParams(board)}&gens=0-59&animate&cell=10&fps=1&shape=${shape}`,
    );
    expect(await gridAt(page, 41.5, 10)).toEqual(new GameOfLife('7', { ...board, gen: 41 }).toGrid());
  });

  test('cells that are written once show in every frame that has them', async () => {
    const seed = `${'2ob'.repeat(13)}$${'2ob'.repeat(13)}4$${'2ob'.repeat(13)}$${'2ob'.repeat(13)}8$3o$o$bo!`;
    const view = '-4,-2,44,20';
    const page = await site.visit(`${service}/svg?seed=${seed}&view=${view}&gens=0-39&animate&cell=10&fps=1`);
    for (const gen of [0, 3, 12, 25, 39])
      expect(await gridAt(page, gen + 0.5, 10)).toEqual(new GameOfLife(seed, { gen }).toGrid({ view }));
  });

  test("a plot's labels are 11 px or more in a phone's column", async () => {
    const svg = await (await fetch(`${service}/plot?seed=acorn&gen=300`)).text();
    const html = post(`<style>svg{width:328px;height:auto}</style>${svg}`);
    const page = await site.visit(site.publish(html), { viewport: { width: 360, height: 640 } });
    const sizes = await page.evaluate(() =>
      [...document.querySelectorAll('text')]
        .filter((text) => text.getBoundingClientRect().width)
        .map((text) => text.getAttribute('font-size') * text.getScreenCTM().a),
    );
    expect(sizes.length).toBeGreaterThan(5);
    expect(Math.min(...sizes)).toBeGreaterThan(10.99);
  });
});

describe('under reduced motion', () => {
  const site = useBrowser('--force-prefers-reduced-motion');

  test('an animation stays on its first frame', async () => {
    const picture = await animation(site, 'fps=23');
    for (let look = 0; look < 6; look++) expect(await frameIn(picture)).toBe(0);
  });

  test('an animation that plays once shows its end', async () => {
    const picture = await animation(site, 'fps=0.2&repeat=once');
    expect(await frameIn(picture)).toBe(4);
  });
});
