import { readFileSync } from 'node:fs';
import { describe, expect, test } from 'vitest';
import { cellsOf, eventually, read, service, useBrowser, violationsOn } from './harness.js';
import { openPlayground, PHONE } from './tools-hands.js';

const site = useBrowser();
const open = (query, options) => openPlayground(site, query, options);
const ask = async (query) => (await fetch(`${service}/json?${new URLSearchParams(query)}`)).json();

/** Adds a part from the catalogue, works the bar's buttons, and drags the part until the bar says that it is at x, y. */
async function addPart(hands, name, [x, y], { buttons = [], phase = 0 } = {}) {
  const { page, board, click, press, dragCells, button } = hands;
  await click(`Add ${name}`);
  await button('Place').waitFor();
  await press(...buttons);
  const summary = () => board.locator('output').textContent();
  const shownPhase = async () => Number(/phase (\d+)/.exec(await summary())?.[1] ?? 0);
  const middle = [35, 25];
  await dragCells(middle);
  const [left, top] = /at (-?\d+), (-?\d+)/
    .exec(await summary())
    .slice(1)
    .map(Number);
  await dragCells(middle, [middle[0] + x - left, middle[1] + y - top]);
  if (phase) {
    await button('Later phase').hover();
    await page.mouse.down();
    await expect.poll(shownPhase, { timeout: 30_000, interval: 50 }).toBeGreaterThan(phase - 8);
    await page.mouse.up();
    for (let now = await shownPhase(); now !== phase; now = await shownPhase())
      await press(now < phase ? 'Later phase' : 'Earlier phase');
  }
  await press('Place');
}

test('the NOT gate of the example post is built with the mouse alone', { timeout: 180_000 }, async () => {
  const hands = await open();
  const { page, board, press, click, drag, dragCells, pointOf, link } = hands;
  await press('Clear', 'Zoom out', 'Zoom out', 'Zoom out', 'Draw');
  const { width, height } = await hands.canvas.boundingBox();
  await drag(await pointOf([35, 20]), [width / 2, height / 2]);
  await addPart(hands, 'Gosper glider gun', [0, 0], { phase: 60 });
  await addPart(hands, 'Glider', [70, -10], { buttons: ['Flip left to right'], phase: 90 });
  await addPart(hands, 'Glider', [70, -10], { buttons: ['Flip left to right'] });
  await addPart(hands, 'Eater 1', [73, 59]);
  await click('Arrow');
  await dragCells([76, 0], [66, 10]);
  await eventually(() => link().callouts).toBe('arrow@76,0,66,10');
  expect(link().seed).toBe('gosper-glider-gun@0,0,gen60;glider@70,-10,flip-x,gen90;glider@70,-10,flip-x;eater-1@73,59');

  const [, gate] = [...readFileSync('docs/example.html', 'utf8').matchAll(/ seed="([^"]*)"/g)].at(-1);
  expect(await cellsOf(board)).toEqual((await ask({ seed: gate })).cells);
  // Of the first four gliders, the two inputs stop the first and the last.
  await board.evaluate((element) => element.goTo(140));
  const output = (await cellsOf(board)).filter(([x, y]) => y > 27 && x < 72);
  expect(output).toHaveLength(10);
  expect(await violationsOn(page)).toEqual([]);
});

describe('a layout stays readable', () => {
  test('when cells are drawn beside it, and a part is moved, turned, painted and removed', async () => {
    const { board, press, click, field, dragCells, link } = await open('?seed=block;glider@10,0&view=-5,-5,40,25');
    await dragCells([0, 10], [2, 10]);
    expect(link().seed).toBe('3o@0,10;block;glider@10,0');
    await press('Select');
    await dragCells([9, -1], [13, 3]);
    await dragCells([11, 1], [21, 11]);
    await press('Turn', 'Turn', 'Turn', 'Place');
    expect(link().seed).toBe('3o@0,10;block;glider@20,10,r270');
    await field('Paint Glider at 20, 10').fill('#ff0000');
    await click('Remove Block at 0, 0');
    expect(link().seed).toBe('3o@0,10;glider@20,10,r270,ff0000');
    expect(await cellsOf(board)).toEqual((await ask({ seed: link().seed })).cells);
  });

  test('when it is edited later in time; a part that is broken becomes cells', async () => {
    const { board, dragCells, link } = await open('?seed=block;glider@10,0&view=-5,-5,40,25');
    await board.evaluate((element) => element.goTo(9));
    await dragCells([0, 10]);
    expect(link().seed).toBe('o/@0,10;block;glider@10,0,gen9');
    await dragCells([0, 0]);
    expect(link().seed).toBe('bo/2o9/o;glider@10,0,gen9');
  });

  test('when a figure is edited in the middle of its run, whose times then count from there', async () => {
    const { board, dragCells, link } = await open(
      '?seed=glider&view=-5,-5,40,25&gens=8-20&callouts=text@0,0,gens10-12:Hi',
    );
    const before = await cellsOf(board);
    await dragCells([0, 10]);
    expect(link()).toMatchObject({ seed: 'o/@0,10;glider@0,0,gen8', gens: '0-12', callouts: 'text@0,0,gens2-4:Hi' });
    await eventually(() => cellsOf(board)).toEqual([...before, [0, 10]]);
  });

  test('when what was drawn on the plane is given a board', async () => {
    const { board, field, link } = await open('?seed=glider@-40,-40');
    await field('Edges').selectOption('klein');
    await field('Columns').fill('11');
    await field('Rows').fill('11');
    await eventually(link).toEqual({ seed: 'glider@4,4', edges: 'klein', cols: '11', rows: '11' });
    await eventually(() => read(board, 'population')).toBe(5);
  });
});

describe('a part that is floating', () => {
  test('is brought onto a board that is made meanwhile', async () => {
    const { board, click, press, drag, field, button, link } = await open('?seed=block&rule=highlife');
    await click('Add Glider');
    await button('Place').waitFor();
    await press('Zoom out', 'Zoom out');
    await drag([20, 200], [20, 200]);
    await field('Edges').selectOption('wrap');
    await eventually(() => board.locator('output').textContent()).toMatch(/^Glider at 0, /);
    await press('Place');
    await eventually(() => read(board, 'population')).toBe(9);
    expect([(await ask(link())).cells, link().rule]).toEqual([await cellsOf(board), 'highlife']);
  });

  test('goes with the rule that its phase was stepped under', async () => {
    const { click, press, field, button } = await open('?seed=block');
    await click('Add Glider');
    await press('Later phase');
    await field('Rule').selectOption('seeds');
    await eventually(() => button('Place').count()).toBe(0);
  });
});

describe('by pointing', () => {
  test('callouts are added, worded, timed and taken back', async () => {
    const { page, click, field, dragCells, press, link } = await open('?seed=glider&view=-10,-6,30,20');
    await click('Label');
    await dragCells([1, -3]);
    await eventually(() => page.evaluate(() => document.activeElement.value)).toBe('Label');
    await page.keyboard.type('It flies; <b>far</b>');
    await click('Box');
    await dragCells([3, 3], [-1, -1]);
    await field('Box 2: generations').fill('0-8');
    await eventually(() => link().callouts).toBe('text@1,-3:It flies;; <b>far</b>;box@-1,-1,5,5,gens0-8');
    expect(link().seed).toBe('glider');
    await click('Remove label 1');
    await press('Undo', 'Undo', 'Undo');
    expect(link().callouts).toBe('text@1,-3:It flies;; <b>far</b>');
  });

  test('Escape calls off an arrow that is half drawn', async () => {
    const { page, canvas, click, keys, link } = await open('?seed=glider');
    await click('Arrow');
    const { x, y } = await canvas.boundingBox();
    await page.mouse.move(x + 100, y + 100);
    await page.mouse.down();
    await page.mouse.move(x + 200, y + 100, { steps: 2 });
    await eventually(() => link().callouts).toMatch(/^arrow@/);
    await keys('Escape');
    await page.mouse.move(x + 300, y + 100);
    await page.mouse.up();
    await eventually(link).toEqual({ seed: 'glider' });
  });

  test('a finger draws an arrow, and the page stays still', async () => {
    const { page, click, touch, pointOf, link } = await open('?seed=glider&view=-10,-10,20,20', PHONE);
    await click('Arrow');
    const before = await page.evaluate(() => scrollY);
    await touch([await pointOf([1, 8])], [await pointOf([1, 6])], [await pointOf([1, 4])]);
    await eventually(() => link().callouts).toBe('arrow@1,8,1,4');
    expect(await page.evaluate(() => scrollY)).toBe(before);
  });

  test('a tour is made, in any order, and then plays', async () => {
    const { page, board, click, field, dragCells, press, link } = await open('?seed=gosper-gun');
    await field('Time').fill('30');
    await eventually(() => read(board, 'generation')).toBe(30);
    await click('Tour stop');
    await dragCells([15, 0], [30, 12]);
    await field('Time').fill('0');
    await eventually(() => read(board, 'generation')).toBe(0);
    await click('Tour stop');
    await dragCells([0, 0], [35, 10]);
    await field('Stop 1: caption').fill('The gun');
    await eventually(() => link().tour).toBe('0@0,0,36,11,hold2:The gun;30@15,0,16,13,hold2');
    expect(await violationsOn(page)).toEqual([]);
    await press('Play');
    await eventually(() => read(board, 'camera')).toEqual({ x: 15, y: 0, width: 16, height: 13 });
  });
});

test("each finished figure plays, and its looks don't stay for the next pattern", async () => {
  const { page, board, pick, link } = await open('?seed=block&color=teal');
  const figures = await page.locator('.shelf').first().getByRole('link').allTextContents();
  expect(figures.length).toBeGreaterThan(3);
  for (const name of figures) {
    await pick(name);
    await board.evaluate((element) => element.advance(1));
    expect(await read(board, 'population')).toBeGreaterThan(0);
  }
  await pick('Glider');
  expect(link()).toEqual({ seed: 'glider', color: 'teal' });
});

describe('other rules', () => {
  test('each in the picker has a line, and a seed that lives on', { timeout: 180_000 }, async () => {
    const { page, board, field, click } = await open();
    const rules = await field('Rule')
      .locator('optgroup option')
      .evaluateAll((options) => options.map(({ value }) => value));
    expect(rules.length).toBeGreaterThan(30);
    for (const rule of rules) {
      await field('Rule').selectOption(rule);
      await board.evaluate((element) => element.ready);
      await click('Show me');
      await board.evaluate((element) => element.goTo(20));
      expect([await field('Rule').inputValue(), (await read(board, 'population')) > 0]).toEqual([rule, true]);
    }
    expect(await page.locator('[aria-invalid]').count()).toBe(0);
  });

  test('a state is picked and drawn, and the link keeps it', async () => {
    const { board, press, dragCells, link } = await open('?seed=C/&rule=wireworld&view=0,-4,20,12');
    await press('State 3');
    await dragCells([1, 0], [5, 0]);
    await press('State 1');
    await dragCells([0, 0]);
    expect(link()).toMatchObject({ seed: 'A5C/@0,0', rule: 'wireworld' });
    await press('Step', 'Step');
    await eventually(() => board.evaluate((element) => [0, 1, 2].map((x) => element.get(x, 0)))).toEqual([3, 2, 1]);
  });

  test('a hexagon is drawn where it is clicked, and a pattern turns by sixths', async () => {
    const { board, canvas, drag, press, keys } = await open('?seed=3o&rule=B2/S34H');
    const { width, height } = await canvas.boundingBox();
    const side = width / (await read(board, 'camera')).width;
    // Two rows straight down from the middle cell is one column to the right.
    await drag(...Array(2).fill([width / 2, height / 2 + 2 * side * Math.sin(Math.PI / 3)]));
    await eventually(async () => (await cellsOf(board)).join(' ')).toBe('0,0 1,0 2,0 2,2');
    await keys('Control+z');
    await eventually(() => read(board, 'population')).toBe(3);
    await keys('Control+a');
    await press('Turn', 'Place');
    await eventually(async () => (await cellsOf(board)).join(' ')).toBe('0,-1 1,0 2,1');
  });
});
