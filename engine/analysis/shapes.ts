// Small patterns as sorted lists of cells, and their canonical names.
import type { Budget } from '../base/budget.ts';
import { type Point, type Rect, rect } from '../base/geometry.ts';
import type { Cell } from '../cells/listing.ts';
import { TileSet } from '../cells/tile-set.ts';
import { writeStrips } from '../formats/apgcode.ts';

/** A pattern that repeats: its cells in each generation of one period, and how far that period moves it. */
export interface Cycle {
  readonly phases: readonly (readonly Cell[])[];
  readonly displacement: Point;
}

const WIDEST_CODED = 512;

export function tilesOf(cells: readonly Cell[], budget: Budget): TileSet {
  budget.spend(cells.length * 30 + 500);
  const tiles = new TileSet();
  for (const [x, y] of cells) tiles.addWord(x, y, 1, budget);
  return tiles;
}

export function boxOf(cells: readonly Cell[]): Rect {
  let [left, top, right, bottom] = [Infinity, Infinity, -Infinity, -Infinity];
  for (const [x, y] of cells) {
    left = Math.min(left, x);
    top = Math.min(top, y);
    right = Math.max(right, x);
    bottom = Math.max(bottom, y);
  }
  return rect(left, top, right - left + 1, bottom - top + 1);
}

export function shifted(cells: readonly Cell[], dx: number, dy: number): Cell[] {
  return cells.map(([x, y]) => [x + dx, y + dy]);
}

export function isMoving({ displacement }: Cycle): boolean {
  return displacement.x !== 0 || displacement.y !== 0;
}

/** The shortest, then alphabetically first, spelling over all phases, turns and reflections. Null if too wide. */
export function canonicalStrips(phases: Cycle['phases'], budget: Budget): string | null {
  let best: string | null = null;
  for (const cells of phases) {
    const { x: left, y: top, width, height } = boxOf(cells);
    if (Math.max(width, height) > WIDEST_CODED) return null;
    budget.spend(cells.length * 1000 + (width + height) * 200 + 5000);
    for (let turn = 0; turn < 8; turn++) {
      const code = writeStrips(
        cells.map(([x, y]): Cell => {
          const across = turn & 1 ? width - 1 - (x - left) : x - left;
          const down = turn & 2 ? height - 1 - (y - top) : y - top;
          return turn & 4 ? [down, across] : [across, down];
        }),
      );
      if (best === null || code.length < best.length || (code.length === best.length && code < best)) best = code;
    }
  }
  return best;
}

/** Catagolue's name for it. One too wide to spell out is named by its kind alone, as `ov_p30`. */
export function apgcodeOf(cycle: Cycle, budget: Budget): string {
  const period = cycle.phases.length;
  const kind = isMoving(cycle) ? `q${period}` : period > 1 ? `p${period}` : `s${cycle.phases[0].length}`;
  const strips = canonicalStrips(cycle.phases, budget);
  return strips === null ? `ov_${kind}` : `x${kind}_${strips}`;
}
