// The rectangle through which a world is seen.
import { centredOn, contains, type Rect, rect } from '../base/geometry.ts';
import type { World } from './world.ts';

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
