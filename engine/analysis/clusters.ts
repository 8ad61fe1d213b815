// Two ways to take a pattern apart into objects.
import type { Budget } from '../base/budget.ts';
import { EVERYWHERE, intersection, type Point, padded, type Rect } from '../base/geometry.ts';
import * as PRICES from '../base/prices/analysis.ts';
import { lowestBit } from '../cells/bits.ts';
import { StateTiles } from '../cells/states.ts';
import { TileSet } from '../cells/tile-set.ts';
import type { World } from '../seeds/world.ts';
import type { Simulation } from '../universe/simulation.ts';
import { islandsOf, Partition } from './islands.ts';
import type { Isolation } from './isolation.ts';
import { type Placed, reachOf } from './objects.ts';
import { CELL_BYTES, Shape } from './shapes.ts';

/** How far a restless group looks for the rest of its object, in turn, as multiples of the rule's reach. */
const MERGING_DISTANCES = [1, 2, 4, 8];

/** Adds to `envelope` the cells that live in each of the next `generations`, and steps `simulation` through them. */
export function sweep(simulation: Simulation, generations: number, envelope: TileSet, budget: Budget): void {
  for (let age = 0; age < generations; age++) {
    budget.spend(PRICES.look);
    const cells = budget.temporarily(() => simulation.advance(1, budget).cells(budget));
    envelope.addCells(cells, budget);
  }
}

/**
 * Takes out of `envelope` all that a chain of cells, each within reach of the last, joins to `first`, and returns
 * the live ones. A group that lies across a joined edge is put together beyond it.
 */
function takeCluster(first: Point, envelope: TileSet, alive: StateTiles, world: World, budget: Budget): Shape {
  const reach = reachOf(world.rule);
  const cluster = new Shape();
  const frontier: Point[] = [];
  const take = (x: number, y: number): void => {
    const home = world.topology.home(x, y);
    if (!home || !envelope.has(home.x, home.y)) return;
    envelope.remove(home.x, home.y);
    // For the frontier, and for the cluster before and after it is sorted.
    budget.hold(4 * CELL_BYTES);
    frontier.push({ x, y });
    const state = alive.get(home.x, home.y);
    if (state) cluster.add(x, y, state);
  };
  budget.spend(PRICES.takeCluster);
  take(first.x, first.y);
  for (let cell = frontier.pop(); cell; cell = frontier.pop()) {
    budget.spend((2 * reach + 1) ** 2 * PRICES.findCell);
    for (let dy = -reach; dy <= reach; dy++) for (let dx = -reach; dx <= reach; dx++) take(cell.x + dx, cell.y + dy);
  }
  return cluster.sorted(budget);
}

/**
 * The objects of `now`, if the groups of its cells that stay out of each other's reach for `generations` all repeat
 * when alone. Groups are also joined by the cells of `past`, which ties a dying spark to the ship that made it.
 */
export function separateObjects(
  now: Simulation,
  generations: number,
  isolation: Isolation,
  budget: Budget,
  past = new TileSet(),
): Placed[] | null {
  const alive = StateTiles.from(now.cells(budget), budget);
  const envelope = past;
  envelope.addCells(alive, budget);
  sweep(now.fork(budget), generations, envelope, budget);
  const objects: Placed[] = [];
  let isAllObjects = true;
  alive.scanWords(EVERYWHERE, budget, (left, y, word) => {
    for (let rest = word; rest && isAllObjects; rest &= rest - 1) {
      const x = left + lowestBit(rest);
      if (!envelope.has(x, y)) continue;
      const object = isolation.place(
        budget.temporarily(() => takeCluster({ x, y }, envelope, alive, now.world, budget)),
      );
      if (object) objects.push(object);
      else isAllObjects = false;
    }
  });
  return isAllObjects ? objects : null;
}

/** Some cells, and the object that they are if they repeat when alone. */
export interface Group {
  readonly shape: Shape;
  readonly box: Rect;
  readonly object: Placed | null;
  /** The groups that it was merged from, if any. */
  readonly members: readonly Group[];
}

/** Undoes the merges that came to nothing. */
function unmerged(group: Group): Group[] {
  return group.object || !group.members.length ? [group] : group.members.flatMap(unmerged);
}

/**
 * Takes `shape` apart as finely as it can, by how its pieces behave alone. That is only a guess, since the objects
 * may well touch each other; but it can part the blinkers of a puffer's trail, which are all within reach.
 */
export function guessObjects(shape: Shape, isolation: Isolation, budget: Budget): Group[] {
  const groupOf = (cells: Shape, members: readonly Group[]): Group => ({
    shape: cells,
    box: cells.box,
    object: isolation.place(cells),
    members,
  });
  let groups = islandsOf(shape, isolation.rule.range, budget).map((island) => groupOf(island, []));
  for (const multiple of MERGING_DISTANCES) {
    const partition = new Partition(groups.length, budget);
    for (const [index, { box, object }] of groups.entries()) {
      if (object) continue;
      budget.spend(groups.length * PRICES.compareBoxes);
      const around = padded(box, multiple * reachOf(isolation.rule));
      for (let other = 0; other < groups.length; other++)
        if (intersection(around, groups[other].box)) partition.join(index, other);
    }
    groups = partition.split(groups).map((members) => {
      const shapes = members.map((member) => member.shape);
      return members.length === 1 ? members[0] : groupOf(Shape.union(shapes, budget), members);
    });
  }
  return groups.flatMap(unmerged);
}
