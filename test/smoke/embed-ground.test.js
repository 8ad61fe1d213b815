import { describe, expect, test } from 'vitest';
import { BROWSERS } from '../support/browsers/index.js';
import { eventually, service, useReader } from './reader.js';

const WHITE = [255, 255, 255];
const BLACK = [0, 0, 0];
const NAVY = [0, 0, 128];
const NEON_GROUND = [11, 6, 32];

describe.each(BROWSERS.flatMap((name) => [false, true].map((isDark) => ({ name, isDark }))))(
  '/embed in $name, for a reader who prefers dark: $isDark',
  ({ name, isDark }) => {
    const reader = useReader(name, { isDark });
    const frame = (query, pageStyle) =>
      reader.read(`<iframe src="${service}/embed?seed=block&view=-2,-2,6,6&${query}" frameborder="0"></iframe>`, {
        head: `<style>html { ${pageStyle} }</style>`,
      });
    /** The block is an eighteenth of the frame: were the ground its colour too, far more would be. */
    const seesBlock = (selector, color) =>
      eventually(async () => {
        const share = await reader.share(selector, color);
        return share > 0.02 && share < 0.2;
      }).toBe(true);

    test.each(['background: navy', 'background: navy; color-scheme: dark'])(
      'shows white cells without a ground on a page of %s',
      async (pageStyle) => {
        await frame('bg=transparent&color=white', pageStyle);
        await seesBlock('iframe', WHITE);
        // Otherwise the browser paints a dark ground of its own.
        if (!isDark && name !== 'webkit') expect(await reader.share('iframe', NAVY)).toBeGreaterThan(0.7);
      },
    );

    test.each(['color=black', 'color=black&bg=transparent'])('shows %s', async (query) => {
      await frame(query, 'background: ivory');
      await seesBlock('iframe', BLACK);
    });

    test("paints a theme's ground behind the toolbar too", async () => {
      await frame('theme=neon&controls', 'background: white');
      await eventually(() => reader.share('iframe', NEON_GROUND)).toBeGreaterThan(0.8);
    });

    test('shows white cells when it is opened by itself', async () => {
      await reader.visit(`${service}/embed?seed=block&view=-2,-2,6,6&bg=transparent&color=white`);
      await seesBlock('main', WHITE);
    });
  },
);
