import type { Budget } from '../../base/budget.ts';

/** The rest is for what is made of the cells: a copy of them, a picture or a file. */
const SHARE_OF_FREE_MEMORY = 0.8;

/**
 * The memory that a many-state universe may keep. It is JS memory, which is given back, unlike a second wasm
 * arena's; and it outlasts a call, so it is measured at each one rather than held.
 */
export function mostBytes(budget: Budget): number {
  return budget.freeBytes * SHARE_OF_FREE_MEMORY;
}
