// What each cell sees around it, across a board's edges too.
import type { Budget } from '../base/budget.ts';
import { contains, padded, type Rect, rect } from '../base/geometry.ts';
import * as PRICES from '../base/prices/drawing.ts';
import { Bitmap } from '../cells/bitmap.ts';
import type { Scene } from './compose.ts';

/** The window and one cell more all round. Cells just across an edge are those that the topology shows there. */
export function surroundings({ cells, world: { topology } }: Scene, window: Rect, budget: Budget): Bitmap {
  const area = padded(window, 1);
  const bitmap = Bitmap.of(cells, area, budget);
  const copyFromHome = (x: number, y: number): void => {
    const home = contains(area, rect(x, y, 1, 1)) && topology.home(x, y);
    budget.spend(PRICES.lessonEdgeCell);
    if (home) cells.scanWords(rect(home.x, home.y, 1, 1), budget, () => bitmap.set(x - area.x, y - area.y));
  };
  const edgesOf = (length: number): number[] => (length < Infinity ? [-1, length] : []);
  for (const x of edgesOf(topology.width)) for (let y = area.y; y < area.y + area.height; y++) copyFromHome(x, y);
  for (const y of edgesOf(topology.height)) for (let x = area.x; x < area.x + area.width; x++) copyFromHome(x, y);
  return bitmap;
}

/** The three cells from (x, y) rightward. */
function rowAt({ words, stride }: Bitmap, x: number, y: number): number {
  const at = y * stride + (x >> 5);
  const shift = x & 31;
  return ((words[at] >>> shift) | (shift > 29 ? words[at + 1] << (32 - shift) : 0)) & 0b111;
}

/** The patch of the cell that is (x, y) from the top-left of the window whose `surroundings` are given. */
export function patchAt(around: Bitmap, x: number, y: number): number {
  return rowAt(around, x, y) | (rowAt(around, x, y + 1) << 3) | (rowAt(around, x, y + 2) << 6);
}
