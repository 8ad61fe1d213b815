// What the rule sees of each cell, and what it makes of it.
import type { Budget } from '../../base/budget.ts';
import { contains, padded, type Rect, rect } from '../../base/geometry.ts';
import * as PRICES from '../../base/prices/drawing.ts';
import { Bitmap } from '../../cells/bitmap.ts';
import { countBits } from '../../cells/bits.ts';
import { NEIGHBOURS } from '../../rules/patches.ts';
import { transitionAt } from '../../rules/rule.ts';
import type { Scene } from '../compose.ts';

/** (x, y) is from the window's top-left. */
type ProspectVisitor = (x: number, y: number, isAlive: boolean, count: number, willLive: boolean) => void;

/** The window and one cell more all round. Cells just across an edge are those that the topology shows there. */
function surroundings({ cells, world: { topology } }: Scene, window: Rect, budget: Budget): Bitmap {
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

function isWithin(position: number, length: number): boolean {
  return length === Infinity || (position >= 0 && position < length);
}

/** Visits the cells of `window` that are alive or have a live neighbour. */
export function forEachProspect(scene: Scene, window: Rect, budget: Budget, visit: ProspectVisitor): void {
  const { rule, topology } = scene.world;
  // A rule with steppers of its own has no one count of neighbours to show.
  if (!rule.phases.length) return;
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
      const isCell = isWithin(window.x + x, topology.width) && isWithin(window.y + y, topology.height);
      if (!(isAlive || count) || !isCell) continue;
      visit(x, y, isAlive, count, Boolean(transition.next(patch)));
    }
  }
}
