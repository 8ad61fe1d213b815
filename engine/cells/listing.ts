import type { Budget } from '../base/budget.ts';
import { EVERYWHERE, type Rect } from '../base/geometry.ts';
import * as PRICES from '../base/prices/cells.ts';
import { Bitmap } from './bitmap.ts';
import { countBits, lowBits, RunJoiner } from './bits.ts';
import type { Cells } from './cells.ts';

export type Cell = [x: number, y: number];

/** Visits the runs of live cells in `view`, sorted by y, then x. */
export function forEachRun(
  cells: Cells,
  view: Rect,
  budget: Budget,
  visit: (x: number, y: number, length: number) => void,
): void {
  // Blocks are sorted, rather than words or cells: there are far fewer.
  const blocks: { left: number; top: number; words: number[] }[] = [];
  cells.scan(view, budget, (left, top, rows, start, height) => {
    budget.hold(PRICES.sortedBlockBytes + height * PRICES.numberBytes);
    budget.spend(PRICES.sortBlock);
    const mask = lowBits(view.x + view.width - left) & ~lowBits(view.x - left);
    const words = new Array<number>(height);
    for (let row = 0; row < height; row++)
      words[row] = top + row >= view.y && top + row < view.y + view.height ? rows[start + row] & mask : 0;
    blocks.push({ left, top, words });
  });
  blocks.sort((a, b) => a.top - b.top || a.left - b.left);
  const joiner = new RunJoiner((x, y, length) => {
    budget.spend(PRICES.visitRun);
    visit(x, y, length);
  });
  for (let first = 0, last = 0; first < blocks.length; first = last) {
    const { top, words } = blocks[first];
    while (last < blocks.length && blocks[last].top === top) last++;
    for (let row = 0; row < words.length; row++) {
      for (let at = first; at < last; at++) joiner.add(blocks[at].left, top + row, blocks[at].words[row]);
      joiner.endRow();
    }
  }
}

/** The live cells in `view`, sorted by y, then x. */
export function listCells(cells: Cells, budget: Budget, view: Rect = EVERYWHERE): Cell[] {
  const list: Cell[] = [];
  forEachRun(cells, view, budget, (x, y, length) => {
    budget.hold(length * PRICES.listedCellBytes);
    for (let along = 0; along < length; along++) list.push([x + along, y]);
  });
  return list;
}

/** Counts the live cells in `view`, showing `check` the running total so that it can stop a huge count early. */
export function countCells(cells: Cells, view: Rect, budget: Budget, check?: (count: number) => void): number {
  let count = 0;
  cells.scanWords(view, budget, (_x, _y, word) => {
    count += countBits(word);
    check?.(count);
  });
  return count;
}

/** `view` as rows of 0 and 1. */
export function toMatrix(cells: Cells, view: Rect, budget: Budget): number[][] {
  budget.hold(view.height * (PRICES.arrayBytes + view.width * PRICES.numberBytes));
  const bitmap = Bitmap.of(cells, view, budget);
  const matrix = Array.from({ length: view.height }, () => new Array<number>(view.width).fill(0));
  bitmap.forEachRun((x, y, length) => matrix[y].fill(1, x, x + length));
  return matrix;
}
