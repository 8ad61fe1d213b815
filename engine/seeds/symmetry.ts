// Links depend on these exact cells for ever. Change nothing here that could move one.
import type { Budget } from '../base/budget.ts';
import { LifeError } from '../base/errors.ts';
import { rect, type Size } from '../base/geometry.ts';
import * as PRICES from '../base/prices/seeds.ts';
import { Bitmap } from '../cells/bitmap.ts';
import type { Cells } from '../cells/cells.ts';
import { TileSet } from '../cells/tile-set.ts';
import type { Symmetry } from '../formats/pattern.ts';
import { afterTurn, type Orientation, UPRIGHT } from './turns.ts';

/** Every orientation that `moves` reach, repeated and combined. */
function orientationsOf(moves: readonly Symmetry[]): Orientation[] {
  const reached = new Map([[JSON.stringify(UPRIGHT), UPRIGHT]]);
  // A Map's iterator goes on to what is added during the loop.
  for (const orientation of reached.values())
    for (const next of moves.map((move) => afterTurn(orientation, move))) reached.set(JSON.stringify(next), next);
  return [...reached.values()];
}

/** Each cell copies the first, by y and then x, of the cells that `moves` take it to. */
export function symmetric(soup: Cells, { width, height }: Size, moves: readonly Symmetry[], budget: Budget): Cells {
  if (moves.includes('r90') && width !== height) {
    const problem = `symmetry=r90 needs a square soup, and this one is ${width} x ${height}. Give equal cols and rows.`;
    throw new LifeError('bad-option', problem, { option: 'symmetry' });
  }
  const orientations = orientationsOf(moves);
  budget.spend(width * height * orientations.length * PRICES.symmetricCell);
  const source = Bitmap.of(soup, rect(0, 0, width, height), budget);
  const middleX = (width - 1) / 2;
  const middleY = (height - 1) / 2;
  const cells = new TileSet();
  for (let y = 0; y < height; y++) {
    for (let x = 0; x < width; x++) {
      let first = Infinity;
      for (const { right, down } of orientations) {
        const toX = middleX + (x - middleX) * right.x + (y - middleY) * down.x;
        const toY = middleY + (x - middleX) * right.y + (y - middleY) * down.y;
        first = Math.min(first, toY * width + toX);
      }
      cells.addWord(x, y, source.get(first % width, Math.floor(first / width)), budget);
    }
  }
  return cells;
}
