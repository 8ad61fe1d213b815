// Formulas for questions that a patch's middle cell and its count of live cells are enough to answer.
import { ALL_PATCHES } from '../../rules/patches.ts';
import { COUNT_DIGITS, TOTAL_TWOS } from './features.ts';
import { and, andNot, evaluate, type Formula, xor } from './formula.ts';
import { FormulaSearch, type Found } from './search.ts';

const INPUTS = [...COUNT_DIGITS, TOTAL_TWOS];
const LONGEST_SIDE = 2;

/** Searches among the patches where `digit` is 0, and among those where it is 1. */
interface Split {
  readonly digit: Formula;
  readonly clear: FormulaSearch;
  readonly set: FormulaSearch;
}

/** `base`, flipped where `where` holds and `correction` says so. */
export function corrected(base: Formula, where: Formula, correction: Found): Formula {
  return xor(base, (correction.isOpposite ? andNot : and)(where, correction.formula));
}

export class CountingFormulas {
  readonly #whole: FormulaSearch;
  readonly #splits: readonly Split[];

  constructor() {
    const digitsOf = (patch: number): number =>
      COUNT_DIGITS.reduce<number>((digits, digit) => 2 * digits + evaluate(digit, patch), 0);
    const samples = [...new Map(ALL_PATCHES.map((patch) => [digitsOf(patch), patch])).values()];
    const among = (holds: (patch: number) => unknown): FormulaSearch =>
      new FormulaSearch(INPUTS, samples.filter(holds), LONGEST_SIDE);
    this.#whole = among(() => true);
    this.#splits = INPUTS.map((digit) => ({
      digit,
      clear: among((patch) => !evaluate(digit, patch)),
      set: among((patch) => evaluate(digit, patch)),
    }));
  }

  /** If no short formula does it all, one is found for half of the patches, and corrected for the other half. */
  find(holds: (patch: number) => boolean): Formula | undefined {
    const direct = this.#whole.shortest(holds);
    if (direct) return direct.formula;
    const isWrong = (base: Found) => (patch: number) => evaluate(base.formula, patch) !== Number(holds(patch));
    const options: { formula: Formula; gates: number }[] = [];
    for (const { digit, clear, set } of this.#splits) {
      const low = clear.shortest(holds);
      const lowFix = low && set.shortest(isWrong(low), true);
      if (lowFix) options.push({ formula: corrected(low.formula, digit, lowFix), gates: low.gates + lowFix.gates });
      const high = set.shortest(holds);
      const highFix = high && clear.shortest(isWrong(high));
      if (highFix)
        options.push({ formula: xor(high.formula, andNot(highFix.formula, digit)), gates: high.gates + highFix.gates });
    }
    return options.sort((a, b) => a.gates - b.gates)[0]?.formula;
  }
}
