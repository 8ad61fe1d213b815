// Decision trees in wasm: by shuffles if the tree is small (assembly/shuffles.ts), or a cell at a time (assembly/tree.ts).
import type { Budget } from '../../base/budget.ts';
import * as PRICES from '../../base/prices/states.ts';
import type { TreeTransition } from '../../rules/states/transitions.ts';
import { type BlockShape, byteViewOf, type StartKernel } from './block-kernel.ts';
import { BLOCK_SIDE, type BlockStepper, CELLS_PER_LEAP } from './decision-tree.ts';
import {
  BATCH,
  BLOCK,
  NIBBLE_BLOCK_SIDE,
  TREE,
  TREE_BYTES,
  TREE_DEPTH,
  TREE_DISTANCES,
  TREE_NODES,
  TREE_ROOT,
} from './layout.ts';
import { shuffleTablesOf } from './shuffle-tables.ts';
import { kernelIn, loadImage, type RuleImage, sharedKernel } from './wasm-module.ts';

/** The rows that a block of nibbles steps in the four generations of a leap. */
const ROWS_PER_LEAP = 14 + 12 + 10 + 8;

/**
 * The tree with addresses for entries, for cells whose rows are `pitch` apart; or null if it is too big.
 * Each answer becomes a node whose entries all lead to itself, with its state in the word before.
 */
function imageOf(
  { entries, root, offsets }: TreeTransition,
  states: number,
  pitch: number,
  budget: Budget,
): RuleImage | null {
  const firstAnswer = TREE_NODES / 4 + entries.length;
  const length = firstAnswer + states * (states + 1);
  if (4 * length > TREE_BYTES) return null;
  budget.spend(length * PRICES.layOutEntry);
  const indexOf = (entry: number): number =>
    entry < 0 ? firstAnswer + ~entry * (states + 1) + 1 : TREE_NODES / 4 + entry;
  const addressOf = (entry: number): number => TREE + 4 * indexOf(entry);
  const words = new Int32Array(length);
  words[TREE_ROOT / 4] = addressOf(root);
  words[TREE_DEPTH / 4] = offsets.length;
  words.set(
    offsets.map(([dx, dy]) => dy * pitch + dx),
    TREE_DISTANCES / 4,
  );
  words.set(entries.map(addressOf), TREE_NODES / 4);
  for (let state = 0; state < states; state++) {
    const node = indexOf(~state);
    words.fill(addressOf(~state), node, node + states)[node - 1] = state;
  }
  return { bytes: byteViewOf(words), at: TREE };
}

function cellWorkOf({ offsets }: TreeTransition): number {
  return offsets.length * PRICES.fastTreeDecision;
}

export function wasmTreeKernel(
  tree: TreeTransition,
  states: number,
  shape: BlockShape,
  budget: Budget,
): StartKernel | null {
  const wasm = sharedKernel();
  if (!wasm) return null;
  const tables = shuffleTablesOf(tree, states, shape.pitch, budget);
  if (tables)
    return kernelIn(wasm, shape, tables, (top, bottom) => {
      wasm.stepShuffled(top, bottom);
      return (bottom - top) * shape.side * tables.cellWork;
    });
  const image = imageOf(tree, states, shape.pitch, budget);
  if (!image) return null;
  return kernelIn(wasm, shape, image, (top, bottom) => {
    wasm.stepTree(top, bottom);
    return (bottom - top) * shape.side * cellWorkOf(tree);
  });
}

export function wasmTreeBlock(tree: TreeTransition, states: number, budget: Budget): BlockStepper | null {
  const wasm = sharedKernel();
  const image = wasm && imageOf(tree, states, BLOCK_SIDE, budget);
  if (!wasm || !image) return null;
  const area = BLOCK_SIDE * BLOCK_SIDE;
  return {
    words: [0, area].map((offset) => new Int32Array(wasm.memory.buffer, BLOCK + offset, area / 4)),
    leapWork: Math.ceil(CELLS_PER_LEAP * cellWorkOf(tree)),
    step(generations) {
      loadImage(wasm, image);
      wasm.stepTreeBlock(generations);
    },
  };
}

/** Steps many of HashLife's blocks in one call. */
export interface BatchStepper {
  /** The work of one block's leap. */
  readonly leapWork: number;
  /** Steps the middle of each block in place, by up to four generations. */
  step(blocks: Int32Array, generations: number): void;
}

/** Steps blocks that have a nibble for each cell. Null unless the rule has shuffle tables. */
export function wasmNibbleBlocks(tree: TreeTransition, states: number, budget: Budget): BatchStepper | null {
  const wasm = sharedKernel();
  const tables = wasm && shuffleTablesOf(tree, states, NIBBLE_BLOCK_SIDE, budget);
  if (!wasm || !tables) return null;
  const batch = new Int32Array(wasm.memory.buffer, BATCH);
  return {
    leapWork: Math.ceil(ROWS_PER_LEAP * NIBBLE_BLOCK_SIDE * tables.cellWork),
    step(blocks, generations) {
      loadImage(wasm, tables);
      batch.set(blocks);
      wasm.stepNibbleBlocks(blocks.byteLength, generations);
      blocks.set(batch.subarray(0, blocks.length));
    },
  };
}
