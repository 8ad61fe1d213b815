import type { Budget } from '../base/budget.ts';
import type { Cells } from './cells.ts';
import { mapPlanes } from './states.ts';
import { TileSet } from './tile-set.ts';
import { WordList } from './word-list.ts';

/** The cells and their states as they are now, safe to keep while their universe steps on. */
export function snapshotOf(cells: Cells, budget: Budget): Cells {
  // A WordList is only added to while it is being made.
  return cells.isFrozen || cells instanceof WordList ? cells : mapPlanes(cells, (plane) => TileSet.from(plane, budget));
}
