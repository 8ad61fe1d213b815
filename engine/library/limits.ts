import { wholeNumber } from '../base/values.ts';

const MIB = 2 ** 20;
const MOST_MIB = 2048;

export interface Limits {
  readonly work: number;
  readonly memoryBytes: number;
}

/** What the `budget` and `memory` options allow each call. */
export function limitsOf(given: { readonly budget?: unknown; readonly memory?: unknown }): Limits {
  return {
    work: given.budget == null ? Infinity : wholeNumber(1, Number.MAX_SAFE_INTEGER)(given.budget, 'budget'),
    memoryBytes: (given.memory == null ? MOST_MIB : wholeNumber(1, MOST_MIB)(given.memory, 'memory')) * MIB,
  };
}
