import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { contrastOf } from '../../engine/drawing/color.ts';
import { THEME_NAMES } from '../../engine/drawing/look.ts';
import { pixelOf, positionAt } from '../../engine/drawing/viewport.ts';
import { GameOfLife } from '../../engine/index.ts';
import { colorAt, drawingsOf, marked, pictureFor, png, svg } from './pictures-support.js';

const HEXAGONAL = { rule: 'B2/S34H', view: '0,0,9,7', cols: 9, rows: 7, cell: 14 };
const middleOf = (viewport, x, y) => pixelOf(viewport, { x: x + 0.5, y: y + 0.5 });

describe('a hexagonal rule', () => {
  const [{ viewport }] = drawingsOf(pictureFor('5', HEXAGONAL));

  test("has a cell's six neighbours around it, and the other two further off", () => {
    const middle = middleOf(viewport, 4, 3);
    const distanceTo = (dx, dy) => {
      const { x, y } = middleOf(viewport, 4 + dx, 3 + dy);
      return Math.round(Math.hypot(x - middle.x, y - middle.y));
    };
    expect([-1, 0, 1].map((dy) => [-1, 0, 1].map((dx) => distanceTo(dx, dy)))).toEqual([
      [14, 14, 24],
      [14, 0, 14],
      [24, 14, 14],
    ]);
  });

  test('draws each cell where a pointer finds it', () => {
    const picture = png('5', { ...HEXAGONAL, color: '000' });
    const seen = Array.from({ length: 7 }, (_, y) =>
      Array.from({ length: 9 }, (_, x) => {
        const pixel = middleOf(viewport, x, y);
        const position = positionAt(viewport, pixel);
        expect([Math.floor(position.x), Math.floor(position.y)]).toEqual([x, y]);
        return Number(colorAt(picture, pixel.x, pixel.y) === '#000000');
      }),
    );
    expect(seen).toEqual(new GameOfLife('5', { cols: 9, rows: 7 }).toGrid({ view: HEXAGONAL.view }));
  });

  test('is drawn on squares if a shape is given', () => {
    expect(pictureFor('5', { ...HEXAGONAL, shape: 'dot' })).toMatchObject({ width: 9 * 14, height: 7 * 14 });
  });
});

test('a lesson foretells the next generation under any two-state rule, on any topology', () => {
  const foretells = (seed, rule, edges, gen) => {
    const universe = { rule: rule + edges, cols: 8, rows: 8 };
    const view = '0,0,8,8';
    const [drawing] = drawingsOf(pictureFor(seed, { ...universe, gen, view, show: 'changes' }));
    const [now, next] = [gen, gen + 1].map((at) =>
      new GameOfLife(String(seed), { ...universe, gen: at }).toGrid({ view }),
    );
    const turning = (from) =>
      now.flatMap((row, y) => row.flatMap((cell, x) => (cell === from && next[y][x] !== from ? `${x},${y},` : [])));
    expect(marked(drawing, ({ name }) => name === 'birth0')).toEqual(turning(0).sort());
    expect(marked(drawing, ({ name }) => name === 'death0')).toEqual(turning(1).sort());
  };
  const rules = fc.constantFrom('B3/S23', 'B2-a/S12', 'B2/S34H', 'B13/S012V', 'B03/S23');
  const edges = fc.constantFrom('', ':P8,8', ':T8,8', ':K8*,8', ':C8,8', ':S8', ':T8,0', ':T8+3,8');
  fc.assert(fc.property(fc.nat(999), rules, edges, fc.nat(3), foretells), { seed: 1970, numRuns: 80 });
});

describe('many states', () => {
  const statesOf = (rule, letters, options) => {
    const picture = png(`x = 0, y = 0, rule = ${rule}\n${letters}!`, {
      view: `0,0,${letters.length},1`,
      cell: 10,
      show: 'none',
      ...options,
    });
    return [...letters].map((_, x) => colorAt(picture, x * 10 + 5, 5));
  };

  test.each(THEME_NAMES)('fade as they die, and all show, on the %s theme', (theme) => {
    const [ground, ...colors] = statesOf('2/13/6', '.ABCDE', { theme });
    const contrasts = colors.slice(1).map((color) => contrastOf(color, ground));
    expect(new Set(colors).size).toBe(5);
    expect(contrasts).toEqual(contrasts.toSorted((a, b) => b - a));
    expect(contrasts.at(-1)).toBeGreaterThan(1.15);
  });

  test("take a table's colours, unless the ground hides one", () => {
    const table =
      '!\n@RULE Still\n@TABLE\nn_states:3\nneighborhood:Moore\nsymmetries:none\n1,1,1,1,1,1,1,1,1,2\n@COLORS\n1 255 0 0\n2 255 255 255\n';
    const colorsOn = (theme) => {
      const picture = png(`x = 2, y = 1, rule = Still\nAB${table}`, { view: '0,0,2,1', cell: 10, theme });
      return [5, 15].map((x) => colorAt(picture, x, 5));
    };
    expect([colorsOn('dark'), colorsOn('light')]).toEqual([
      ['#ff0000', '#ffffff'],
      ['#ff0000', '#1c2433'],
    ]);
  });

  test("fade from a part's own colour", () => {
    const picture = png('block@0,0,red', { rule: 'brians-brain', gen: 1, view: '-1,0,3,1', cell: 10 });
    expect([5, 15].map((x) => colorAt(picture, x, 5))).toEqual(['#ff0000', '#ff8080']);
  });

  test('keep a signal in sight where cells are smaller than pixels', () => {
    const wire = 'x = 0, y = 0, rule = wireworld\n5CA194C!';
    const picture = png(wire, { view: '0,0,200,4', width: 50 });
    const [head, , copper] = statesOf('wireworld', 'ABC');
    expect([0, 1, 2].map((x) => colorAt(picture, x, 0))).toEqual([copper, head, copper]);
  });

  test("don't repeat their wires in every frame of an SVG", () => {
    const wires = `x = 0, y = 0, rule = wireworld\nBA60C$${`2$${'C.'.repeat(30)}`.repeat(12)}!`;
    const bytesFor = (gens) => svg(wires, { gens }, true).length;
    expect((bytesFor('0-59') - bytesFor('0-9')) / 50).toBeLessThan(80);
  });
});
