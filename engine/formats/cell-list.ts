// `[[1,0],[2,1]]` or `[{"x":1,"y":0}]` under an object's key, perhaps with a state for each cell.
import type { Budget } from '../base/budget.ts';
import { LifeError } from '../base/errors.ts';
import * as PRICES from '../base/prices/formats.ts';
import { quoted } from '../base/wording.ts';
import type { Cells } from '../cells/cells.ts';
import { StateTiles } from '../cells/states.ts';
import { checkPosition } from './reach.ts';
import { missingState } from './state-runs.ts';

export const CELL_LIST_EXAMPLE = 'A cell list looks like {"cells":[[1,0],[2,1]]}.';

interface ListedCell {
  readonly x?: unknown;
  readonly y?: unknown;
  readonly state?: unknown;
}

function fieldsOf(item: unknown): ListedCell {
  if (Array.isArray(item)) return item.length === 2 ? { x: item[0], y: item[1] } : {};
  const { x, y, col, row, state, alive } = Object(item) as Record<string, unknown>;
  return { x: x ?? col, y: y ?? row, state: state ?? alive };
}

function isWhole(value: unknown): value is number {
  return Number.isInteger(value);
}

/** `states` counts only under a rule that has more than two. */
export function readCellList(list: readonly unknown[], states: unknown, stateCount: number, budget: Budget): Cells {
  const listed: unknown = stateCount > 2 ? states : undefined;
  if (listed != null && !(Array.isArray(listed) && listed.length === list.length))
    throw new LifeError('bad-pattern', 'A cell list\'s "states" has one number for each of its cells.');
  budget.spend(list.length * PRICES.listedCell);
  const cells = new StateTiles();
  for (const [index, item] of list.entries()) {
    const fault = (problem: string): LifeError => new LifeError('bad-pattern', `Cell ${index + 1}${problem}`);
    const { x, y, state: given = Array.isArray(listed) ? listed[index] : 1 } = fieldsOf(item);
    if (!isWhole(x) || !isWhole(y)) throw fault(` is not a pair of whole numbers. ${CELL_LIST_EXAMPLE}`);
    checkPosition(x, y);
    const state = typeof given === 'boolean' ? Number(given) : given;
    if (!isWhole(state) || state < 0) throw fault(` has the state ${quoted(state)}, which is not a whole number.`);
    if (state >= stateCount) throw fault(`: ${missingState(state, stateCount)}`);
    if (stateCount > 2) cells.set(x, y, state, budget);
    else cells.occupied.addWord(x, y, state, budget);
  }
  return stateCount > 2 ? cells : cells.occupied;
}
