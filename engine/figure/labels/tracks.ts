// Where something that repeats will be if nothing touches it, and whether it is there.
import { type PlacedObject, phaseAt, placeAt } from '../../analysis/objects.ts';
import { Shape } from '../../analysis/shapes.ts';
import { type Trajectory, trajectoryAfter, trajectoryOf } from '../../analysis/trajectories.ts';
import type { Budget } from '../../base/budget.ts';
import { contains, moved, type Point, padded, type Rect, rect } from '../../base/geometry.ts';
import * as PRICES from '../../base/prices/analysis.ts';
import type { Cells } from '../../cells/cells.ts';
import { TileSet } from '../../cells/tile-set.ts';
import { isCellOf, type Topology } from '../../topology/topology.ts';

/** A large thing is still itself with this share of its cells amiss, as a gun is while a glider passes. */
const TOLERANCE = 0.08;
/** To outline a cell, three rows are added around it and it is taken out. */
const OUTLINE_LOOKUPS = 4;

/** An object, and the generation in which it is in its first phase. */
export interface Track {
  readonly object: PlacedObject;
  readonly since: number;
  /** The box that holds it in every phase, at `since`. */
  readonly trajectory: Trajectory;
}

export function trackOf(object: PlacedObject, since: number, budget: Budget): Track {
  return { object, since, trajectory: trajectoryOf(object, budget) };
}

/** The track's box, which moves by the same part of a cell in every generation. */
export function trajectoryAt({ trajectory, since }: Track, generation: number): Trajectory {
  return trajectoryAfter(trajectory, generation - since);
}

interface Outline {
  readonly box: Rect;
  /** The dead cells that touch a live one. */
  readonly rim: Shape;
}

const outlines = new WeakMap<Shape, Outline>();

function outlineOf(shape: Shape, budget: Budget): Outline {
  const known = outlines.get(shape);
  if (known) return known;
  budget.spend(shape.size * OUTLINE_LOOKUPS * PRICES.findCell);
  const around = new TileSet();
  const { xs, ys } = shape;
  for (const [at, x] of xs.entries()) for (const dy of [-1, 0, 1]) around.addWord(x - 1, ys[at] + dy, 0b111, budget);
  for (const [at, x] of xs.entries()) around.remove(x, ys[at]);
  const outline = { box: padded(shape.box, 1), rim: Shape.of(around, budget) };
  outlines.set(shape, outline);
  return outline;
}

/** Visits the cell of the board that each of `shape`'s is on, when moved by `shift`, until `visit` gives false. */
function everyHome(
  { xs, ys }: Shape,
  shift: Point,
  topology: Topology,
  visit: (home: Point | null) => boolean,
): boolean {
  for (let at = 0; at < xs.length; at++) if (!visit(topology.home(xs[at] + shift.x, ys[at] + shift.y))) return false;
  return true;
}

/** Whether all of `shape`, moved by `shift`, is alive. */
export function isAmong(shape: Shape, shift: Point, cells: Cells, topology: Topology, budget: Budget): boolean {
  const live =
    cells instanceof TileSet ? cells : cellsAround(moved(shape.box, shift.x, shift.y), cells, topology, budget);
  return everyHome(shape, shift, topology, (home) => {
    budget.spend(PRICES.findCell);
    return home !== null && live.has(home.x, home.y);
  });
}

/** The live cells that can be seen in `area`, which may lie across an edge. */
function cellsAround(area: Rect, cells: Cells, topology: Topology, budget: Budget): TileSet {
  if (cells instanceof TileSet) return cells;
  const isInside = !topology.suffix || contains(rect(0, 0, topology.width, topology.height), area);
  return TileSet.from(cells, budget, isInside ? area : undefined);
}

/** Whether the track's object is where it should be among `cells`, with nothing touching it. */
export function isIntact(track: Track, generation: number, cells: Cells, topology: Topology, budget: Budget): boolean {
  const age = generation - track.since;
  const phase = phaseAt(track.object.cycle, age);
  const place = placeAt(track.object, age);
  return budget.temporarily(() => {
    const { box, rim } = outlineOf(phase, budget);
    const live = cellsAround(moved(box, place.x, place.y), cells, topology, budget);
    let spare = Math.floor(phase.size * TOLERANCE);
    const isMostly = (shape: Shape, isAlive: boolean): boolean =>
      everyHome(shape, place, topology, (home) => {
        budget.spend(PRICES.findCell);
        return (home !== null && live.has(home.x, home.y)) === isAlive || spare-- > 0;
      });
    return isMostly(phase, true) && isMostly(rim, false);
  });
}

/** Takes the cells of the track's object out of `live`. */
export function removeFrom(live: TileSet, track: Track, generation: number, topology: Topology, budget: Budget): void {
  const age = generation - track.since;
  const phase = phaseAt(track.object.cycle, age);
  budget.spend(phase.size * PRICES.findCell);
  everyHome(phase, placeAt(track.object, age), topology, (home) => {
    if (home) live.remove(home.x, home.y);
    return true;
  });
}

/** `trajectory`, brought across joined edges until its middle is on the board. A twisted edge mirrors it. */
export function onBoard(trajectory: Trajectory, topology: Topology): Trajectory {
  if (!topology.suffix) return trajectory;
  const { box, velocity } = trajectory;
  const middle = { x: box.x + box.width / 2, y: box.y + box.height / 2 };
  const cell = { x: Math.floor(middle.x), y: Math.floor(middle.y) };
  const home = topology.home(cell.x, cell.y);
  if (!home || isCellOf(topology, cell.x, cell.y)) return trajectory;
  // Where a step of one cell leads on the board. Of the two ways to take it, at least one crosses no edge.
  const stepOf = (dx: number, dy: number): Point =>
    [1, -1]
      .map((sign) => {
        const { x, y } = topology.home(cell.x + sign * dx, cell.y + sign * dy) ?? home;
        return { x: (x - home.x) * sign, y: (y - home.y) * sign };
      })
      .find(({ x, y }) => Math.abs(x) + Math.abs(y) === 1) ?? { x: dx, y: dy };
  const [across, down] = [stepOf(1, 0), stepOf(0, 1)];
  const turned = (x: number, y: number): Point => ({ x: x * across.x + y * down.x, y: x * across.y + y * down.y });
  const offset = turned(middle.x - cell.x - 0.5, middle.y - cell.y - 0.5);
  return {
    box: moved(box, home.x + 0.5 + offset.x - middle.x, home.y + 0.5 + offset.y - middle.y),
    velocity: turned(velocity.x, velocity.y),
  };
}
