import type { Budget } from '../base/budget.ts';
import * as PRICES from '../base/prices/formats.ts';
import { lowBits } from '../cells/bits.ts';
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

  addCell(x: number, y: number, state: number): void {
    if (y !== this.#y || x >= this.#left + 32) this.#startWord(x, y);
    this.#paint(1 << (x - this.#left), state);
  }

  addRun(start: number, y: number, length: number, state: number): void {
    for (let x = start; state && x < start + length; x = this.#left + 32) {
      this.#budget.spend(PRICES.stateWord);
      if (y !== this.#y || x >= this.#left + 32) this.#startWord(x, y);
      this.#paint(lowBits(start + length - x) << (x - this.#left), state);
    }
  }

  finish(): States {
    this.#startWord(0, Number.NaN);
    return new States(this.#occupied, this.#planes);
  }

  /** In a soup each state is a coin toss, so this takes the same steps whichever it is. */
  #paint(cells: number, state: number): void {
    while (state >> this.#planes.length) this.#planes.push(new WordList());
    for (let bit = 0; bit < this.#planes.length; bit++) this.#words[bit] |= cells & -((state >> bit) & 1);
  }

  #startWord(left: number, y: number): void {
    this.#budget.spend(PRICES.stateWord);
    let occupied = 0;
    for (let bit = 0; bit < this.#planes.length; bit++) {
      if (!this.#words[bit]) continue;
      this.#planes[bit].addWord(this.#left, this.#y, this.#words[bit], this.#budget);
      occupied |= this.#words[bit];
      this.#words[bit] = 0;
    }
    if (occupied) this.#occupied.addWord(this.#left, this.#y, occupied, this.#budget);
    this.#left = left;
    this.#y = y;
  }
}
