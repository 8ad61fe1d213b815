// Transitions that look each patch up in a table, for rules that no count can express.
import * as PRICES from '../base/prices/universe.ts';
import { countBits, lowestBit } from '../cells/bits.ts';
import { countingTransition } from './counting.ts';
import { ALL_PATCHES } from './patches.ts';
import { type Counts, MIDDLE, type Transition } from './transition.ts';

const HALF_WORD = 0xffff;

/** Steps 16 cells. Each row has 18 bits: those cells and one on either side. */
function nextHalf(table: Uint8Array, above: number, own: number, below: number): number {
  const columns = above | own | below;
  let next = 0;
  for (let rest = (columns | (columns >> 1) | (columns >> 2)) & HALF_WORD; rest; rest &= rest - 1) {
    const x = lowestBit(rest);
    next |= table[((above >> x) & 7) | (((own >> x) & 7) << 3) | (((below >> x) & 7) << 6)] << x;
  }
  return next;
}

function stepColumn(table: Uint8Array, rows: Int32Array, sides: Int32Array, height: number): void {
  const westHalf = (row: number): number => (rows[row] << 1) | (sides[row] & 1);
  const eastHalf = (row: number): number => (rows[row] >>> 15) | ((sides[row] >>> 31) << 17);
  for (let row = 0; row < height; row++) {
    const west = nextHalf(table, westHalf(row), westHalf(row + 1), westHalf(row + 2));
    const east = nextHalf(table, eastHalf(row), eastHalf(row + 1), eastHalf(row + 2));
    rows[row] = west | (east << 16);
  }
}

/** The counts that say all that `table` does, if any do. */
function countsOf(table: Uint8Array): Counts | null {
  const counts = { birth: 0, survival: 0 };
  for (const patch of ALL_PATCHES)
    counts[patch & MIDDLE ? 'survival' : 'birth'] |= table[patch] << countBits(patch & ~MIDDLE);
  const { next } = countingTransition(counts);
  return ALL_PATCHES.every((patch) => next(patch) === table[patch]) ? counts : null;
}

/** The fastest transition that does what `next` says. */
export function transitionOf(next: (patch: number) => number): Transition {
  const table = new Uint8Array(ALL_PATCHES.map((patch) => next(patch)));
  const counts = countsOf(table);
  if (counts) return countingTransition(counts);
  return {
    wordWork: PRICES.plainLookedUpWord,
    next: (patch) => table[patch],
    stepColumn: (rows, sides, height) => stepColumn(table, rows, sides, height),
  };
}
