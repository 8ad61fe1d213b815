import type { Budget } from '../../base/budget.ts';
import * as PRICES from '../../base/prices/drawing.ts';
import { Bitmap } from '../../cells/bitmap.ts';
import { planesOf } from '../../cells/states.ts';
import { cellShape, type Part } from '../compose.ts';
import { LIVE_ORDER } from '../drawing.ts';
import { CELL_PAINT } from '../look.ts';
import { stateFills } from '../state-colors.ts';
import type { Viewport } from '../viewport.ts';
import { addToIndices, isShadedByState, newIndices } from './shading.ts';

/** Each square of many cells takes the lowest state in it: a live cell's rather than a dying one's, a signal's rather than its wire's. */
function reduced(
  states: Uint8Array,
  { window, scale }: Viewport,
  budget: Budget,
): { cells: Bitmap; indices: Uint8Array } {
  const cells = new Bitmap(Math.ceil(window.width / scale), Math.ceil(window.height / scale), budget);
  const indices = newIndices(cells, budget);
  budget.spend(states.length * PRICES.visitSquare);
  for (let y = 0, at = 0; y < window.height; y++) {
    const row = Math.floor(y / scale);
    for (let x = 0; x < window.width; x++, at++) {
      if (!states[at]) continue;
      const column = Math.floor(x / scale);
      const square = row * cells.width + column;
      indices[square] = Math.min(indices[square] || states[at], states[at]);
      cells.set(column, row);
    }
  }
  return { cells, indices };
}

/** Gives each cell the colour of its state, under a rule that has many or that has colours of its own. */
export const states: Part = (draft, scene, budget) => {
  const { live, style, viewport } = draft;
  if (live?.shading || !isShadedByState(scene, viewport)) return;
  const perCell = newIndices(viewport.window, budget);
  planesOf(scene.cells).forEach((plane, bit) => {
    addToIndices(perCell, plane, 1 << bit, viewport.window, budget);
  });
  const { cells, indices } = live ? { cells: live.cells, indices: perCell } : reduced(perCell, viewport, budget);
  const mark = { name: 'live', order: LIVE_ORDER, shape: cellShape(style, viewport), paint: CELL_PAINT, opacity: 1 };
  draft.live = { mark, cells, shading: { indices, fills: stateFills(scene.world.rule) } };
};
