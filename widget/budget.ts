import { Budget } from '../engine/entries/widget.ts';

const MEMORY_BYTES = 512 * 2 ** 20;

/** A page has no limit on work but patience, so most tasks are held only to a share of memory. */
export function newBudget(work = Infinity): Budget {
  return new Budget(work, MEMORY_BYTES);
}
