import { Bitmap, type Layer } from '../../engine/entries/widget.ts';
import { newBudget } from '../budget.ts';

/** Paints a layer whose cells have fills of their own, as a layer for each fill that is in use. */
export function paintShaded({ mark, cells, shading }: Layer, paint: (layer: Layer) => void): void {
  if (!shading) return;
  const budget = newBudget();
  const byFill: Bitmap[] = [];
  cells.forEachRun((left, y, length) => {
    for (let x = left; x < left + length; x++) {
      const index = shading.indices[y * cells.width + x];
      byFill[index] ??= new Bitmap(cells.width, cells.height, budget);
      byFill[index].set(x, y);
    }
  });
  byFill.forEach((bitmap, index) => {
    paint({ mark: { ...mark, ...shading.fills[index] }, cells: bitmap });
  });
}
