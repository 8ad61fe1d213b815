// Many states under the two-state kernel's HashLife, which never looks inside a leaf. Each cell is magnified to 4 x 4
// of the kernel's, of which eight hold its state, and the kernel hands the blocks back here to be stepped.
import type { Budget } from '../../base/budget.ts';
import * as PRICES from '../../base/prices/states.ts';
import type { Cells } from '../../cells/cells.ts';
import { LEAF_WORDS, type Quadtree } from '../../cells/quadtree.ts';
import { TreeBuilder } from '../../cells/tree-builder.ts';
import type { TreeTransition } from '../../rules/states/transitions.ts';
import type { Arena } from '../arena.ts';
import { HashLifeUniverse } from '../hashlife-universe.ts';
import { BLOCK_BYTES, BLOCKS } from '../kernel/layout.ts';
import type { GuestRule } from '../loaded-rule.ts';
import { bytesOf } from './block-kernel.ts';
import type { LeapingUniverse } from './plane-universe.ts';
import { STATE_LEAF_LEVEL, StateNodes } from './state-nodes.ts';
import { copyRoot, loadCells, type NodeMaker, type NodeReader, saveCells } from './state-trees.ts';
import { BLOCK_SIDE, TreeBlock } from './tree-block.ts';

const ZOOM = 2;
const LEAF_SIDE = 2 ** STATE_LEAF_LEVEL;

/**
 * Which byte of a leaf or block holds each cell, in reading order. Both keep every eighth row together. Two cells
 * side by side share a column of bytes, in two rows.
 */
function placesIn(side: number): Uint8Array {
  const rowBytes = side / 2;
  return Uint8Array.from({ length: side * side }, (_, cell) => {
    const x = cell % side;
    const row = (Math.floor(cell / side) << ZOOM) + (x & 1);
    return ((row & 7) * rowBytes + (row >> 3)) * rowBytes + (x >> 1);
  });
}

const LEAF_PLACES = placesIn(LEAF_SIDE);
const BLOCK_PLACES = placesIn(BLOCK_SIDE);

function guestRuleOf(tree: TreeTransition): GuestRule {
  const block = new TreeBlock(tree);
  let memory: Uint8Array = new Uint8Array(0);
  return {
    zoom: ZOOM,
    blockWork: block.leapWork + PRICES.handOverBlock,
    stepBlocks(words, end, kernelGenerations) {
      if (!memory.length) memory = new Uint8Array(words.buffer);
      const generations = kernelGenerations >> ZOOM;
      const before = block.bytes[0];
      const after = block.bytes[generations % 2];
      for (let start = BLOCKS; generations && start < end; start += BLOCK_BYTES) {
        for (let cell = 0; cell < before.length; cell++) before[cell] = memory[start + BLOCK_PLACES[cell]];
        block.step(generations);
        for (let cell = 2 * BLOCK_SIDE; cell < 6 * BLOCK_SIDE; cell++) memory[start + BLOCK_PLACES[cell]] = after[cell];
      }
    },
  };
}

function makerOf(builder: TreeBuilder): NodeMaker {
  const leaf = new Int32Array(LEAF_WORDS);
  const bytes = bytesOf(leaf);
  return {
    make(level, part) {
      if (level > STATE_LEAF_LEVEL) return builder.branch(part(0), part(1), part(2), part(3));
      for (let cell = 0; cell < LEAF_PLACES.length; cell++)
        bytes[LEAF_PLACES[cell]] = part(cell >> STATE_LEAF_LEVEL) >>> (8 * (cell % LEAF_SIDE));
      return builder.leaf(leaf, 0);
    },
  };
}

function readerOf({ words }: Quadtree): NodeReader {
  const bytes = bytesOf(words);
  return {
    child: (branch, quadrant) => words[branch + quadrant],
    leafRow(leaf, row) {
      let cells = 0;
      for (let x = 0; x < LEAF_SIDE; x++) cells |= bytes[4 * leaf + LEAF_PLACES[row * LEAF_SIDE + x]] << (8 * x);
      return cells;
    },
  };
}

function magnified(cells: Cells, budget: Budget): Quadtree {
  const nodes = new StateNodes();
  const builder = new TreeBuilder(budget);
  const { node, level } = copyRoot(loadCells(cells, nodes, budget), nodes, makerOf(builder), budget);
  return builder.finish(node, level + ZOOM);
}

export class MagnifiedUniverse implements LeapingUniverse {
  readonly #inner: HashLifeUniverse;
  readonly #states: number;
  #cells: Cells | undefined;

  constructor(arena: Arena, cells: Cells, tree: TreeTransition, states: number, budget: Budget) {
    const start = budget.temporarily(() => magnified(cells, budget));
    this.#inner = new HashLifeUniverse(arena, start, guestRuleOf(tree));
    this.#states = states;
  }

  get age(): number {
    return this.#inner.age;
  }

  get span(): number {
    return this.#inner.span;
  }

  cells(budget: Budget): Cells {
    if (this.#cells) return this.#cells;
    const tree = this.#inner.cells(budget);
    this.#cells = saveCells({ node: tree.root, level: tree.level - ZOOM }, readerOf(tree), this.#states, budget);
    return this.#cells;
  }

  step(mostGenerations: number, budget: Budget, mostWork: number): void {
    const { age } = this;
    this.#inner.step(mostGenerations, budget, mostWork);
    if (this.age > age) this.#cells = undefined;
  }
}
