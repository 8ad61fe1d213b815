// Turns cells into layers of marks. The SVG, the PNG, the GIF and the widget's canvas all draw these.
import type { Budget } from '../budget.ts';
import { Bitmap } from '../cells/bitmap.ts';
import { lowBits } from '../cells/bits.ts';
import type { Cells } from '../cells/cells.ts';
import { densityOf } from '../cells/density.ts';
import { moved, type Point, type Rect } from '../geometry.ts';
import { cellBox, type Layer, type Metrics, mark, SMALLEST_SHAPED_CELL } from './marks.ts';
import type { Style } from './style.ts';

const TRAIL_OPACITIES = [0.34, 0.18, 0.08];
export const TRAIL_LENGTH = TRAIL_OPACITIES.length;
/** The share of live cells from which each shade of a density picture starts, and its opacity. */
const SHADES = [
  [0.25, 1],
  [0.06, 0.82],
  [0, 0.64],
];

/** An earlier generation's cells, with the place of their top-left corner. */
export interface Trace extends Point {
  readonly cells: Bitmap;
}

/** For squares of `scale` x `scale` cells. Any live cell makes its square show. */
export function densityLayers(
  cells: Cells,
  window: Rect,
  scale: number,
  style: Style,
  metrics: Metrics,
  budget: Budget,
): Layer[] {
  const [cols, rows] = [Math.ceil(window.width / scale), Math.ceil(window.height / scale)];
  const figure = cellBox(style, metrics);
  const layers = SHADES.map(([, opacity], shade) => ({
    mark: mark(`d${shade}`, figure, 'cell', opacity),
    cells: new Bitmap(cols, rows, budget),
  }));
  const [dense, middling] = SHADES.map(([share]) => share * scale * scale);
  // In bands, so that the counts of a large picture never take much memory.
  const bandRows = Math.ceil(2 ** 18 / cols);
  for (let top = 0; top < rows; top += bandRows) {
    const band = {
      ...window,
      y: window.y + top * scale,
      height: Math.min(bandRows * scale, window.height - top * scale),
    };
    const counts = budget.temporarily(() => densityOf(cells, band, scale, budget));
    budget.spend(counts.length * 4);
    for (let at = 0; at < counts.length; at++)
      if (counts[at])
        layers[counts[at] >= dense ? 0 : counts[at] >= middling ? 1 : 2].cells.set(
          at % cols,
          top + Math.floor(at / cols),
        );
  }
  return layers;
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
