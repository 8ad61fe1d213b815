// Where a pattern sits between the edges of its world.
import type { Budget } from '../base/budget.ts';
import { LifeError } from '../base/errors.ts';
import { centredOn, EVERYWHERE, ORIGIN, type Point, type Rect, rect } from '../base/geometry.ts';
import { checkLimit, MAX_BOARD_SIDE } from '../base/limits.ts';
import type { Cells } from '../cells/cells.ts';
import { mapPlanes } from '../cells/states.ts';
import { TileSet } from '../cells/tile-set.ts';
import type { Pattern } from '../formats/pattern.ts';
import type { GivenSize, Topology } from '../topology/topology.ts';

interface Measured {
  readonly pattern: Pattern;
  /** The box of its live cells. */
  readonly box: Rect | null;
  readonly frame: Rect;
}

export function checkBoardSide(side: number): void {
  checkLimit(side, MAX_BOARD_SIDE, 'cells along one side of a board or soup', 'Try fewer cols and rows.');
}

function sizesEveryBound({ cols, rows }: GivenSize, { width, height, suffix }: Topology): boolean {
  // A sphere is square, so one size is enough.
  if (suffix.startsWith('S')) return Boolean(cols ?? rows);
  return Boolean((cols || width === Infinity) && (rows || height === Infinity));
}

/** Whether `length` cells from `start` lie within an axis of `side` cells. */
function lies(start: number, length: number, side: number): boolean {
  return side === Infinity || (start >= 0 && start + length <= side);
}

/** The places for the board's corner that suit the pattern, the best first. */
function candidates({ pattern, frame }: Measured, topology: Topology, size: GivenSize): Point[] {
  const { origin, universe: own = {} } = pattern;
  const around = (box: Rect): Point => centredOn(box, topology.width, topology.height);
  if (origin === 'layout' && sizesEveryBound(size, topology)) return [ORIGIN];
  if ((own.edges ?? 'infinite') === 'infinite') return [around(frame)];
  if (origin === 'centre') return [around(rect(0, 0, 1, 1))];
  if (origin === 'corner' && sizesEveryBound(own, topology)) return [ORIGIN];
  const { frame: stated } = pattern;
  if (!stated) return [around(frame)];
  // Golly starts the cells at the board's top-left if the header's size is 0, or too big for the board. On a twisted
  // or shifted board the place changes the outcome, so there that comes first.
  const isUnsized = stated.width * stated.height === 1 && frame.width * frame.height > 1;
  return isUnsized && topology.edges === topology.suffix ? [frame] : [around(frame), frame];
}

/** The point of the seed's plane that becomes (0,0). An unbounded axis keeps the seed's coordinates. */
export function boardCorner(measured: Measured, topology: Topology, size: GivenSize): Point {
  const { width, height } = topology;
  for (const side of [width, height]) if (side < Infinity) checkBoardSide(side);
  const { box } = measured;
  const fits = ({ x, y }: Point): boolean =>
    !box || (lies(box.x - x, box.width, width) && lies(box.y - y, box.height, height));
  const corner = candidates(measured, topology, size)
    .map(({ x, y }) => ({ x: width < Infinity ? x : 0, y: height < Infinity ? y : 0 }))
    .find(fits);
  if (corner) return corner;
  const board = topology.edges === topology.suffix ? `the board ${topology.suffix}` : `a ${width} x ${height} board`;
  throw new LifeError(
    'bad-pattern',
    `The pattern is ${box?.width} x ${box?.height} and doesn't fit where it sits on ${board}. Try more cols and rows, or edges=infinite.`,
  );
}

/** Leaves out what lies beyond the edges. Unlike live cells, a file's marks need not fit. */
export function withinEdges(cells: Cells, { width, height }: Topology, budget: Budget): Cells {
  if (width === Infinity && height === Infinity) return cells;
  const across = width < Infinity ? rect(0, 0, width, 0) : EVERYWHERE;
  const down = height < Infinity ? rect(0, 0, 0, height) : EVERYWHERE;
  return mapPlanes(cells, (plane) => TileSet.from(plane, budget, rect(across.x, down.y, across.width, down.height)));
}
