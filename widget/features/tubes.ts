// A cylinder or a strip has edges along one axis alone. It comes with the steppers that can run one.
import { type Rect, rect, windowOf } from '../../engine/entries/widget.ts';
import type { Board } from '../board.ts';

/** In cells. Far beyond any board's edge, and a power of two, so that squares of many cells stay put. */
const REACH = 2 ** 40;

/** Keeps the whole of the bounded axis in sight, and draws nothing beyond it. */
export function showTubes(board: Board): void {
  const cutToEdges = (box: Rect): Rect | undefined => {
    const world = board.player?.world;
    return world?.topology.suffix ? windowOf({ ...world, cols: undefined, rows: undefined }, box) : undefined;
  };
  const start = (middle: number): number => (Math.round(middle / REACH) - 1) * REACH;
  board.camera.wideners.add((box) => cutToEdges(box) ?? box);
  board.camera.edgesAround = ({ x, y }) => cutToEdges(rect(start(x), start(y), 2 * REACH, 2 * REACH));
}
