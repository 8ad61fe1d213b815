// How Golly's files describe a board: a suffix on the rule, and coordinates that start from its middle.
import type { Budget } from '../base/budget.ts';
import { EVERYWHERE } from '../base/geometry.ts';
import type { Cells } from '../cells/cells.ts';
import { TileSet } from '../cells/tile-set.ts';
import { ruleText } from '../rules/rule.ts';
import type { World } from '../seeds/world.ts';

export function gollyRule({ rule, edges, board }: World): string {
  return ruleText(rule) + (board ? `:${edges === 'wrap' ? 'T' : 'P'}${board.width},${board.height}` : '');
}

export function inGollyCoordinates({ board }: World, cells: Cells, budget: Budget): Cells {
  if (!board) return cells;
  const centred = new TileSet();
  centred.addCells(cells, budget, EVERYWHERE, -(board.width >> 1), -(board.height >> 1));
  return centred;
}
