import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { plotGeneration } from '../../engine/base/prices/outputs.ts';
import { pixelOf } from '../../engine/drawing/viewport.ts';
import { GameOfLife, toSvg } from '../../engine/index.ts';
import { EARLY_COUNT_SHARE } from '../../engine/outputs/plot.ts';
import { drawingsOf, gif, gridOf, marked, pictureFor, plot, png } from './pictures-support.js';

const INK = { color: '000', bg: 'fff' };

describe('decoded by another library', () => {
  const looks = fc.record({
    cell: fc.constantFrom(1, 2, 3, 4, 7, 10, 25),
    shape: fc.constantFrom('square', 'rounded', 'dot'),
    theme: fc.constantFrom('light', 'github', 'neon'),
    bg: fc.constantFrom('fff', 'transparent'),
  });
  const view = [-3, 2, 37, 13];

  test('a PNG shows the cells', async () => {
    const shows = async (seed, look) => {
      expect(gridOf(await png(seed, { ...INK, ...look, view, gen: 4 }), look.cell)).toEqual(
        new GameOfLife(seed, { gen: 4 }).toGrid({ view }),
      );
    };
    await fc.assert(fc.asyncProperty(fc.nat(), looks, shows), { seed: 1970, numRuns: 40 });
  });

  test('a GIF shows the cells in every frame', () => {
    const shows = (seed, look) => {
      const frames = gif(seed, { ...INK, ...look, show: 'none', view, gens: '0-5' }).map((frame) =>
        gridOf(frame, look.cell),
      );
      expect(frames).toEqual([0, 1, 2, 3, 4, 5].map((gen) => new GameOfLife(seed, { gen }).toGrid({ view })));
    };
    fc.assert(fc.property(fc.nat(), looks, shows), { seed: 1970, numRuns: 40 });
  });

  test("a GIF's frame is the PNG, pixel for pixel, even when its code table fills", async () => {
    const options = { cols: 90, rows: 90, edges: 'wrap', cell: 7, theme: 'neon', show: 'trails,grid' };
    expect(gif('7', { ...options, gens: '5-7' })[2].data.equals((await png('7', { ...options, gen: 7 })).data)).toBe(
      true,
    );
  });

  test('a GIF frame carries only what changed, and keeps time', () => {
    const frames = gif('blinker', { view: '-20,-20,40,40', cell: 10, gens: '0-2', fps: 30 });
    expect(frames[1].info.width * frames[1].info.height).toBeLessThan(40 * 40);
    expect(frames.reduce((sum, { info }) => sum + info.delay, 0)).toBe(10);
  });

  test('where cells are smaller than pixels, every live cell shows', async () => {
    const cells = [
      [0, 0],
      [5e8 + 123, 2e8],
      [1e9 - 1, 1e9 - 1],
    ];
    for (const seed of [
      { cells },
      {
        cells: cells.flatMap(([x, y]) => [
          [x, y],
          [x ^ 1, y],
          [x, y ^ 1],
          [x ^ 1, y ^ 1],
        ]),
      },
    ]) {
      const gen = seed.cells.length > 3 ? 1e9 : 0;
      const grid = gridOf(await png(seed, { ...INK, gen, view: [0, 0, 1e9, 1e9], width: 100 }), 1);
      expect(grid.flatMap((row, y) => row.flatMap((live, x) => (live ? [[x, y]] : [])))).toEqual([
        [0, 0],
        [50, 20],
        [99, 99],
      ]);
    }
  });

  test.each([
    { width: 333 },
    { height: 77 },
    { width: 1200, height: 630 },
    { width: 500, gens: '0-7' },
    { width: 20, height: 20, gen: 900 },
  ])('a PNG has the size %j', async (size) => {
    const { width, height } = await png('gosper-gun', size);
    expect([width, height]).toEqual([size.width ?? width, size.height ?? height]);
  });
});

describe('a loop', () => {
  test.each([
    ['pulsar', {}, 3],
    ['glider', {}, 4],
    ['lwss', {}, 4],
    ['sir-robin', {}, 6],
    ['gosper-gun', {}, 30],
    ['gosper-gun', { gen: 1e12 }, 30],
    ['simkin-gun', {}, 120],
    ['gosper-gun', { step: 4 }, 15],
    ['glider', { edges: 'wrap', cols: 8, rows: 6, view: '0,0,8,6' }, 96],
  ])('of %s %j has %i frames, and its last leads into its first', (seed, options, frames) => {
    const looks = { ...options, show: 'trails,grid' };
    const picture = pictureFor(seed, looks, true);
    expect(picture.animation.frames).toHaveLength(frames);
    const first = Number(/generations ([\d,]+)/.exec(picture.label)[1].replaceAll(',', ''));
    const nextLap = pictureFor(seed, { ...looks, gen: first + frames * (options.step ?? 1) }, true);
    const drawn = (one) =>
      drawingsOf(one).map((panel) => [
        panel.viewport.corner,
        marked(panel, (mark) => mark.opacity === 1),
        marked(panel, (mark) => mark.opacity < 1),
      ]);
    expect(drawn(nextLap)).toEqual(drawn(picture));
  });

  test('follows a ship by parts of a cell', () => {
    const lefts = drawingsOf(pictureFor('glider', { cell: 20 }, true)).map(
      ({ viewport }) => pixelOf(viewport, { x: 0, y: 0 }).x,
    );
    expect(lefts.map((left) => left - lefts[0])).toEqual([0, -5, -10, -15]);
  });
});

describe('a teaching view', () => {
  test('counts neighbours and marks who is born and who dies', () => {
    const [panel] = drawingsOf(pictureFor('.../OOO/...', { pad: 0, show: 'neighbors,changes' }));
    expect(marked(panel, ({ shape }) => shape.kind === 'text')).toEqual([
      '0,0,2',
      '0,1,1',
      '0,2,2',
      '1,0,3',
      '1,1,2',
      '1,2,3',
      '2,0,2',
      '2,1,1',
      '2,2,2',
    ]);
    expect(marked(panel, ({ shape }) => shape.outline)).toEqual(['1,0,', '1,2,']);
    expect(marked(panel, ({ name }) => name === 'death0')).toEqual(['0,1,', '2,1,']);
  });

  test('counts across the edges of a torus, and not beyond a solid board', () => {
    const counts = (edges) =>
      marked(drawingsOf(pictureFor('O.../..../....', { edges, view: '-1,0,5,1', show: 'neighbors' }))[0], ({ shape }) =>
        Number(shape.text),
      );
    expect([counts('wrap'), counts('solid')]).toEqual([['2,0,1', '4,0,1'], ['2,0,1']]);
  });

  test('labels a strip, whose boards wrap and never overlap', () => {
    const picture = pictureFor('glider', { gens: '0-20', step: 2 });
    const drawings = drawingsOf(picture);
    const panels = drawings.map(({ viewport }) => viewport);
    expect(drawings.map(({ texts }) => texts[0].shape.text)).toEqual(
      Array.from({ length: 11 }, (_, index) => `Generation ${index * 2}`),
    );
    expect(new Set(panels.map(({ box }) => box.y)).size).toBeGreaterThan(1);
    for (const [index, { box }] of panels.entries()) {
      expect(box.x + box.width <= picture.width && box.y + box.height <= picture.height).toBe(true);
      const before = panels[index - 1]?.box;
      if (before) expect(box.x > before.x + before.width || box.y > before.y + before.height).toBe(true);
    }
  });
});

describe('an SVG', () => {
  test('is named after its pattern', () => {
    expect(toSvg(new GameOfLife('glider').advance(5))).toContain('<title>Glider, generation 5, 5 live cells</title>');
  });

  test("keeps a label, and a file's name, as text", () => {
    expect(toSvg(new GameOfLife('glider'), { label: '</title><b>&\u0001\ud800' })).toContain(
      '<title>&lt;/title&gt;&lt;b&gt;&amp;\ufffd\ufffd</title>',
    );
    expect(toSvg(new GameOfLife('#N <script>\nx = 1, y = 1\no!'))).not.toContain('<script');
  });

  test("holds the gun's 30 frames in 10 KB", () => {
    expect(
      toSvg(new GameOfLife('gosper-gun'), { gens: [90, 119], view: [-2, -2, 48, 32], animate: true }).length,
    ).toBeLessThan(10_000);
  });

  test('of a plot marks the peak', () => {
    expect(plot('r-pentomino', { gens: '0-1103' })).toContain('Peak: 319 at generation 821');
  });

  test('of a plot is the same whether all, some or none of the generations are counted before the samples', () => {
    const given = { gens: '1103-20', step: 50 };
    const whole = plot('r-pentomino', given);
    expect(whole).toContain('Peak: 319 at generation 821');
    // Below this work no generation is counted early, and just above it the stepping leaves no room for all.
    const threshold = (1051 * plotGeneration) / EARLY_COUNT_SHARE;
    for (const share of [0.9, 1.1]) expect(plot('r-pentomino', given, share * threshold)).toBe(whole);
  });
});
