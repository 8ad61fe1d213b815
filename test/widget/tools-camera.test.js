import { describe, expect, test } from 'vitest';
import { cellsOf, eventually, inkBox, read, useBrowser, violationsOn } from './harness.js';
import { openTools, PHONE } from './tools-hands.js';

const site = useBrowser();
const open = (attributes, options) => openTools(site, attributes, options);
const SWIPE_UP = [[[100, 180]], [[101, 174]], [[102, 150]], [[103, 110]], [[103, 110]]];
const scrolled = (page) => page.evaluate(() => scrollY);

/** Whether the glider is still in view, long after it has left the place where it started. */
async function isFollowing(board) {
  await eventually(() => read(board, 'generation')).toBeGreaterThan((await read(board, 'generation')) + 160);
  return board.evaluate((element) => {
    const { x, y, width, height } = element.camera;
    return element.cells().some(([left, top]) => left > x && left < x + width && top > y && top < y + height);
  });
}

describe('the camera goes on following', () => {
  const GLIDER = 'seed="glider" controls fps="120"';

  test('after a swipe that scrolls the page', async () => {
    const { page, board, touch } = await open(GLIDER, PHONE);
    await page.evaluate(() => addEventListener('scrollend', () => Object.assign(window, { restedAt: scrollY })));
    await touch(...SWIPE_UP);
    await eventually(() => page.evaluate(() => window.restedAt ?? 0)).toBeGreaterThan(0);
    // A quick swipe can fling the board out of sight, where it doesn't play.
    await board.scrollIntoViewIfNeeded();
    expect(await isFollowing(board)).toBe(true);
  });

  test('after a click that slips, and after zooming; but not after a drag', async () => {
    const { board, drag, press, keys } = await open(GLIDER);
    await drag([100, 100], [102, 101]);
    const { width } = await read(board, 'camera');
    await press('Zoom in');
    expect((await read(board, 'camera')).width).toBeLessThan(width);
    expect(await isFollowing(board)).toBe(true);
    await drag([100, 100], [120, 100]);
    expect(await isFollowing(board)).toBe(false);
    await keys('Shift+F');
    expect(await isFollowing(board)).toBe(true);
  });
});

describe('a finger on an editable board', () => {
  test.each(['controls editable', 'editable'])('with %s scrolls until Draw is on', async (flags) => {
    const { page, board, button, touch } = await open(`seed="block" paused ${flags}`, PHONE);
    await touch(...SWIPE_UP);
    await eventually(() => scrolled(page)).toBeGreaterThan(0);
    expect([await read(board, 'population'), await button('Draw').getAttribute('aria-pressed')]).toEqual([4, 'false']);
    await button('Draw').tap();
    await page.evaluate(() => scrollTo(0, 0));
    await touch([[30, 180]], [[30, 150]], [[30, 110]]);
    expect(await read(board, 'population')).toBeGreaterThan(5);
    expect(await scrolled(page)).toBe(0);
  });

  test('pastes by a button, and drags the piece into place', async () => {
    const hands = await open('seed="block" view="0,0,20,12" editable controls paused', {
      ...PHONE,
      permissions: ['clipboard-read', 'clipboard-write'],
    });
    await hands.setClipboard('3o!');
    await hands.button('Paste').tap();
    await hands.button('Place').waitFor();
    await hands.touch([await hands.pointOf([5, 7])], [await hands.pointOf([5, 9])], [await hands.pointOf([5, 10])]);
    await hands.button('Place').tap();
    expect((await cellsOf(hands.board)).slice(4).join(' ')).toBe('4,10 5,10 6,10');
  });
});

test("the speed menu shows the speed chosen, and keeps the author's", async () => {
  const { board } = await open('seed="glider" controls fps="15"');
  const menu = board.getByLabel('Speed');
  for (const speed of ['20', '15', '1']) {
    await menu.selectOption(speed);
    expect([await menu.inputValue(), await read(board, 'fps')]).toEqual([speed, speed]);
  }
});

test('keys work in capitals, and after a click on a button', async () => {
  const { board, canvas, press, keys } = await open('seed="block" controls paused');
  const start = await inkBox(canvas);
  await press('Zoom out');
  await keys('.', 'ArrowLeft');
  await eventually(() => read(board, 'generation')).toBe(1);
  await keys('Shift+F', 'Shift+P');
  expect([await inkBox(canvas), await read(board, 'paused')]).toEqual([start, false]);
});

test('Pause stops a jump on a paused board', async () => {
  const { board, press } = await open('seed="random:a" cols="900" rows="900" wrap controls paused');
  const jump = board.evaluate((element) => element.goTo(1e9));
  await press('Pause');
  expect(await jump).toBe(false);
});

test.each([
  ['the screen', ''],
  ['the window, where the browser has no full screen', 'Object.defineProperty(document, "fullscreenEnabled", {})'],
])('Full screen fills %s', async (_, script) => {
  const { page, canvas, press } = await open('seed="block" controls paused');
  await page.evaluate(`${script}; 0`);
  const size = await canvas.boundingBox();
  await press('Full screen');
  await eventually(() => canvas.boundingBox()).toEqual({ x: 0, y: 0, width: 900, height: 634 });
  await eventually(async () => Math.round((await inkBox(canvas)).left / 10)).toBe(42);
  await press('Leave full screen');
  await eventually(() => canvas.boundingBox()).toEqual(size);
});

test.each([
  ['controls editable', 200],
  ['controls editable', 330],
  ['controls editable', 640],
  ['editable', 200],
  ['editable', 640],
])('the buttons of %s fit in %i px', async (flags, width) => {
  const { page, board, keys, canvas } = await open(`seed="glider" paused ${flags} style="width:${width}px"`);
  await canvas.focus();
  await keys('Control+a', 'r');
  const frame = await board.boundingBox();
  const cramped = await board.locator('button, select').evaluateAll(
    (buttons, { x }) =>
      buttons
        .filter((button) => {
          const { left, right } = button.getBoundingClientRect();
          return (
            left < x ||
            right > x + button.getRootNode().host.clientWidth + 0.5 ||
            button.scrollWidth > button.clientWidth
          );
        })
        .map((button) => button.title),
    frame,
  );
  expect(cramped).toEqual([]);
  expect(await violationsOn(page)).toEqual([]);
});
