import { describe, expect, test } from 'vitest';
import { cellsOf, eventsOf, eventually, GLIDER, inkBox, read, useBrowser } from './harness.js';
import { openTools } from './tools-hands.js';

const site = useBrowser();
const open = (attributes, options) => openTools(site, attributes, options);

describe('controls', () => {
  const widthOf = ({ left, right }) => right - left;

  test('step, go back, play, change speed and reset', async () => {
    const { board, press } = await open('seed="glider" controls paused');
    const caption = () => board.locator('[part=caption]').textContent();
    for (const name of ['Step', 'Step', 'Step', 'Step back']) await press(name);
    await eventually(caption).toBe('Generation 2 · 5 cells');
    await board.getByLabel('Speed').selectOption('240');
    await press('Play');
    await eventually(() => read(board, 'generation')).toBeGreaterThan(200);
    await press('Pause');
    await press('Reset');
    await eventually(caption).toBe('Generation 0 · 5 cells');
  });

  test('pan and zoom by mouse and keys, and fit undoes them', async () => {
    const { page, canvas, drag, press, keys } = await open('seed="block" controls paused');
    const start = await inkBox(canvas);
    await drag([100, 100], [150, 120]);
    expect(await inkBox(canvas)).toMatchObject({ left: start.left + 50, top: start.top + 20 });
    await keys('ArrowRight');
    expect((await inkBox(canvas)).left).toBe(start.left + 10);
    await keys('-');
    expect(widthOf(await inkBox(canvas))).toBeLessThan(widthOf(start));
    await page.keyboard.down('Control');
    await page.mouse.wheel(0, -200);
    await page.keyboard.up('Control');
    await eventually(async () => widthOf(await inkBox(canvas))).toBeGreaterThan(widthOf(start));
    await press('Fit');
    expect([await inkBox(canvas), await page.evaluate(() => scrollY)]).toEqual([start, 0]);
  });

  test('fit shows all of a huge pattern', async () => {
    const { canvas, press } = await open('seed="o!" rule="B12345678/S012345678" gen="1e12" controls paused');
    await press('Fit');
    await eventually(async () => (await inkBox(canvas))?.left).toBeGreaterThan(100);
  });

  test('pan and pinch by touch', async () => {
    const { canvas, touch } = await open('seed="block" controls paused', { hasTouch: true });
    const start = await inkBox(canvas);
    await touch([[100, 100]], [[140, 100]], [[180, 100]]);
    expect((await inkBox(canvas)).left).toBe(start.left + 80);
    await touch(
      [
        [400, 170],
        [400, 230],
      ],
      [
        [400, 150],
        [400, 250],
      ],
      [
        [400, 140],
        [400, 260],
      ],
    );
    expect(widthOf(await inkBox(canvas))).toBeGreaterThan(1.8 * widthOf(start));
  });

  test('leave the page free to scroll, by wheel and by finger', async () => {
    const { page, canvas, touch } = await open('seed="block" controls paused', { hasTouch: true });
    const scrolled = () => page.evaluate(() => scrollY);
    await touch([[100, 300]], [[100, 270]], [[100, 240]], [[100, 240]]);
    await eventually(scrolled).toBeGreaterThan(0);
    await canvas.hover();
    const before = await scrolled();
    await page.mouse.wheel(0, 100);
    await eventually(scrolled).toBeGreaterThan(before);
  });
});

describe('editable', () => {
  const BOARD = 'editable edges="solid" cols="16" rows="8" cell="20"';

  test('draws and erases by mouse, with no gaps in a fast stroke', async () => {
    const { page, board, drag } = await open(BOARD);
    await drag([30, 30], [130, 30]);
    await drag([70, 30], [90, 30]);
    expect(await cellsOf(board)).toEqual([
      [1, 1],
      [2, 1],
      [5, 1],
      [6, 1],
    ]);
    expect((await eventsOf(page, 'life-edit')).at(-1)).toEqual({ type: 'life-edit', generation: 0, population: 4 });
  });

  test('draws by touch, but not while pinching', async () => {
    const { board, touch } = await open(BOARD, { hasTouch: true });
    await touch([[10, 10]]);
    await touch([[50, 50]], [[50, 70]], [[50, 90]]);
    await touch(
      [
        [200, 50],
        [240, 50],
      ],
      [
        [180, 50],
        [260, 50],
      ],
    );
    expect(await cellsOf(board)).toEqual([
      [0, 0],
      [2, 2],
      [2, 3],
      [2, 4],
    ]);
  });

  test('draws by keyboard, and says where', async () => {
    const { board, keys } = await open(BOARD);
    await keys('Tab', 'Enter', 'ArrowRight', 'Space', 'ArrowDown', 'Enter', 'Enter');
    expect(await cellsOf(board)).toEqual([
      [8, 4],
      [9, 4],
    ]);
    expect(await board.getByRole('status').textContent()).toBe('9, 5: dead');
  });

  test('holds still under the hand on the open plane, and steps back as far as the edit', async () => {
    const { board, canvas, drag } = await open('seed="glider" gen="4" editable paused');
    const before = await inkBox(canvas);
    await drag([50, 200], [50, 200]);
    expect(await inkBox(canvas)).toMatchObject({ right: before.right, top: before.top });
    const edited = await cellsOf(board);
    await board.evaluate((element) => element.advance(9).then(() => element.advance(-99)));
    expect([edited.length, await read(board, 'generation'), await cellsOf(board)]).toEqual([6, 4, edited]);
  });

  test('randomises, clears, pastes and copies', async () => {
    const { page, board, press, keys } = await open('editable', { permissions: ['clipboard-read', 'clipboard-write'] });
    const paste = async (text) => {
      await page.evaluate((content) => navigator.clipboard.writeText(content), text);
      await keys('Control+v');
    };
    await press('Randomise');
    expect(await read(board, 'population')).toBeGreaterThan(50);
    await press('Clear');
    expect(await cellsOf(board)).toEqual([]);
    await paste('x = 3, y = 3, rule = B36/S23\nbo$2bo$3o!');
    await eventually(() => cellsOf(board)).toEqual(GLIDER);
    await paste('x = 1, y = 1\n?');
    await eventually(() => board.getByRole('status').textContent()).toContain('Line 2');
    await press('Copy RLE');
    await eventually(() => page.evaluate(() => navigator.clipboard.readText())).toContain('rule = B36/S23\nbo$2bo$3o!');
  });

  test('opens a dropped file', async () => {
    const { page, board, canvas } = await open('editable');
    const dataTransfer = await page.evaluateHandle(() => {
      const transfer = new DataTransfer();
      transfer.items.add(new File(['!Name: Glider\r\n.O\r\n..O\r\nOOO'], 'glider.cells'));
      return transfer;
    });
    await canvas.dispatchEvent('drop', { dataTransfer });
    await eventually(() => cellsOf(board)).toEqual(GLIDER);
  });
});
