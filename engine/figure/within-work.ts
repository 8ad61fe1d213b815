import { type Budget, unlessOverBudget } from '../base/budget.ts';

/** What `task` returns, or null if it needs more than `work` or than the memory left. Its memory is taken back. */
export function withinWork<T>(work: number, budget: Budget, task: () => T): T | null {
  return unlessOverBudget(() => budget.within(Math.min(work, budget.left), () => budget.temporarily(task)));
}
