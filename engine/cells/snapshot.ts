import type { Budget } from '../base/budget.ts';
import type { Cells } from './cells.ts';
import { mapPlanes } from './states.ts';
import { TileSet } from './tile-set.ts';

/** The cells and their states as they are now, safe to keep while their universe steps on. */
export function snapshotOf(cells: Cells, budget: Budget): Cells {
  return cells.isFrozen || cells.isFinished ? cells : mapPlanes(cells, (plane) => TileSet.from(plane, budget));
}
