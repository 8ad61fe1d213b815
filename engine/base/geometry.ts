export interface Point {
  readonly x: number;
  readonly y: number;
}

export interface Size {
  readonly width: number;
  readonly height: number;
}

/** A rectangle of cells. x runs right and y runs down. */
export interface Rect extends Point, Size {}

export const ORIGIN: Point = { x: 0, y: 0 };

/** Holds every position a cell can reach. */
export const EVERYWHERE: Rect = { x: -(2 ** 52), y: -(2 ** 52), width: 2 ** 53, height: 2 ** 53 };

export function rect(x: number, y: number, width: number, height: number): Rect {
  return { x, y, width, height };
}

export function moved(box: Rect, dx: number, dy: number): Rect {
  return rect(box.x + dx, box.y + dy, box.width, box.height);
}

export function padded(box: Rect, margin: number): Rect {
  return rect(box.x - margin, box.y - margin, box.width + 2 * margin, box.height + 2 * margin);
}

/** The exact middle, which may lie inside a cell. */
export function middleOf({ x, y, width, height }: Rect): Point {
  return { x: x + width / 2, y: y + height / 2 };
}

/** A box of the given size around the middle cell of `box`. */
export function centredOn(box: Rect, width: number, height: number): Rect {
  const half = (length: number): number => Math.floor(length / 2);
  return rect(box.x + half(box.width) - half(width), box.y + half(box.height) - half(height), width, height);
}

export function union(a: Rect, b: Rect | null): Rect {
  if (!b) return a;
  const x = Math.min(a.x, b.x);
  const y = Math.min(a.y, b.y);
  return rect(x, y, Math.max(a.x + a.width, b.x + b.width) - x, Math.max(a.y + a.height, b.y + b.height) - y);
}

export function intersection(a: Rect, b: Rect): Rect | null {
  const x = Math.max(a.x, b.x);
  const y = Math.max(a.y, b.y);
  const width = Math.min(a.x + a.width, b.x + b.width) - x;
  const height = Math.min(a.y + a.height, b.y + b.height) - y;
  return width > 0 && height > 0 ? rect(x, y, width, height) : null;
}

export function contains(outer: Rect, inner: Rect): boolean {
  return (
    inner.x >= outer.x &&
    inner.y >= outer.y &&
    inner.x + inner.width <= outer.x + outer.width &&
    inner.y + inner.height <= outer.y + outer.height
  );
}

/** Whether `view` shares a cell with the square of side `side` at (left, top). */
export function touches(view: Rect, left: number, top: number, side: number): boolean {
  return left < view.x + view.width && left + side > view.x && top < view.y + view.height && top + side > view.y;
}

/** The remainder that is never negative. */
export function modulo(value: number, divisor: number): number {
  // Most values are in range already, and dividing is slow.
  return value > 0 && value < divisor ? value : ((value % divisor) + divisor) % divisor;
}

export function clamp(value: number, low: number, high: number): number {
  return Math.max(low, Math.min(high, value));
}

export function gcd(a: number, b: number): number {
  return b ? gcd(b, a % b) : a;
}

export function lcm(a: number, b: number): number {
  return (a / gcd(a, b)) * b;
}
