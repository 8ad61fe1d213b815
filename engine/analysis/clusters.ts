import type { Budget } from '../base/budget.ts';
import { modulo } from '../base/geometry.ts';
import { type Cell, listCells } from '../cells/listing.ts';
import { TileSet } from '../cells/tile-set.ts';
import type { Simulation } from '../universe/simulation.ts';

/** Cells further apart than this share no neighbour, and so cannot affect each other. */
export const REACH = 2;

/**
 * The live cells of `now`, in groups that do not come within reach of each other for `generations`.
 * Each is sorted. On a torus, a group that lies across an edge is joined up beyond it.
 */
export function clustersOf(now: Simulation, generations: number, budget: Budget): Cell[][] {
  const { board, edges } = now.world;
  const alive = TileSet.from(now.cells(budget), budget);
  const unvisited = new TileSet();
  const future = now.fork(budget);
  for (let age = 0; age <= generations; age++) {
    future.advance(age && 1, budget);
    unvisited.addCells(
      budget.temporarily(() => future.cells(budget)),
      budget,
    );
  }
  const home = (x: number, y: number): Cell =>
    board && edges === 'wrap' ? [modulo(x, board.width), modulo(y, board.height)] : [x, y];
  const take = (x: number, y: number): boolean => {
    const isNew = unvisited.has(x, y);
    if (isNew) unvisited.remove(x, y);
    return isNew;
  };

  const clusters: Cell[][] = [];
  for (const first of listCells(alive, budget)) {
    if (!take(...first)) continue;
    const cluster: Cell[] = [];
    const frontier = [first];
    for (let cell = frontier.pop(); cell; cell = frontier.pop()) {
      const [x, y] = cell;
      budget.spend(1200);
      if (alive.has(...home(x, y))) cluster.push(cell);
      for (let dy = -REACH; dy <= REACH; dy++)
        for (let dx = -REACH; dx <= REACH; dx++) if (take(...home(x + dx, y + dy))) frontier.push([x + dx, y + dy]);
    }
    clusters.push(cluster.sort((a, b) => a[1] - b[1] || a[0] - b[0]));
  }
  return clusters;
}
