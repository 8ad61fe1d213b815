// Takes a pattern apart: into islands of cells that touch, and in two ways into objects.
import type { Budget } from '../base/budget.ts';
import { EVERYWHERE, type Point, type Rect } from '../base/geometry.ts';
import * as PRICES from '../base/prices/analysis.ts';
import { lowBits, lowestBit } from '../cells/bits.ts';
import { StateTiles } from '../cells/states.ts';
import { TILE_SIDE, TileSet } from '../cells/tile-set.ts';
import type { World } from '../seeds/world.ts';
import type { Simulation } from '../universe/simulation.ts';
import { type ObjectCycle, type ObjectRecogniser, type PlacedObject, reachOf } from './objects.ts';
import { CELL_BYTES, SHAPE_BYTES, Shape } from './shapes.ts';

/** How far a cluster that is no object looks for the rest of one, in turn, as multiples of the rule's reach. */
const MERGING_DISTANCES = [1, 2, 4, 8];

/** A union-find: the numbers from 0 up, in sets that can be joined. */
class Partition {
  readonly #parents: Int32Array;

  constructor(size: number, budget: Budget) {
    budget.hold(size * Int32Array.BYTES_PER_ELEMENT);
    this.#parents = new Int32Array(size);
    for (let member = 0; member < size; member++) this.#parents[member] = member;
  }

  /** The member that stands for the set. */
  rootOf(member: number): number {
    const parents = this.#parents;
    let root = member;
    while (parents[root] !== root) {
      parents[root] = parents[parents[root]];
      root = parents[root];
    }
    return root;
  }

  join(a: number, b: number): void {
    this.#parents[this.rootOf(a)] = this.rootOf(b);
  }

  /** `items`, one for each member, by their sets. */
  split<Item>(items: readonly Item[]): Item[][] {
    const sets = new Map<number, Item[]>();
    for (let member = 0; member < items.length; member++) {
      const root = this.rootOf(member);
      const set = sets.get(root);
      if (set) set.push(items[member]);
      else sets.set(root, [items[member]]);
    }
    return [...sets.values()];
  }
}

/** Visits the indexes of each cell of `a` and each of `b` that are at most `range` apart. */
function forEachNearPair(
  a: Shape,
  b: Shape,
  range: number,
  budget: Budget,
  visit: (inA: number, inB: number) => void,
): void {
  const { xs, ys, size } = b;
  for (let dy = -range; dy <= range; dy++) {
    budget.spend((a.size * range + b.size) * PRICES.joinRow);
    // Both are sorted, so the first candidate only ever moves on.
    let first = 0;
    for (let inA = 0; inA < a.size; inA++) {
      const x = a.xs[inA];
      const y = a.ys[inA] + dy;
      while (first < size && (ys[first] < y || (ys[first] === y && xs[first] < x - range))) first++;
      for (let inB = first; inB < size && ys[inB] === y && xs[inB] <= x + range; inB++) visit(inA, inB);
    }
  }
}

/** The parts of `shape` whose cells are joined by steps of at most `range`. */
function islandsOf(shape: Shape, range: number, budget: Budget): Shape[] {
  const partition = new Partition(shape.size, budget);
  forEachNearPair(shape, shape, range, budget, (a, b) => partition.join(a, b));
  budget.hold(shape.size * 2 * CELL_BYTES);
  return partition.split([...shape.xs.keys()]).map((indexes) => {
    budget.hold(SHAPE_BYTES);
    return shape.pick(indexes);
  });
}

/** For each phase, a number for each of its cells. Cells that touch within a generation, or across one, share it. */
export function islandsThroughTime({ phases, displacement }: ObjectCycle, range: number, budget: Budget): number[][] {
  const firsts = [0];
  for (const { size } of phases) firsts.push(firsts[firsts.length - 1] + size);
  const partition = new Partition(firsts[phases.length], budget);
  for (const [age, phase] of phases.entries()) {
    const nextAge = (age + 1) % phases.length;
    const next = nextAge ? phases[nextAge] : phases[0].moved(displacement, budget);
    forEachNearPair(phase, phase, range, budget, (a, b) => partition.join(firsts[age] + a, firsts[age] + b));
    forEachNearPair(phase, next, range, budget, (a, b) => partition.join(firsts[age] + a, firsts[nextAge] + b));
  }
  return phases.map(({ xs }, age) => {
    budget.hold(SHAPE_BYTES + xs.length * Int32Array.BYTES_PER_ELEMENT);
    return xs.map((_, at) => partition.rootOf(firsts[age] + at));
  });
}

/** Adds to `envelope` the cells that live in each of the next `generations`, and steps `simulation` through them. */
export function sweep(simulation: Simulation, generations: number, envelope: TileSet, budget: Budget): void {
  for (let age = 0; age < generations; age++) {
    budget.spend(PRICES.look);
    const cells = budget.temporarily(() => simulation.advance(1, budget).cells(budget));
    envelope.addCells(cells, budget);
  }
}

/** Whether all within `reach` of `position` is on an axis of the board that has this `length`. */
function isInside(position: number, reach: number, length: number): boolean {
  return length === Infinity || (position >= reach && position + reach < length);
}

/**
 * Takes out of `envelope` all that a chain of cells, each within reach of the last, joins to `first`, and returns
 * the live ones. A cluster that lies across a joined edge is put together beyond it.
 */
function takeCluster(first: Point, envelope: TileSet, alive: StateTiles, world: World, budget: Budget): Shape {
  const reach = reachOf(world.rule);
  const side = 2 * reach + 1;
  const { width, height } = world.topology;
  const cluster = new Shape();
  /** The x and then the y of each cell whose neighbours are still to be taken. */
  const frontier: number[] = [];
  const take = (x: number, y: number, homeX: number, homeY: number): void => {
    budget.spend(PRICES.takeCell);
    envelope.remove(homeX, homeY);
    // For the frontier, and for the cluster before and after it is sorted.
    budget.hold(4 * CELL_BYTES);
    frontier.push(x, y);
    const state = alive.get(homeX, homeY);
    if (state) cluster.add(x, y, state);
  };
  const takeRow = (left: number, y: number): void => {
    for (let rest = envelope.wordAt(left, y, side) & lowBits(side); rest; rest &= rest - 1) {
      const x = left + lowestBit(rest);
      take(x, y, x, y);
    }
  };
  const takeRowAcrossEdges = (left: number, y: number): void => {
    for (let x = left; x < left + side; x++) {
      const home = world.topology.home(x, y);
      if (home && envelope.has(home.x, home.y)) take(x, y, home.x, home.y);
    }
  };
  budget.spend(PRICES.takeCluster);
  take(first.x, first.y, first.x, first.y);
  while (frontier.length) {
    const y = frontier.pop() as number;
    const x = frontier.pop() as number;
    const isByRows = side <= TILE_SIDE && isInside(x, reach, width) && isInside(y, reach, height);
    budget.spend((isByRows ? side : side ** 2) * PRICES.findCell);
    for (let dy = -reach; dy <= reach; dy++)
      if (isByRows) takeRow(x - reach, y + dy);
      else takeRowAcrossEdges(x - reach, y + dy);
  }
  return cluster.sorted(budget);
}

/** Takes each cluster of `envelope` in turn, until `visit` returns false. */
function forEachCluster(
  alive: StateTiles,
  envelope: TileSet,
  world: World,
  budget: Budget,
  visit: (cluster: Shape) => boolean,
): boolean {
  let goesOn = true;
  alive.scanWords(EVERYWHERE, budget, (left, y, word) => {
    for (let rest = word; rest && goesOn; rest &= rest - 1) {
      const x = left + lowestBit(rest);
      if (envelope.has(x, y))
        goesOn = visit(budget.temporarily(() => takeCluster({ x, y }, envelope, alive, world, budget)));
    }
  });
  return goesOn;
}

/** The groups of cells that are out of each other's reach at this generation. */
export function clearGroupsOf(now: Simulation, budget: Budget): Shape[] {
  const alive = StateTiles.from(now.cells(budget), budget);
  const groups: Shape[] = [];
  forEachCluster(alive, TileSet.from(alive, budget), now.world, budget, (group) => {
    budget.hold(group.bytes);
    groups.push(group);
    return true;
  });
  return groups;
}

/**
 * The objects of `now`, if the clusters of its cells that stay out of each other's reach for `generations` all repeat
 * when alone. Clusters are also joined by the cells of `past`, which ties a dying spark to the ship that made it.
 */
export function separateObjects(
  now: Simulation,
  generations: number,
  recogniser: ObjectRecogniser,
  budget: Budget,
  past = new TileSet(),
): PlacedObject[] | null {
  const alive = StateTiles.from(now.cells(budget), budget);
  const envelope = past;
  envelope.addCells(alive, budget);
  sweep(now.fork(budget), generations, envelope, budget);
  const objects: PlacedObject[] = [];
  const isAllObjects = forEachCluster(alive, envelope, now.world, budget, (cluster) => {
    const object = recogniser.recognise(cluster);
    if (object) objects.push(object);
    return object !== null;
  });
  return isAllObjects ? objects : null;
}

/** Some cells, and the object that they are if they repeat when alone. */
export interface Cluster {
  readonly shape: Shape;
  readonly box: Rect;
  readonly object: PlacedObject | null;
  /** The clusters that it was merged from, if any. */
  readonly members: readonly Cluster[];
}

/** Undoes the merges that came to nothing. */
function unmerged(cluster: Cluster): Cluster[] {
  return cluster.object || !cluster.members.length ? [cluster] : cluster.members.flatMap(unmerged);
}

/**
 * Takes `shape` apart as finely as it can, by how its pieces behave alone. That is only a guess, since the objects
 * may well touch each other; but it can part the blinkers of a puffer's trail, which are all within reach.
 */
export function guessObjects(shape: Shape, recogniser: ObjectRecogniser, budget: Budget): Cluster[] {
  return mergeIntoObjects(islandsOf(shape, recogniser.rule.range, budget), recogniser, budget);
}

/** Joins each cluster that is no object to those whose boxes are within `distance` of its own. */
function joinNear(clusters: readonly Cluster[], distance: number, budget: Budget): Partition {
  const partition = new Partition(clusters.length, budget);
  budget.spend(clusters.length * PRICES.sortCluster);
  const order = clusters.map((_, index) => index).sort((a, b) => clusters[a].box.y - clusters[b].box.y);
  for (let upper = 0; upper < order.length; upper++) {
    const { box, object } = clusters[order[upper]];
    let lower = upper + 1;
    for (; lower < order.length; lower++) {
      const other = clusters[order[lower]];
      if (other.box.y >= box.y + box.height + distance) break;
      const isNear = other.box.x < box.x + box.width + distance && box.x < other.box.x + other.box.width + distance;
      if (isNear && !(object && other.object)) partition.join(order[upper], order[lower]);
    }
    budget.spend((lower - upper) * PRICES.compareBoxes);
  }
  return partition;
}

/** Joins each of `pieces` that is no object to those around it, further and further out, if that makes it one. */
export function mergeIntoObjects(pieces: readonly Shape[], recogniser: ObjectRecogniser, budget: Budget): Cluster[] {
  const clusterOf = (cells: Shape, members: readonly Cluster[]): Cluster => ({
    shape: cells,
    box: cells.box,
    object: recogniser.recognise(cells),
    members,
  });
  let clusters = pieces.map((piece) => clusterOf(piece, []));
  for (const multiple of MERGING_DISTANCES) {
    if (clusters.every(({ object }) => object)) break;
    const partition = joinNear(clusters, multiple * reachOf(recogniser.rule), budget);
    clusters = partition.split(clusters).map((members) => {
      const shapes = members.map((member) => member.shape);
      return members.length === 1 ? members[0] : clusterOf(Shape.union(shapes, budget), members);
    });
  }
  return clusters.flatMap(unmerged);
}
