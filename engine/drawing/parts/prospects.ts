// What the rule sees of each cell, and what it makes of it.
import type { Budget } from '../../base/budget.ts';
import { contains, moved, padded, type Rect, rect } from '../../base/geometry.ts';
import * as PRICES from '../../base/prices/drawing.ts';
import { Bitmap } from '../../cells/bitmap.ts';
import { countBits } from '../../cells/bits.ts';
import { NEIGHBOURS } from '../../rules/patches.ts';
import { transitionAt } from '../../rules/rule.ts';
import type { Scene } from '../compose.ts';

/** (x, y) is from the window's top-left. */
type ProspectVisitor = (x: number, y: number, isAlive: boolean, count: number, willLive: boolean) => void;

/** The window and one cell more all round, which on a torus comes from the opposite edge. */
function surroundings({ cells, world: { board, edges } }: Scene, window: Rect, budget: Budget): Bitmap {
  const area = padded(window, 1);
  const bitmap = Bitmap.of(cells, area, budget);
  if (board && edges === 'wrap')
    for (const dy of [-1, 0, 1])
      for (const dx of dy ? [-1, 0, 1] : [-1, 1])
        bitmap.paste(cells, moved(area, dx * board.width, dy * board.height), budget);
  return bitmap;
}

/** Visits the cells of `window` that are alive or have a live neighbour. */
export function forEachProspect(scene: Scene, window: Rect, budget: Budget, visit: ProspectVisitor): void {
  const { rule, board } = scene.world;
  budget.spend(window.width * window.height * PRICES.lessonCell);
  const around = surroundings(scene, window, budget);
  const transition = transitionAt(rule, scene.generation);
  const rowAt = (x: number, y: number): number =>
    around.get(x, y) | (around.get(x + 1, y) << 1) | (around.get(x + 2, y) << 2);
  for (let y = 0; y < window.height; y++) {
    for (let x = 0; x < window.width; x++) {
      const patch = rowAt(x, y) | (rowAt(x, y + 1) << 3) | (rowAt(x, y + 2) << 6);
      const isAlive = around.get(x + 1, y + 1) === 1;
      const count = countBits(patch & NEIGHBOURS[rule.neighbourhood]);
      if (!(isAlive || count) || (board && !contains(board, rect(window.x + x, window.y + y, 1, 1)))) continue;
      visit(x, y, isAlive, count, Boolean(transition.next(patch)));
    }
  }
}
