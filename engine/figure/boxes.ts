import { type Rect, rect, union } from '../base/geometry.ts';

/** The smallest window of whole cells that holds `box`. */
export function wholeCellsOf({ x, y, width, height }: Rect): Rect {
  const left = Math.floor(x);
  const top = Math.floor(y);
  return rect(left, top, Math.ceil(x + width) - left, Math.ceil(y + height) - top);
}

/** The box around all of `boxes`, or null if there is none. */
export function unionOf(boxes: readonly (Rect | null)[]): Rect | null {
  return boxes.reduce((whole, box) => (box ? union(box, whole) : whole), null);
}
