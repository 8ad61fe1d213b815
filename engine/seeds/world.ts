import type { Budget } from '../base/budget.ts';
import { LifeError } from '../base/errors.ts';
import { centredOn, contains, moved, padded, type Rect, rect, union } from '../base/geometry.ts';
import { checkLimit, MAX_BOARD_SIDE } from '../base/limits.ts';
import type { Cells } from '../cells/cells.ts';
import type { Annotations, Credits, Edges, Pattern, UniverseSpec } from '../formats/pattern.ts';
import { checkWithinReach } from '../formats/reach.ts';
import { shifted } from '../formats/shift.ts';
import { LIFE, type Rule } from '../rules/rule.ts';

const ROOM_AROUND_SEED = 16;

/** Generation 0, with every option about the universe settled. */
export interface World extends Annotations {
  readonly cells: Cells;
  readonly rule: Rule;
  readonly edges: Edges;
  /** Its top-left is (0,0). Null on the infinite plane. */
  readonly board: Rect | null;
  readonly frame: Rect;
  /** `cols` and `rows` on the infinite plane, where they size the window. */
  readonly cols?: number | undefined;
  readonly rows?: number | undefined;
  readonly credits: Credits;
}

export function checkBoardSize(cols: number, rows: number): void {
  checkLimit(
    Math.max(cols, rows),
    MAX_BOARD_SIDE,
    'cells along one side of a board or soup',
    'Try fewer cols and rows.',
  );
}

/** Puts a pattern in its universe. An explicit option beats the file's. */
export function createWorld(pattern: Pattern, options: UniverseSpec, budget: Budget): World {
  const { cells, universe: own = {}, credits = {}, parts, marks, script } = pattern;
  const box = cells.bounds(budget);
  const frame = pattern.frame ? union(pattern.frame, box) : (box ?? rect(0, 0, 1, 1));
  checkWithinReach(frame);
  const rule = options.rule ?? own.rule ?? LIFE;
  const edges = options.edges ?? own.edges ?? 'infinite';
  const hasOwnBoard = (own.edges ?? 'infinite') !== 'infinite';
  const ownSize = edges === 'infinite' && hasOwnBoard ? {} : own;
  const [cols, rows] = [options.cols ?? ownSize.cols, options.rows ?? ownSize.rows];
  if (edges === 'infinite')
    return { cells, rule, edges, board: null, frame, cols, rows, credits, parts, marks, script };

  const roomy = padded(frame, pattern.isWholeBoard ? 0 : ROOM_AROUND_SEED);
  const board = rect(0, 0, cols ?? roomy.width, rows ?? roomy.height);
  checkBoardSize(board.width, board.height);
  // The part of the seed's plane that becomes the board.
  let source = centredOn(frame, board.width, board.height);
  if (hasOwnBoard && pattern.origin === 'centre') source = centredOn(rect(0, 0, 1, 1), board.width, board.height);
  if (hasOwnBoard && pattern.origin === 'corner' && own.cols && own.rows) source = board;
  if (pattern.origin === 'layout' && cols && rows) source = board;
  if (box && !contains(source, box)) {
    const size = `The pattern is ${box.width} x ${box.height} and doesn't fit where it sits on a ${board.width} x ${board.height} board`;
    throw new LifeError('bad-pattern', `${size}. Try more cols and rows, or edges=infinite.`);
  }
  const onBoard = (layer: Cells): Cells => shifted(layer, -source.x, -source.y, budget);
  return {
    cells: onBoard(cells),
    rule,
    edges,
    board,
    frame: moved(frame, -source.x, -source.y),
    credits,
    parts: parts?.map((part) => ({ ...part, cells: onBoard(part.cells) })),
    marks: marks && onBoard(marks),
    script,
  };
}

/** The window that the world dictates, or else `fitted`. Where only `cols` or `rows` is given, it fills in the other. */
export function windowOf({ board, frame, cols, rows }: World, fitted: Rect): Rect {
  if (board) return board;
  const fixed = centredOn(frame, cols ?? 1, rows ?? 1);
  const [across, down] = [cols ? fixed : fitted, rows ? fixed : fitted];
  return rect(across.x, down.y, across.width, down.height);
}

export function hasFixedWindow({ board, cols, rows }: World): boolean {
  return Boolean(board ?? (cols && rows));
}

/** The frame, if it holds every live cell shown; else the box of those cells. */
export function fittedWindow({ frame }: World, shown: Rect | null): Rect {
  return shown && !contains(frame, shown) ? shown : frame;
}
