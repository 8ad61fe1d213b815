import { PNG } from 'pngjs';
import { afterAll, beforeAll, expect, inject } from 'vitest';
import { post, startBlog } from '../support/blog.js';
import { launch } from '../support/browsers/index.js';

export const service = inject('service');
export const SCRIPT = `<script type="module" src="${service}/widget.js"></script>`;
export const eventually = (ask) => expect.poll(ask, { timeout: 30_000, interval: 200 });

/** Runs in the page, and gives it `deep(selector)`: all that match, in shadow roots too. */
function addDeepSearch() {
  window.deep = (selector, root = document) => [
    ...root.querySelectorAll(selector),
    ...[...root.querySelectorAll('*')].flatMap(({ shadowRoot }) => (shadowRoot ? deep(selector, shadowRoot) : [])),
  ];
}

/** Runs in the page. Scrolls to the first shown match, with `name` if one is given, and returns its box. */
function boxOf(selector, name) {
  const nameOf = (element) => (element.getAttribute('aria-label') ?? element.textContent).trim();
  const shown = deep(selector).filter((one) => one.getClientRects().length);
  const found = shown.find((one) => nameOf(one) === name) ?? shown.find((one) => nameOf(one).startsWith(name ?? ''));
  found?.scrollIntoView({ block: 'nearest', behavior: 'instant' });
  return found?.getBoundingClientRect();
}

/** Someone with the browser called `name`, and a blog to read in it. */
export function useReader(name, options) {
  let browser;
  let blog;
  beforeAll(async () => {
    blog = await startBlog();
    browser = await launch(name, options);
  });
  afterAll(async () => {
    blog.stop();
    await browser?.close();
  });

  const reader = {
    run: (task, ...args) => browser.run(task, ...args),
    publish: (body, headers) => blog.publish(body, headers),
    async visit(url) {
      await browser.open(url);
      await browser.run(addDeepSearch);
    },
    read: (body, { head = SCRIPT, headers } = {}) => reader.visit(blog.publish(post(body, head), headers)),
    /** A property of the page's first board. */
    board: (property) => browser.run((key) => deep('game-of-life')[0]?.[key], property),
    /** The text of the page's paragraphs and lists, in shadow roots too. */
    text: () =>
      browser.run(() =>
        deep('p, li')
          .map((one) => one.textContent)
          .join('\n'),
      ),
    async box(selector, label) {
      await eventually(() => browser.run(boxOf, selector, label)).not.toBeNull();
      return browser.run(boxOf, selector, label);
    },
    /** Presses the mouse `across` and `down` the element, as shares of its size. */
    async click(selector, label, { across = 0.5, down = 0.5 } = {}) {
      const { x, y, width, height } = await reader.box(selector, label);
      await browser.pointer([
        { type: 'pointerMove', x: Math.round(x + width * across), y: Math.round(y + height * down) },
        { type: 'pointerDown', button: 0 },
        { type: 'pointerUp', button: 0 },
      ]);
    },
    /** The red, green and blue of each pixel of the element, as it is on the screen. */
    async pixels(selector) {
      const box = await reader.box(selector);
      const { width, height, data } = PNG.sync.read(await browser.screenshot());
      const pixels = [];
      for (let y = Math.max(0, Math.ceil(box.top)); y < Math.min(height, Math.floor(box.bottom)); y++)
        for (let x = Math.max(0, Math.ceil(box.left)); x < Math.min(width, Math.floor(box.right)); x++)
          pixels.push(data.subarray((y * width + x) * 4, (y * width + x) * 4 + 3));
      return pixels;
    },
    /** The share of the element's pixels that are near `color`. */
    async share(selector, color) {
      const pixels = await reader.pixels(selector);
      const isNear = (pixel) => color.every((channel, at) => Math.abs(pixel[at] - channel) < 12);
      return pixels.filter(isNear).length / pixels.length;
    },
  };
  return reader;
}
