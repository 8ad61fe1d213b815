import type { Budget } from '../base/budget.ts';
import * as PRICES from '../base/prices/formats.ts';
import { lowBits, lowestBit } from '../cells/bits.ts';
import { States } from '../cells/states.ts';
import { WordList } from '../cells/word-list.ts';

const MOST_PLANES = 8;

/** Collects runs of states that come from left to right, a word of 32 cells at a time. */
export class StateRows {
  readonly #budget: Budget;
  readonly #occupied = new WordList();
  readonly #planes: WordList[] = [new WordList()];
  /** The word in hand, for each plane, and where it starts. */
  readonly #words = new Int32Array(MOST_PLANES);
  #left = 0;
  #y = Number.NaN;

  constructor(budget: Budget) {
    this.#budget = budget;
  }

  addRun(start: number, y: number, length: number, state: number): void {
    for (let x = start; state && x < start + length; x = this.#left + 32) {
      this.#budget.spend(PRICES.stateWord);
      if (y !== this.#y || x >= this.#left + 32) this.#startWord(x, y);
      const cells = lowBits(start + length - x) << (x - this.#left);
      for (let rest = state; rest; rest &= rest - 1) this.#words[lowestBit(rest)] |= cells;
    }
  }

  finish(): States {
    this.#startWord(0, Number.NaN);
    return new States(this.#occupied, this.#planes);
  }

  #startWord(left: number, y: number): void {
    let occupied = 0;
    for (let bit = 0; bit < MOST_PLANES; bit++) {
      if (!this.#words[bit]) continue;
      while (this.#planes.length <= bit) this.#planes.push(new WordList());
      this.#planes[bit].addWord(this.#left, this.#y, this.#words[bit], this.#budget);
      occupied |= this.#words[bit];
      this.#words[bit] = 0;
    }
    if (occupied) this.#occupied.addWord(this.#left, this.#y, occupied, this.#budget);
    this.#left = left;
    this.#y = y;
  }
}
