import type { Budget } from '../base/budget.ts';
import { centredOn, contains, moved, padded, type Rect, rect, union } from '../base/geometry.ts';
import type { Cells } from '../cells/cells.ts';
import type { Annotations, Credits, Pattern, UniverseSpec } from '../formats/pattern.ts';
import { checkWithinReach } from '../formats/reach.ts';
import { shifted } from '../formats/shift.ts';
import { LIFE, type Rule } from '../rules/rule.ts';
import { isBoard, type Topology, topologyOf } from '../topology/topology.ts';
import { boardCorner } from './board-corner.ts';

const ROOM_AROUND_SEED = 16;

/** Generation 0, with every option about the universe settled. */
export interface World extends Annotations {
  readonly cells: Cells;
  readonly rule: Rule;
  readonly topology: Topology;
  /** @deprecated Use `topology.edges`. */
  readonly edges: string;
  /** Its top-left is (0,0). Null unless both axes are bounded. */
  readonly board: Rect | null;
  readonly frame: Rect;
  /** `cols` and `rows` along an unbounded axis, where they size the window. */
  readonly cols?: number | undefined;
  readonly rows?: number | undefined;
  readonly credits: Credits;
}

/** Puts a pattern in its universe. An explicit option beats the file's. */
export function createWorld(pattern: Pattern, options: UniverseSpec, budget: Budget): World {
  const { universe: own = {} } = pattern;
  const box = pattern.cells.bounds(budget);
  const frame = pattern.frame ? union(pattern.frame, box) : (box ?? rect(0, 0, 1, 1));
  checkWithinReach(frame);
  const size = { cols: options.cols ?? own.cols, rows: options.rows ?? own.rows };
  const roomy = padded(frame, pattern.isWholeBoard ? 0 : ROOM_AROUND_SEED);
  const topology = topologyOf(options.edges ?? own.edges ?? 'infinite', size, roomy);
  const corner = boardCorner({ pattern, box, frame }, topology, size);
  const inPlace = (cells: Cells): Cells => shifted(cells, -corner.x, -corner.y, budget);
  // The size of a board that an option has done away with makes no window.
  const window = (own.edges ?? 'infinite') === 'infinite' ? size : options;
  return {
    cells: inPlace(pattern.cells),
    rule: options.rule ?? own.rule ?? LIFE,
    topology,
    edges: topology.edges,
    board: isBoard(topology) ? rect(0, 0, topology.width, topology.height) : null,
    frame: moved(frame, -corner.x, -corner.y),
    cols: topology.width === Infinity ? window.cols : undefined,
    rows: topology.height === Infinity ? window.rows : undefined,
    credits: pattern.credits ?? {},
    parts: pattern.parts?.map((part) => ({ ...part, cells: inPlace(part.cells) })),
    marks: pattern.marks && inPlace(pattern.marks),
    script: pattern.script,
  };
}

/** The window that the world dictates. `fitted` fills in an axis that is neither bounded nor given a size. */
export function windowOf({ topology, frame, cols, rows }: World, fitted: Rect): Rect {
  const sized = centredOn(frame, cols ?? 1, rows ?? 1);
  const whole = rect(0, 0, topology.width, topology.height);
  const along = (bound: number, size: number | undefined): Rect => {
    if (bound < Infinity) return whole;
    return size ? sized : fitted;
  };
  const across = along(topology.width, cols);
  const down = along(topology.height, rows);
  return rect(across.x, down.y, across.width, down.height);
}

export function hasFixedWindow({ topology, cols, rows }: World): boolean {
  return (cols ?? topology.width) < Infinity && (rows ?? topology.height) < Infinity;
}

/** The frame, if it holds every live cell shown; else the box of those cells. */
export function fittedWindow({ frame }: World, shown: Rect | null): Rect {
  return shown && !contains(frame, shown) ? shown : frame;
}
