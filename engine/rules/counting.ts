// Transitions that count neighbours, by the same bit-sliced adders as the wasm kernels: a bit position is a cell,
// and a count is spread over several words, one for each binary digit. A name ending in 1 is a ones digit, in 2 a twos.
import * as PRICES from '../base/prices/universe.ts';
import { countBits } from '../cells/bits.ts';
import { type Counts, MIDDLE, type Transition } from './transition.ts';

export const LIFE_COUNTS: Counts = { birth: 0b1000, survival: 0b1100 };

export function areLifeCounts(counts: Counts | undefined): boolean {
  return counts?.birth === LIFE_COUNTS.birth && counts.survival === LIFE_COUNTS.survival;
}

function nextWord(counts: Counts, cells: number, ones: number, twos: number, fours: number, eights: number): number {
  let next = 0;
  for (let count = 0; count <= 8; count++) {
    const wanted = ((counts.birth >> count) & 1 ? ~cells : 0) | ((counts.survival >> count) & 1 ? cells : 0);
    const lowDigits = (count & 1 ? ones : ~ones) & (count & 2 ? twos : ~twos);
    next |= wanted & lowDigits & (count & 4 ? fours : ~fours) & (count & 8 ? eights : ~eights);
  }
  return next;
}

function stepColumn(counts: Counts, rows: Int32Array, sides: Int32Array, height: number): void {
  const isLife = areLifeCounts(counts);
  // Sums along a row: of three cells in the row above and in the row being stepped, and of the two beside each cell.
  let above1 = 0;
  let above2 = 0;
  let own1 = 0;
  let own2 = 0;
  let beside1 = 0;
  let beside2 = 0;
  let cells = 0;
  for (let row = 0; row < height + 2; row++) {
    const lower = rows[row];
    const west = (lower << 1) | (sides[row] & 1);
    const east = (lower >>> 1) | (sides[row] & (1 << 31));
    const below1 = west ^ east ^ lower;
    const below2 = (west & east) | ((west ^ east) & lower);
    if (row >= 2) {
      const ones = above1 ^ below1 ^ beside1;
      const carry = (above1 & below1) | ((above1 ^ below1) & beside1);
      const pairs = above2 ^ below2 ^ beside2;
      const twoPairs = (above2 & below2) | ((above2 ^ below2) & beside2);
      const twos = pairs ^ carry;
      rows[row - 2] = isLife
        ? twos & ~twoPairs & (ones | cells)
        : nextWord(counts, cells, ones, twos, twoPairs ^ (pairs & carry), twoPairs & pairs & carry);
    }
    above1 = own1;
    above2 = own2;
    own1 = below1;
    own2 = below2;
    beside1 = west ^ east;
    beside2 = west & east;
    cells = lower;
  }
}

export function countingTransition(counts: Counts): Transition {
  return {
    counts,
    wordWork: areLifeCounts(counts) ? PRICES.plainLifeWord : PRICES.plainCountedWord,
    next: (patch) => ((patch & MIDDLE ? counts.survival : counts.birth) >> countBits(patch & ~MIDDLE)) & 1,
    stepColumn: (rows, sides, height) => stepColumn(counts, rows, sides, height),
  };
}
