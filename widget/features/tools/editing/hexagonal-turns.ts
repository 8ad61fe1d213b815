// A hexagonal rule's cells are squares, drawn with each row half a cell to the left of the one above. Turning the
// squares would break a pattern, so these turn and flip the hexagons.
import { type Cells, listCells, mapPlanes, type Point, TileSet } from '../../../../engine/entries/editor.ts';
import { editBudget } from './cell-edits.ts';

const MOVES = {
  /** By a sixth of a circle. */
  clockwise: ({ x, y }: Point): Point => ({ x: x - y, y: x }),
  'flip-x': ({ x, y }: Point): Point => ({ x: y - x, y }),
  'flip-y': ({ x, y }: Point): Point => ({ x: x - y, y: 0 - y }),
};

/** What the editor's three buttons do, on any lattice. */
export type Move = keyof typeof MOVES;

export function turnedHexagons(cells: Cells, move: Move): Cells {
  const budget = editBudget();
  return mapPlanes(cells, (plane) => {
    const result = new TileSet();
    for (const [x, y] of listCells(plane, budget)) {
      const to = MOVES[move]({ x, y });
      result.addWord(to.x, to.y, 1, budget);
    }
    return result;
  });
}
