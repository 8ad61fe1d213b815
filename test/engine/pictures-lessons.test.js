import { describe, expect, test } from 'vitest';
import { Budget } from '../../engine/base/budget.ts';
import { listCells } from '../../engine/cells/listing.ts';
import { contrastOf } from '../../engine/drawing/color.ts';
import { widthOf } from '../../engine/drawing/text.ts';
import { parseCallouts } from '../../engine/figure/syntax/callouts.ts';
import { formatCallouts } from '../../engine/figure/syntax/format.ts';
import { svgOutput } from '../../engine/outputs/pictures.ts';
import { answer, parseRequest } from '../../engine/outputs/request.ts';
import { gif, pictureFor, plot, svg } from './pictures-support.js';
import { free } from './stepping.js';

function drawingsOf(picture) {
  const drawings = [];
  picture.forEachDrawing((drawing) => drawings.push(drawing));
  return drawings;
}
const wordsOf = ({ texts }) => texts.map(({ shape }) => shape.text).join(' ');
const liveCount = ({ layers }) => listCells(layers.find(({ mark }) => mark.name === 'live').cells, free()).length;

describe('the callout why', () => {
  test('holds memory for the whys of every frame, which are all found before the first is drawn', async () => {
    const callouts = Array.from({ length: 20 }, (_, x) => `why@${x},4`).join(';');
    const request = parseRequest(Object.entries({ seed: 'gun', gens: 299, animate: true, callouts }), svgOutput);
    const budget = new Budget(1.5e8, 2 ** 23);
    await expect(answer(request, svgOutput, { budget })).rejects.toThrow('The memory budget ran out');
  });

  test("has each generation's own sentence in an animation", () => {
    const frames = drawingsOf(pictureFor('blinker', { callouts: 'why@0,0', gens: '0-2' }, true));
    const rules = frames.map((frame) => /: (\w+)\.$/.exec(wordsOf(frame))[1]);
    expect(rules).toEqual(['underpopulation', 'reproduction', 'underpopulation']);
    expect(frames[0].paths.filter(({ name }) => name.includes('neighbour'))).toHaveLength(8);
  });

  test.each([{}, { cell: 6 }, { width: 160 }, { gens: '0-5' }, { width: 900 }])(
    'keeps its sentence whole, inside the picture and off the board: %o',
    (size) => {
      const picture = pictureFor('blinker', { callouts: 'why@0,0', ...size });
      const [first] = drawingsOf(picture);
      expect(wordsOf(first)).toContain(
        'This live cell has 1 live neighbour. That is too few, so it dies: underpopulation.',
      );
      for (const { shape } of first.texts) {
        expect(Math.abs(shape.x - picture.width / 2) + widthOf(shape.text, shape.size) / 2).toBeLessThanOrEqual(
          picture.width / 2,
        );
        expect(shape.y - shape.size).toBeGreaterThanOrEqual(first.viewport.box.y + first.viewport.box.height);
        expect(shape.y).toBeLessThan(picture.height);
      }
    },
  );

  test('letters several, and tells a screen reader', () => {
    const { description } = pictureFor('blinker', { callouts: 'why@0,0;why@1,0' });
    expect(description).toMatch(/^A: .*underpopulation\. B: .*survival\.$/);
  });

  test('is written back as it was read', () => {
    expect(formatCallouts(parseCallouts('why@1,-2,gens0-3:Here', 'callouts'))).toBe('why@1,-2,gens0-3:Here');
  });

  test.each([
    [{ callouts: 'why@0.5,1' }, /whole numbers/],
    [{ callouts: 'why@9,0', edges: 'P5,5' }, /why@9,0 is beyond the board's edge/],
  ])('refuses %o', (given, message) => {
    expect(() => pictureFor('blinker', given)).toThrow(message);
  });
});

describe('show=blanks', () => {
  test('has the panels of its key, with a grid that prints and cells in only the first', () => {
    const [sheet, key] = [{ show: 'blanks' }, {}].map((show) => pictureFor('glider', { gens: '0-2', ...show }));
    const [panels, answers] = [sheet, key].map(drawingsOf);
    expect(panels.map(liveCount)).toEqual([5, 0, 0]);
    expect(panels.map(({ viewport }) => viewport)).toEqual(answers.map(({ viewport }) => viewport));
    expect(panels.map(({ hasGrid }) => hasGrid)).toEqual([true, true, true]);
    expect(contrastOf(sheet.style.colors.grid, '#ffffff')).toBeGreaterThan(2);
  });

  test('gives nothing away by any other extra', () => {
    const given = { gens: '0-1', callouts: 'why@0,0', show: 'blanks,neighbors,changes,trails,history,caption,names' };
    const picture = pictureFor('blinker', given);
    const [, blank] = drawingsOf(picture);
    expect(blank.layers.flatMap(({ cells }) => listCells(cells, free()))).toEqual([]);
    expect([blank.paths, wordsOf(blank)]).toEqual([[], 'Generation 1']);
    expect(picture.description).not.toContain('reproduction');
  });

  test('refuses cells too small for a grid', () => {
    expect(() => pictureFor('glider', { gens: '0-2', show: 'blanks', cell: 3 })).toThrow(/at least 6 pixels/);
  });
});

test('show=changes sees the neighbours of cells in every column of a wide board', () => {
  const soup = { cols: 100, rows: 9, edges: 'wrap', cell: 12 };
  const cellsOf = (given, name) => {
    const [{ layers }] = drawingsOf(pictureFor(1, { ...soup, ...given }));
    return listCells(layers.find(({ mark }) => mark.name.startsWith(name)).cells, free()).map(String);
  };
  const before = new Set(cellsOf({}, 'live'));
  const born = cellsOf({ gen: 1 }, 'live').filter((cell) => !before.has(cell));
  expect(cellsOf({ show: 'changes' }, 'birth')).toEqual(born);
});

describe('show=plot', () => {
  test("has /plot's peak, though the frames skip it", () => {
    const [peak] = /Peak: [^<]+/.exec(plot('r-pentomino', { gens: '0-40' }));
    expect(svg('r-pentomino', { gens: '0-40', step: 10, show: 'plot' }, true)).toContain(peak);
  });

  test('marks each frame at its generation, under the board', () => {
    const picture = pictureFor('r-pentomino', { gens: '10-30', step: 10, show: 'plot' }, true);
    const { paths, viewport } = picture.fixtures[0];
    const line = paths.find(({ shape }) => shape.points.length === 21).shape.points;
    drawingsOf(picture).forEach((frame, index) => {
      const [dot] = frame.outerPaths.at(-1).shape.points;
      expect(Math.hypot(dot.x - line[index * 10].x, dot.y - line[index * 10].y)).toBeLessThanOrEqual(1);
      expect(viewport.box.y).toBeGreaterThanOrEqual(frame.viewport.box.y + frame.viewport.box.height);
    });
    expect(viewport.box.y + viewport.box.height).toBe(picture.height);
  });

  test("moves the mark in a GIF, where a still life's cells don't move", () => {
    const [first, second] = gif('block', { gens: '0-3', show: 'plot' });
    expect(second.data.equals(first.data)).toBe(false);
  });
});
