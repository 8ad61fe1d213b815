import { execFileSync } from 'node:child_process';
import { expect, test } from 'vitest';
import { GameOfLife } from '../../engine/index.ts';
import { answerOf, madeUpYear } from '../support/calendar.js';
import { pngOf, SAMPLES } from '../support/pictures.js';
import { cellsOf, eventually, inkBox, read, useBrowser } from './harness.js';
import { openPlayground } from './tools-hands.js';

const site = useBrowser();
const addressOf = (file) => `data:;base64,${Buffer.from(file).toString('base64')}`;

test('pictures have the cells that they have in Node, and follow their options', async () => {
  const files = Object.values(SAMPLES);
  const tags = files.map((file) => `<game-of-life paused src="${addressOf(file)}" rows="50" dither></game-of-life>`);
  const { page, board } = await site.open(tags.join(''));
  for (const [index, file] of files.entries()) {
    const each = page.locator('game-of-life').nth(index);
    await each.evaluate((element) => element.ready);
    expect(await cellsOf(each)).toEqual(new GameOfLife(file, { rows: 50, dither: true }).cells());
  }
  await board.evaluate((element) => element.toggleAttribute('invert'));
  await eventually(() => cellsOf(board)).toEqual(
    new GameOfLife(files[0], { rows: 50, dither: true, invert: true }).cells(),
  );
});

test('a light logo asks for invert, and shows once it has it', async () => {
  const { page, board } = await site.open(
    `<game-of-life paused src="${addressOf(pngOf([[200, 200]]))}"></game-of-life>`,
  );
  await eventually(() => page.getByRole('alert').allTextContents()).toEqual([expect.stringContaining('needs invert')]);
  await board.evaluate((element) => element.toggleAttribute('invert'));
  await eventually(() => page.getByRole('alert').count()).toBe(0);
  await eventually(() => cellsOf(board)).toEqual([
    [0, 0],
    [1, 0],
  ]);
});

/** The milliseconds of frames from `start`, a method's name or else the board's being ready, to its first step. */
function waitBeforeStep(page, attributes, start) {
  return page.evaluate(
    async ([markup, method]) => {
      // Each frame comes a fifth of a second after the last, however quick the machine is.
      let now = performance.now();
      let lastReal;
      const request = requestAnimationFrame;
      window.requestAnimationFrame = (callback) =>
        request((real) => {
          if (real !== lastReal) now += 200;
          lastReal = real;
          callback(now);
        });
      document.body.innerHTML = `<game-of-life ${markup}></game-of-life>`;
      const element = document.body.firstChild;
      await element.ready;
      if (method) element[method]();
      const from = now;
      await new Promise((resolve) => element.addEventListener('life-step', resolve));
      return now - from;
    },
    [attributes, start],
  );
}

test.each([
  ['a text rests', 'seed="text:Ada"', undefined, true],
  ['a picture rests', `src="${addressOf(SAMPLES.PNG)}"`, undefined, true],
  ['a text that repeats rests', 'seed="text:Ada" repeat="bounce"', undefined, true],
  ['hold sets how long', 'seed="text:Ada" hold="0"', undefined, false],
  ['a pattern starts at once', 'seed="acorn"', undefined, false],
  ['a paused text starts as soon as it is played', 'seed="text:Ada" paused', 'play', false],
])('%s', async (_, attributes, start, rests) => {
  const { page } = await site.open('<game-of-life paused seed="block"></game-of-life>');
  const wait = await waitBeforeStep(page, attributes, start);
  expect(wait > 1500).toBe(rests);
});

test.each([
  ['a picture', `src="${addressOf(SAMPLES.PNG)}"`, 100],
  ['a calendar', `src="${addressOf(JSON.stringify(answerOf(madeUpYear(0.3))))}"`, 48],
  ['a text with gens', 'seed="text:Ada" gens="0-7"', 7],
])('%s that bounces forms again', async (_, attributes, last) => {
  const { board } = await site.open(`<game-of-life ${attributes} repeat="bounce" paused fps="60"></game-of-life>`);
  const furthest = await board.evaluate(async (element, turn) => {
    await element.goTo(turn - 1);
    element.play();
    let most = 0;
    while (element.generation >= most && most <= turn) {
      most = element.generation;
      await new Promise((resolve) => element.addEventListener('life-step', resolve, { once: true }));
    }
    return most;
  }, last);
  expect([last - 1, last]).toContain(furthest);
});

test('a long name is whole and centred on a phone', async () => {
  const tag = '<game-of-life paused color="#000" seed="text:Ada King, Countess of Lovelace"></game-of-life>';
  const { canvas } = await site.open(tag, { viewport: { width: 360, height: 700 } });
  const { width } = await canvas.boundingBox();
  await eventually(() => inkBox(canvas)).not.toBeNull();
  const { left, right } = await inkBox(canvas);
  expect(left).toBeGreaterThan(4);
  expect(Math.abs(left + right - width)).toBeLessThan(6);
});

test('the playground opens a dropped picture and a chosen one, even a white logo', async () => {
  const { page, board } = await openPlayground(site);
  const dataTransfer = await page.evaluateHandle(
    (bytes) => {
      const transfer = new DataTransfer();
      transfer.items.add(new File([new Uint8Array(bytes)], 'photo.jpg'));
      return transfer;
    },
    [...SAMPLES['baseline JPEG']],
  );
  await board.locator('canvas').first().dispatchEvent('drop', { dataTransfer });
  await eventually(() => read(board, 'population')).toBe(new GameOfLife(SAMPLES['baseline JPEG']).population);
  const buffer = Buffer.from(
    pngOf(
      [
        [
          [255, 255],
          [255, 0],
          [255, 255],
        ],
      ],
      { type: 4 },
    ),
  );
  await page.locator('input[type=file]').last().setInputFiles({ name: 'white.png', mimeType: 'image/png', buffer });
  await eventually(() => read(board, 'population')).toBe(2);
});

test("the command line's page holds a picture, with its options", async () => {
  const args = ['dist/cli/game-of-life-edge.js', 'html', '-', '--cols', '13', '--invert', '--paused'];
  const stdout = execFileSync(process.execPath, args, { input: SAMPLES.PNG });
  const board = (await site.visit(site.publish(String(stdout)))).locator('game-of-life');
  await board.evaluate((element) => element.ready);
  expect(await cellsOf(board)).toEqual(new GameOfLife(SAMPLES.PNG, { cols: 13, invert: true }).cells());
});
