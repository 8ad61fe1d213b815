import type { Budget } from '../budget.ts';
import { EVERYWHERE, type Rect } from '../geometry.ts';
import { Bitmap } from './bitmap.ts';
import { countBits, forEachBitRun } from './bits.ts';
import type { Cells } from './cells.ts';
import { TILE_SIDE, TileSet } from './tile-set.ts';

export type Cell = [x: number, y: number];

/** Visits the runs of live cells in `view`, sorted by y, then x. */
export function forEachRun(
  cells: Cells,
  view: Rect,
  budget: Budget,
  visit: (x: number, y: number, length: number) => void,
): void {
  const { rows, tileXs, tileYs } = TileSet.from(cells, budget, view);
  const order = tileXs.map((_, tile) => tile).slice(1);
  order.sort((a, b) => tileYs[a] - tileYs[b] || tileXs[a] - tileXs[b]);
  let [left, y, start, end] = [0, 0, 0, 0];
  const flush = (): void => {
    budget.spend(60);
    if (end > start) visit(start, y, end - start);
    start = end;
  };
  const extend = (bit: number, length: number): void => {
    if (left + bit !== end) {
      flush();
      start = left + bit;
    }
    end = left + bit + length;
  };
  for (let first = 0, last = 0; first < order.length; first = last) {
    while (last < order.length && tileYs[order[last]] === tileYs[order[first]]) last++;
    for (let row = 0; row < TILE_SIDE; row++) {
      y = tileYs[order[first]] * TILE_SIDE + row;
      for (let at = first; at < last; at++) {
        left = tileXs[order[at]] * TILE_SIDE;
        forEachBitRun(rows[order[at] * TILE_SIDE + row], extend);
      }
      if (end > start) flush();
    }
  }
}

/** The live cells in `view`, sorted by y, then x. */
export function listCells(cells: Cells, budget: Budget, view: Rect = EVERYWHERE): Cell[] {
  const list: Cell[] = [];
  forEachRun(cells, view, budget, (x, y, length) => {
    budget.hold(length * 80);
    for (let along = 0; along < length; along++) list.push([x + along, y]);
  });
  return list;
}

/** Counts the live cells in `view`, showing `check` the running total so that it can stop a huge count early. */
export function countCells(cells: Cells, view: Rect, budget: Budget, check: (count: number) => void): number {
  let count = 0;
  cells.scanWords(view, budget, (_x, _y, word) => {
    count += countBits(word);
    check(count);
  });
  return count;
}

/** `view` as rows of 0 and 1. */
export function toMatrix(cells: Cells, view: Rect, budget: Budget): number[][] {
  budget.hold(view.width * view.height * 8 + view.height * 48);
  const bitmap = Bitmap.of(cells, view, budget);
  const matrix = Array.from({ length: view.height }, () => new Array<number>(view.width).fill(0));
  bitmap.forEachRun((x, y, length) => matrix[y].fill(1, x, x + length));
  return matrix;
}
