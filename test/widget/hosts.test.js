import { build } from 'esbuild';
import { expect, test } from 'vitest';
import { GameOfLife } from '../../engine/index.ts';
import { cellsOf, eventually, GLIDER, read, SCRIPT, service, useBrowser } from './harness.js';

const site = useBrowser();

test("works under a policy that allows only the script's origin", async () => {
  const headers = { 'Content-Security-Policy': `default-src 'none'; img-src data:; script-src ${service}` };
  const tags =
    '<game-of-life seed="bo/2bo/3o" controls editable paused></game-of-life><game-of-life seed="7" wrap cols="70" rows="45" gen="500" paused></game-of-life>';
  const { page, board } = await site.open(tags, { headers });
  await board.getByRole('button', { name: 'Step', exact: true }).click();
  await board.evaluate((element) => element.goTo(40_000));
  expect(await cellsOf(board)).toEqual(GLIDER.map(([x, y]) => [x + 10_000, y + 10_000]));
  expect(await board.locator('canvas').boundingBox()).toMatchObject({ width: 640, height: 400 });
  expect(await board.evaluate((element) => element.goTo(1e12).then(() => element.cells()[0]))).toEqual([
    1 + 25e10,
    25e10,
  ]);
  const torus = page.locator('game-of-life').nth(1);
  await eventually(() => cellsOf(torus)).toEqual(
    new GameOfLife('7', { edges: 'wrap', cols: 70, rows: 45, gen: 500 }).cells(),
  );
});

test('survives being loaded twice', async () => {
  const head = `${SCRIPT.replace('.js', '.js?v=2')}${SCRIPT.replace('127.0.0.1', 'localhost')}`;
  const { board } = await site.open('<game-of-life seed="xq4_153" controls></game-of-life>', { head });
  await eventually(() => read(board, 'generation')).toBeGreaterThan(1);
});

test('takes properties that were set before the script loaded', async () => {
  const early =
    "<script>Object.assign(document.querySelector('game-of-life'), { seed: [[1, 1, 1]], paused: true })</script>";
  const { board } = await site.open(`<game-of-life></game-of-life>${early}`);
  expect([await read(board, 'population'), await read(board, 'playing')]).toEqual([3, false]);
});

const FRAMEWORKS = {
  React: `import { createElement } from 'react'; import { createRoot } from 'react-dom/client';
    const root = createRoot(document.querySelector('#app'));
    window.show = (props) => root.render(createElement('game-of-life', { ...props, 'onlife-ready': (event) => (window.heard = event.detail) }));`,
  Vue: `import { h, render } from 'vue';
    window.show = (props) => render(h('game-of-life', { ...props, onLifeReady: (event) => (window.heard = event.detail) }), document.querySelector('#app'));`,
};

test.each(Object.entries(FRAMEWORKS))('is driven by %s, bundled from the package', async (_, source) => {
  const stdin = { contents: `import 'game-of-life-edge/widget'; ${source}`, resolveDir: '.' };
  const { outputFiles } = await build({ stdin, bundle: true, format: 'esm', write: false });
  const script = site.publish(outputFiles[0].text, { 'Content-Type': 'text/javascript' });
  const page = await site.visit(
    site.publish(`<!doctype html><div id="app"></div><script type="module" src="${script}"></script>`),
  );
  await page.evaluate(() => show({ seed: 'glider', gen: 4, paused: true, controls: false }));
  await eventually(() => page.evaluate(() => window.heard)).toEqual({ generation: 4, population: 5 });
  await page.evaluate(() => show({ seed: [[1, 1, 1]], paused: false }));
  await eventually(() => page.evaluate(() => window.heard)).toEqual({ generation: 0, population: 3 });
  await eventually(() => read(page.locator('game-of-life'), 'generation')).toBeGreaterThan(0);
});
