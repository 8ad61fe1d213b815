// Where a new piece first appears, and keeping it in sight.
import { contains, countCells, LifeError, moved, padded, union } from '../../../../engine/entries/editor.ts';
import type { Board } from './board.ts';
import { editBudget } from './cell-edits.ts';
import type { Piece } from './piece.ts';

/** Cells left clear around it. */
const GAP = 2;
/** Places tried on each side of the middle. */
const REACH = 5;
const SPREAD = Array.from({ length: 2 * REACH + 1 }, (_, index) => (index - REACH) / (2 * REACH));
/** As shares of the view, nearest the middle first. */
const PLACES = SPREAD.flatMap((y) => SPREAD.map((x) => ({ x, y: -y }))).sort(
  (a, b) => Math.hypot(a.x, a.y) - Math.hypot(b.x, b.y),
);

/** Widens the view, if it must, to show all of `piece` too. */
export function makeRoomInView(piece: Piece, board: Board): void {
  if (contains(board.window ?? board.inView, piece.box)) return;
  const { camera } = board.bench;
  const wanted = union(board.inView, padded(piece.box, 2 * GAP));
  camera.centre = { x: wanted.x + wanted.width / 2, y: wanted.y + wanted.height / 2 };
  camera.zoom = Math.min(camera.size.width / wanted.width, camera.size.height / wanted.height);
  board.bench.draw();
}

/** `piece`, moved to the empty place nearest the middle of the view. The view widens if it is too small. */
export function introduced(piece: Piece, board: Board): Piece {
  const { shot } = board.bench.camera;
  const { extent } = board;
  const { width, height } = piece.box;
  if (width > extent.width || height > extent.height)
    throw new LifeError('bad-pattern', `The pattern is ${width} x ${height}, and doesn't fit on this board.`);
  const centred = piece.centredOn({ x: Math.floor(shot.x), y: Math.floor(shot.y) });
  const view = board.window ?? board.inView;
  const { cells } = board;
  const free = PLACES.map(({ x, y }) => ({ x: Math.round(x * view.width), y: Math.round(y * view.height) })).find(
    ({ x, y }) => {
      const box = padded(moved(centred.box, x, y), GAP);
      return contains(view, box) && !(cells && countCells(cells, box, editBudget()));
    },
  );
  const landed = (free ? centred.movedBy(free.x, free.y) : centred).keptIn(extent);
  makeRoomInView(landed, board);
  return landed;
}
