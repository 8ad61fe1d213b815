// Layers for a picture whose cells are smaller than its pixels.
import type { Budget } from '../base/budget.ts';
import type { Rect } from '../base/geometry.ts';
import { Bitmap } from '../cells/bitmap.ts';
import type { Cells } from '../cells/cells.ts';
import { densityOf } from '../cells/density.ts';
import { cellBox, type Layer, type Metrics, mark } from './marks.ts';
import type { Style } from './style.ts';

/** The share of live cells from which each shade of a density picture starts, and its opacity. */
const SHADES = [
  [0.25, 1],
  [0.06, 0.82],
  [0, 0.64],
];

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
