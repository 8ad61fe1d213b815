// Turns shapes into stamps: how much of each pixel they cover.
import type { Budget } from '../../base/budget.ts';
import { type Point, type Rect, rect } from '../../base/geometry.ts';
import * as PRICES from '../../base/prices/drawing.ts';
import type { Box, Path } from '../../drawing/drawing.ts';

/** A pixel's coverage runs from 0 to this. */
export const FULL_COVERAGE = 8;

export interface Stamp {
  /** Stretches of pixels in a row that are covered alike. Each takes `SPAN_LENGTH` entries: x, y, length and coverage. */
  readonly spans: Int32Array;
  /** A box that the spans lie in. It has no height if there are none. */
  readonly box: Rect;
  /** The work of painting the stamp once. */
  readonly price: number;
}

export const SPAN_LENGTH = 4;

/** Part of a shape, which lies between the heights `top` and `bottom`. */
interface Piece {
  readonly top: number;
  readonly bottom: number;
  /** The columns that it may touch at the height `y`. */
  leftAt(y: number): number;
  rightAt(y: number): number;
  /** How far a point is outside it; negative inside it. */
  distanceTo(x: number, y: number): number;
}

function boxPiece({ x: left, y: top, size, radius, outline }: Box): Piece {
  const distanceTo = (x: number, y: number): number => {
    const dx = Math.abs(x - left - size / 2) - size / 2 + radius;
    const dy = Math.abs(y - top - size / 2) - size / 2 + radius;
    const solid = (dx > 0 && dy > 0 ? Math.sqrt(dx * dx + dy * dy) : Math.max(dx, dy)) - radius;
    return outline ? Math.max(solid, -solid - outline) : solid;
  };
  return { top, bottom: top + size, leftAt: () => left, rightAt: () => left + size, distanceTo };
}

function segmentPiece(from: Point, to: Point, radius: number): Piece {
  const dx = to.x - from.x;
  const dy = to.y - from.y;
  const lengthSquared = dx * dx + dy * dy || 1;
  const left = Math.min(from.x, to.x) - radius;
  const right = Math.max(from.x, to.x) + radius;
  // Half the width of the stroke, and of its soft edge, along a row.
  const spread = ((radius + 0.5) * Math.sqrt(lengthSquared)) / Math.abs(dy);
  const middleAt = (y: number): number => (dy ? from.x + ((y - from.y) * dx) / dy : 0);
  return {
    top: Math.min(from.y, to.y) - radius,
    bottom: Math.max(from.y, to.y) + radius,
    leftAt: (y) => Math.max(left, middleAt(y) - spread),
    rightAt: (y) => Math.min(right, middleAt(y) + spread),
    distanceTo(x, y) {
      const along = Math.max(0, Math.min(1, ((x - from.x) * dx + (y - from.y) * dy) / lengthSquared));
      return Math.sqrt((x - from.x - along * dx) ** 2 + (y - from.y - along * dy) ** 2) - radius;
    },
  };
}

function polygonPiece(points: readonly Point[]): Piece {
  const [a, b, c] = points;
  const turn = Math.sign((b.x - a.x) * (c.y - a.y) - (b.y - a.y) * (c.x - a.x));
  const edges = points.map((from, index) => {
    const to = points[(index + 1) % points.length];
    const length = Math.hypot(to.x - from.x, to.y - from.y) * turn;
    return { from, outward: { x: (to.y - from.y) / length, y: (from.x - to.x) / length } };
  });
  const left = Math.min(...points.map(({ x }) => x));
  const right = Math.max(...points.map(({ x }) => x));
  return {
    top: Math.min(...points.map(({ y }) => y)),
    bottom: Math.max(...points.map(({ y }) => y)),
    leftAt: () => left,
    rightAt: () => right,
    distanceTo(x, y) {
      let furthest = -Infinity;
      for (const { from, outward } of edges)
        furthest = Math.max(furthest, (x - from.x) * outward.x + (y - from.y) * outward.y);
      return furthest;
    },
  };
}

function piecesOf(shape: Box | Path): Piece[] {
  if (shape.kind === 'box') return [boxPiece(shape)];
  const { points, width } = shape;
  return width
    ? points.slice(1).map((to, index) => segmentPiece(points[index], to, width / 2))
    : [polygonPiece(points)];
}

/** The coverage of the row that is being made. Allocating one costs more than a small stamp does. */
let sharedRow = new Uint8Array(0);

/** The part of `shapes` inside `clip`. Coverage comes in `levels` steps: few keep the palette small, and one is no smoothing. */
export function stampOf(shapes: readonly (Box | Path)[], clip: Rect, levels: number, budget: Budget): Stamp {
  const pieces = shapes.flatMap(piecesOf);
  const top = Math.max(clip.y, Math.floor(Math.min(...pieces.map((piece) => piece.top))));
  const bottom = Math.min(clip.y + clip.height, Math.max(...pieces.map((piece) => piece.bottom)));
  budget.spend(PRICES.newShape + pieces.length * Math.max(0, bottom - top) * PRICES.run);
  if (sharedRow.length <= clip.width) sharedRow = new Uint8Array(clip.width + 1);
  const row = sharedRow.fill(0, 0, clip.width + 1);
  const spans: number[] = [];
  const step = FULL_COVERAGE / levels;
  let price = 0;
  let leftmost = clip.width;
  let rightmost = 0;
  for (let y = top; y < bottom; y++) {
    let first = clip.width;
    let end = 0;
    for (const piece of pieces) {
      if (piece.top > y + 1 || piece.bottom < y) continue;
      const left = Math.max(0, Math.floor(piece.leftAt(y + 0.5)) - clip.x);
      const right = Math.min(clip.width, Math.ceil(piece.rightAt(y + 0.5)) - clip.x);
      if (left >= right) continue;
      budget.spend((right - left) * PRICES.run);
      for (let at = left; at < right; at++) {
        const covered = Math.min(1, 0.5 - piece.distanceTo(clip.x + at + 0.5, y + 0.5));
        if (covered > 0) row[at] = Math.max(row[at], Math.floor(covered * levels + 0.5) * step);
      }
      first = Math.min(first, left);
      end = Math.max(end, right);
    }
    budget.spend(Math.max(0, end - first));
    for (let start = first, at = first + 1; at <= end; at++) {
      if (row[at] === row[start]) continue;
      if (row[start]) {
        spans.push(clip.x + start, y, at - start, row[start]);
        price += PRICES.span + (at - start) * (row[start] < FULL_COVERAGE ? PRICES.blendPixel : PRICES.paintPixel);
      }
      start = at;
    }
    row.fill(0, first, end);
    leftmost = Math.min(leftmost, first);
    rightmost = Math.max(rightmost, end);
  }
  budget.hold(spans.length * Int32Array.BYTES_PER_ELEMENT);
  const height = spans.length && spans[spans.length - SPAN_LENGTH + 1] + 1 - top;
  return { spans: new Int32Array(spans), box: rect(clip.x + leftmost, top, rightmost - leftmost, height), price };
}
