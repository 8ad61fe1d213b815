// Turns cells into layers of marks. The SVG, the PNG, the GIF and the widget's canvas all draw these.
import type { Budget } from '../base/budget.ts';
import { moved, type Point, type Rect } from '../base/geometry.ts';
import { Bitmap } from '../cells/bitmap.ts';
import { lowBits } from '../cells/bits.ts';
import { cellBox, type Layer, type Metrics, mark, SMALLEST_SHAPED_CELL } from './marks.ts';
import type { Style } from './style.ts';

const TRAIL_OPACITIES = [0.34, 0.18, 0.08];
export const TRAIL_LENGTH = TRAIL_OPACITIES.length;

/** An earlier generation's cells, with the place of their top-left corner. */
export interface Trace extends Point {
  readonly cells: Bitmap;
}

/** Sockets, trails and live cells. `traces` are the generations before, latest first. */
export function cellLayers(
  alive: Bitmap,
  window: Rect,
  traces: readonly Trace[],
  style: Style,
  metrics: Metrics,
  budget: Budget,
): Layer[] {
  const figure = cellBox(style, metrics);
  const layers: Layer[] = [];
  if (style.hasSockets && style.show.includes('grid') && metrics.cell >= SMALLEST_SHAPED_CELL * metrics.line) {
    const all = new Bitmap(alive.width, alive.height, budget);
    all.words.forEach((_, at) => {
      all.words[at] = lowBits(all.width - (at % all.stride) * 32);
    });
    layers.push({ mark: mark('a', figure, 'grid'), cells: all });
  }
  const covered = traces.length ? alive.words.slice() : alive.words;
  traces.forEach((trace, age) => {
    const cells = Bitmap.of(trace.cells, moved(window, -trace.x, -trace.y), budget);
    budget.spend(covered.length * 4);
    for (let at = 0; at < covered.length; at++) {
      cells.words[at] &= ~covered[at];
      covered[at] |= cells.words[at];
    }
    layers.push({ mark: mark(`b${age}`, figure, 'cell', TRAIL_OPACITIES[age]), cells });
  });
  return [...layers, { mark: mark('c', figure, 'cell'), cells: alive }];
}
