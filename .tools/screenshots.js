// The docs' pictures that no link can draw. Each is a page of the service, or a snippet of the docs, in Chromium.
import { rmSync } from 'node:fs';
import { startWorker, WITH_ASSETS } from '../test/support/workerd.js';
import { launchChromium } from './chromium.js';
import { snippetsIn } from './documents.ts';

const FOLDER = 'docs/screenshots';
/** One size for those that the README shows side by side. */
const CARD = { width: 720, height: 560 };
const PAGE = `<!doctype html><script src="/game-of-life.js"></script>
  <style>body { margin: 20px 40px; color: #1c2433; font: 16px/1.5 system-ui, sans-serif } h1 { margin: 0 }</style>`;
/** Sets a white screenshot apart from a white page. */
const BORDER = `html::after { content: ''; position: fixed; inset: 0; z-index: 99; border: 1px solid #8c959f80 }`;

const tagIn = (document, words) =>
  /<game-of-life.*<\/game-of-life>/.exec(snippetsIn(document).find(({ code }) => code.includes(words)).code)[0];

/** Clicks the board at each of `cells`. */
async function click(page, ...cells) {
  for (const cell of cells) {
    const point = await page.locator('game-of-life').evaluate((board, [x, y]) => {
      const { left, top, right, bottom } = board.getBoundingClientRect();
      for (let clientY = top; clientY < bottom; clientY += 4)
        for (let clientX = left; clientX < right; clientX += 4) {
          const found = board.cellAt({ clientX, clientY });
          if (found?.x === x && found.y === y) return [clientX + 4, clientY + 4];
        }
    }, cell);
    await page.mouse.click(...point);
  }
}

const goTo = (generation) => (page) => page.locator('game-of-life').evaluate((board, to) => board.goTo(to), generation);

const SHOTS = {
  post: {
    viewport: CARD,
    body: `<h1>Two gliders make a block</h1>${tagIn('docs/markdown.md', '<game-of-life')}`,
    act: goTo(12),
  },
  'home-page': {
    viewport: CARD,
    path: '/hero.html',
    colorScheme: 'dark',
    async act(page) {
      await page.locator('game-of-life').evaluate((board) => Object.assign(board, { seed: 'random:ada' }).ready);
      await goTo(12)(page);
    },
    style: 'header { min-height: 100vh }',
  },
  quiz: {
    viewport: CARD,
    body: tagIn('docs/lessons.md', ' quiz>'),
    async act(page) {
      await click(page, [0, 1], [2, 1], [1, 2], [2, 2], [1, 0]);
      await page.getByRole('button', { name: 'Check' }).click();
      await page.getByRole('button', { name: 'Why?' }).click();
    },
  },
  pupil: {
    viewport: { width: 560, height: 560 },
    body: tagIn('docs/lessons.md', 'buttons='),
    act: (page) => click(page, [0, -1], [1, -1], [-1, 0], [0, 0], [0, 1]),
  },
  editor: {
    viewport: { width: 720, height: 546 },
    body: tagIn('docs/editor.md', 'editable'),
    act: goTo(60),
  },
  playground: {
    viewport: { width: 1280, height: 800 },
    path: '/?seed=gosper-glider-gun;eater-1@41,27,crimson:Eater&gen=80',
    act: (page) => page.waitForLoadState('networkidle'),
  },
};

const [service, browser] = await Promise.all([startWorker(WITH_ASSETS), launchChromium()]);
try {
  rmSync(FOLDER, { recursive: true, force: true });
  for (const [name, { body, path = '/snippet', act, style = '', ...options }] of Object.entries(SHOTS)) {
    // Under reduced motion a board stays still, so that each run takes the same picture.
    const page = await browser.newPage({ reducedMotion: 'reduce', bypassCSP: true, ...options });
    await page.route('**/snippet', (route) => route.fulfill({ contentType: 'text/html', body: PAGE + body }));
    await page.goto(service.origin + path);
    await page
      .locator('game-of-life:defined')
      .first()
      .evaluate((board) => board.ready);
    await act?.(page);
    await page.mouse.move(0, 0);
    await page.addStyleTag({ content: style + BORDER });
    await page.screenshot({ path: `${FOLDER}/${name}.png` });
    await page.close();
  }
} finally {
  await Promise.all([browser.close(), service.stop()]);
}
