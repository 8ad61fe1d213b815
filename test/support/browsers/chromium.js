import { launchChromium } from '../../../.tools/chromium.js';
import { callOf, VIEWPORT } from './driver.js';

export async function startChromium({ isDark }) {
  // Not Playwright's emulation, which would also override the scheme that a frame takes from its page.
  const browser = await launchChromium(...(isDark ? ['--force-dark-mode'] : []));
  const page = await browser.newPage({ viewport: VIEWPORT, colorScheme: null });
  const { mouse } = page;
  const moves = {
    pointerMove: ({ x, y }) => mouse.move(x, y),
    pointerDown: () => mouse.down(),
    pointerUp: () => mouse.up(),
  };
  return {
    open: (url) => page.goto(url),
    run: async (task, ...args) => JSON.parse(await page.evaluate(callOf(task, args))),
    async pointer(actions) {
      for (const action of actions) await moves[action.type](action);
    },
    screenshot: () => page.screenshot(),
    close: () => browser.close(),
  };
}
