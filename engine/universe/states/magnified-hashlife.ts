// Many states under the two-state kernel's HashLife, which never looks inside a leaf. Each cell is magnified to several
// of the kernel's (see magnified-leaves.ts), and the kernel hands the blocks back here to be stepped.
// A rule with shuffle tables has 8 x 8 cells to a leaf, which spares the tree a level. Any other has 4 x 4.
import type { Budget } from '../../base/budget.ts';
import * as PRICES from '../../base/prices/states.ts';
import type { Cells } from '../../cells/cells.ts';
import type { TreeTransition } from '../../rules/states/transitions.ts';
import type { Arena } from '../arena.ts';
import { BLOCK_BYTES, BLOCKS } from '../kernel/layout.ts';
import type { ExternalRule } from '../kernel/loaded-rule.ts';
import { HashLifeUniverse } from '../plane/hashlife-universe.ts';
import type { HashLife } from '../switching.ts';
import { BYTE_LEAVES, type LeafFormat, NIBBLE_LEAVES } from './byte-cells.ts';
import { type BlockStepper, TreeBlock } from './decision-tree.ts';
import { evenOf, magnified, unmagnified, zipped, zoomOf } from './magnified-leaves.ts';
import { type BatchStepper, wasmNibbleBlocks, wasmTreeBlock } from './wasm-trees.ts';

/** The word of a block that has the even cells of row `y`. The odd ones are a vector further on. */
function wordInBlock(y: number): number {
  return (y & 1) * 16 + (y >> 1);
}

function ruleOnBytes(block: BlockStepper): ExternalRule {
  const zoom = zoomOf(BYTE_LEAVES);
  return {
    zoom,
    blockWork: block.leapWork + PRICES.handOverBlock,
    stepBlocks(words, end, kernelGenerations) {
      const generations = kernelGenerations >> zoom;
      const before = block.words[0];
      const after = block.words[generations & 1];
      for (let start = BLOCKS >> 2; generations && start < end >> 2; start += BLOCK_BYTES >> 2) {
        for (let y = 0; y < 8; y++) {
          const at = start + wordInBlock(y);
          before[2 * y] = zipped(words[at], words[at + 4]);
          before[2 * y + 1] = zipped(words[at] >> 16, words[at + 4] >> 16);
        }
        block.step(generations);
        for (let y = 2; y < 6; y++) {
          const at = start + wordInBlock(y);
          words[at] = evenOf(after[2 * y]) | (evenOf(after[2 * y + 1]) << 16);
          words[at + 4] = evenOf(after[2 * y] >> 8) | (evenOf(after[2 * y + 1] >> 8) << 16);
        }
      }
    },
  };
}

function ruleOnNibbles(blocks: BatchStepper): ExternalRule {
  const zoom = zoomOf(NIBBLE_LEAVES);
  return {
    zoom,
    blockWork: blocks.leapWork + PRICES.copyBlock,
    stepBlocks(words, end, kernelGenerations) {
      if (kernelGenerations) blocks.step(words.subarray(BLOCKS >> 2, end >> 2), kernelGenerations >> zoom);
    },
  };
}

export class MagnifiedHashLife implements HashLife {
  readonly #inner: HashLifeUniverse;
  readonly #states: number;
  readonly #format: LeafFormat;
  #cells: Cells | undefined;

  constructor(arena: Arena, cells: Cells, tree: TreeTransition, states: number, budget: Budget) {
    const nibbleBlocks = wasmNibbleBlocks(tree, states, budget);
    const rule = nibbleBlocks
      ? ruleOnNibbles(nibbleBlocks)
      : ruleOnBytes(wasmTreeBlock(tree, states, budget) ?? new TreeBlock(tree));
    this.#format = nibbleBlocks ? NIBBLE_LEAVES : BYTE_LEAVES;
    const start = budget.temporarily(() => magnified(cells, this.#format, budget));
    this.#inner = new HashLifeUniverse(arena, start, rule);
    this.#states = states;
  }

  get age(): number {
    return this.#inner.age;
  }

  get span(): number {
    return this.#inner.span;
  }

  cells(budget: Budget): Cells {
    this.#cells ??= unmagnified(this.#inner.cells(budget), this.#format, this.#states, budget);
    return this.#cells;
  }

  step(mostGenerations: number, budget: Budget, mostWork: number): void {
    const { age } = this;
    this.#inner.step(mostGenerations, budget, mostWork);
    if (this.age > age) this.#cells = undefined;
  }
}
