import type { Budget } from '../../base/budget.ts';
import * as PRICES from '../../base/prices/drawing.ts';
import { Bitmap } from '../../cells/bitmap.ts';
import { densityOf } from '../../cells/density.ts';
import { cellBox, type DrawingPart, type Scene } from '../compose.ts';
import { LIVE_ORDER } from '../drawing.ts';
import { CELL_PAINT } from '../look.ts';
import type { Viewport } from '../viewport.ts';
import { isShadedByState } from './shading.ts';

/** Ink rises evenly with the share of live cells, from this opacity for next to none to full ink at this share. */
const FAINTEST = 0.3;
const FULL_SHARE = 0.75;
const SHADES = 10;
/** With the ground, these are the four colours that a very large PNG may have. */
const FEW_SHADES = 3;
/** A square with at most this many of the eight around it inked is at least this opaque, so that a lone glider shows. */
const LONE = { neighbours: 3, opacity: 0.65 };
/** Counting goes in bands of this many squares, so that a large picture never takes much memory. */
const BAND_SQUARES = 2 ** 18;

/** How alone the square at `at` is, among rows of `columns` counts: from 1 if it is lone, to 0 if it is surrounded. */
function isolationOf(counts: Float32Array, at: number, columns: number): number {
  const column = at % columns;
  const left = column > 0 ? -1 : 0;
  const right = column < columns - 1 ? 1 : 0;
  const lastRow = Math.min(at + columns, counts.length - 1);
  let neighbours = -1;
  for (let middle = at < columns ? at : at - columns; middle <= lastRow; middle += columns)
    for (let side = left; side <= right; side++) if (counts[middle + side]) neighbours++;
  return Math.min(1, (8 - neighbours) / (8 - LONE.neighbours));
}

/**
 * The first row of squares whose shade may still change, under a one-dimensional rule. Those above it get layers of
 * their own, which only ever gain squares, so that an animated SVG need not write them again for each frame.
 */
function firstGrowingRow({ world, generation }: Scene, { window, scale }: Viewport, budget: Budget): number {
  const seed = world.rule.neighbourhood === 'row-above' && world.cells.bounds(budget);
  if (!seed) return Infinity;
  // Each generation adds a row. Measuring the cells instead would scan them all again for each frame.
  const bottom = seed.y + seed.height + generation - (world.generation ?? 0);
  return Math.floor((bottom - window.y) / scale) - 1;
}

/** The live cells of a board whose squares each stand for many cells. Any live cell makes its square show. */
export const density: DrawingPart = ({ style, viewport, layers }, scene, budget) => {
  const { window, scale } = viewport;
  if (scale === 1 || isShadedByState(scene, viewport)) return;
  const columns = Math.ceil(window.width / scale);
  const rows = Math.ceil(window.height / scale);
  const shape = cellBox(style, viewport);
  const darkest = (style.hasFewColors ? FEW_SHADES : SHADES) - 1;
  const loneShade = Math.round((darkest * (LONE.opacity - FAINTEST)) / (1 - FAINTEST));
  const fullCount = FULL_SHARE * scale * scale;
  const growingRow = style.reusesLayers ? firstGrowingRow(scene, viewport, budget) : Infinity;
  const settled: Bitmap[] = [];
  const growing: Bitmap[] = [];
  const newLayer = (name: string, shade: number): Bitmap => {
    const opacity = FAINTEST + ((1 - FAINTEST) * shade) / darkest;
    const cells = new Bitmap(columns, rows, budget);
    layers.push({ mark: { name: name + shade, order: LIVE_ORDER, shape, paint: CELL_PAINT, opacity }, cells });
    return cells;
  };

  const bandRows = Math.ceil(BAND_SQUARES / columns);
  let spare: Float32Array | undefined;
  for (let top = 0; top < rows; top += bandRows) {
    // A band is counted with the row above it and the row below, which its own squares have as neighbours.
    const first = Math.max(0, top - 1);
    const end = Math.min(rows, top + bandRows);
    const height = Math.min((end + 1) * scale, window.height) - first * scale;
    const band = { ...window, y: window.y + first * scale, height };
    const counts = budget.temporarily(() => densityOf(scene.cells, band, scale, budget, spare));
    spare = counts;
    budget.spend(counts.length * PRICES.visitSquare);
    for (let row = top; row < end; row++) {
      const bitmaps = row < growingRow ? settled : growing;
      let faint = 0;
      for (let column = 0, at = (row - first) * columns; column < columns; column++, at++) {
        if (!counts[at]) continue;
        let shade = Math.min(darkest, Math.round((darkest * counts[at]) / fullCount));
        if (shade < loneShade) {
          faint++;
          shade = Math.max(shade, Math.floor(loneShade * isolationOf(counts, at, columns)));
        }
        bitmaps[shade] ??= newLayer(bitmaps === settled ? 'shade' : 'growing-shade', shade);
        bitmaps[shade].set(column, row);
      }
      budget.spend(faint * PRICES.span);
    }
  }
};
