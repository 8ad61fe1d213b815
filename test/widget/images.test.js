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

describe('under reduced motion', () => {
  const site = useBrowser('--force-prefers-reduced-motion');

  test('an animation stays on its first frame', async () => {
    const picture = await animation(site, 'fps=23');
    for (let look = 0; look < 6; look++) expect(await frameIn(picture)).toBe(0);
  });
});
