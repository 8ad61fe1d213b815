import * as PRICES from '../../base/prices/states.ts';
import type { TreeTransition } from '../../rules/states/transitions.ts';
import { bytesOf } from './block-kernel.ts';
import { TreeWalker } from './decision-tree.ts';

export const BLOCK_SIDE = 8;
/** The cells of a leap: a 6 x 6 square, then the 4 x 4 in its middle. */
export const CELLS_PER_LEAP = 52;

/** The smallest square that HashLife steps under a decision tree: 8 x 8 cells, a byte each. */
export interface BlockStepper {
  /** A generation's cells, and then the next one's, take turns in these. */
  readonly words: readonly Int32Array[];
  /** What a leap costs at most. */
  readonly leapWork: number;
  /** Steps the middle 4 x 4 of the first square up to two generations, into `generations % 2`. */
  step(generations: number): void;
}

/** In plain JS. */
export class TreeBlock implements BlockStepper {
  readonly words = [new Int32Array(BLOCK_SIDE * 2), new Int32Array(BLOCK_SIDE * 2)];
  readonly leapWork: number;
  readonly #bytes = this.words.map(bytesOf);
  readonly #walker: TreeWalker;

  constructor(tree: TreeTransition) {
    this.#walker = new TreeWalker(tree, BLOCK_SIDE);
    this.leapWork = CELLS_PER_LEAP * (PRICES.treeCell + tree.offsets.length * PRICES.treeDecision);
  }

  /** Returns the work. */
  step(generations: number): number {
    let work = 0;
    for (let done = 0; done < generations; done++) {
      const inset = 3 - generations + done;
      const side = BLOCK_SIDE - 2 * inset;
      for (let at = inset * BLOCK_SIDE + inset, row = 0; row < side; row++, at += BLOCK_SIDE)
        work += this.#walker.stepRow(this.#bytes[done], at, this.#bytes[1 - done], at, side);
    }
    return work;
  }
}
