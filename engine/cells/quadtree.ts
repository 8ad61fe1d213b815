// A quadtree is one Int32Array, and a node is an offset into it. A node of level n is 2^n cells across.
//
//   branch (level 5 and up)   4 words: the north-west, north-east, south-west and south-east children
//   leaf (level 4)            8 words: word j holds row j in its low half and row j + 8 in its high half
//   0                         the empty node of every level
//
// Children may be shared, which is how a few hundred nodes hold 10^30 cells. HashLife uses the same leaves.

import type { Budget } from '../base/budget.ts';
import { type Point, type Rect, rect, touches } from '../base/geometry.ts';
import * as PRICES from '../base/prices/cells.ts';
import { bitLength, countBits, lowestBit } from './bits.ts';
import { type BlockVisitor, Cells, type Summary } from './cells.ts';

export const LEAF_LEVEL = 4;
export const LEAF_SIDE = 16;
export const LEAF_WORDS = 8;
/** Every node starts at a multiple of this. */
export const BRANCH_WORDS = 4;
/** The corner where a root's four children meet. It is where Golly puts a macrocell's, so files map one to one. */
export const TREE_CENTRE: Point = { x: 0, y: 1 };

export function leafRow(words: Int32Array, leaf: number, row: number): number {
  return (words[leaf + (row & 7)] >>> ((row & 8) * 2)) & 0xffff;
}

export function addLeafRow(words: Int32Array, leaf: number, row: number, bits: number): void {
  words[leaf + (row & 7)] |= (bits & 0xffff) << ((row & 8) * 2);
}

// What is known of each node, in `#facts`: its box, relative to its corner, and two counts.
const LEFT = 0;
const TOP = 1;
const RIGHT = 2;
const BOTTOM = 3;
const POPULATION = 4;
const LEAVES = 5;
const FACTS = 6;

const block = new Int32Array(LEAF_SIDE);

export class Quadtree extends Cells {
  override readonly isFrozen = true;
  override readonly treeBytes: number;
  readonly words: Int32Array;
  readonly root: number;
  readonly level: number;
  readonly #nodeCount: number;
  #facts: Float64Array | undefined;
  /** Where each node's facts are; 0 until it is measured. */
  #factsAt = new Int32Array(0);
  #measured = 0;

  constructor(words: Int32Array, nodeCount: number, root: number, level: number) {
    super();
    this.#nodeCount = nodeCount;
    this.treeBytes = words.byteLength;
    this.words = words;
    this.root = root;
    this.level = level;
  }

  override population(budget: Budget): bigint {
    const facts = this.#measureAll(budget);
    const exact = new Map<number, bigint>();
    const count = (node: number): bigint => {
      const rounded = facts[this.#factsAt[node >> 2] + POPULATION];
      if (rounded <= Number.MAX_SAFE_INTEGER) return BigInt(rounded);
      let total = exact.get(node);
      if (total === undefined) {
        budget.hold(PRICES.hugeCountBytes);
        budget.spend(PRICES.countHugeNode);
        total = 0n;
        for (let quadrant = 0; quadrant < 4; quadrant++) total += count(this.words[node + quadrant]);
        exact.set(node, total);
      }
      return total;
    };
    return count(this.root);
  }

  override bounds(budget: Budget): Rect | null {
    const half = 2 ** (this.level - 1);
    return this.root ? this.#box(this.root, TREE_CENTRE.x - half, TREE_CENTRE.y - half, budget) : null;
  }

  /** How many leaves would hold live cells if none were shared. */
  occupiedLeaves(budget: Budget): number {
    return this.#measureAll(budget)[this.#factsAt[this.root >> 2] + LEAVES];
  }

  scan(view: Rect, budget: Budget, visit: BlockVisitor, summary?: Summary): void {
    const descend = (node: number, side: number, left: number, top: number): void => {
      if (!node || !touches(view, left, top, side)) return;
      if (summary && side <= summary.side) {
        budget.spend(PRICES.visitBlock);
        const box = this.#box(node, left, top, budget);
        summary.visit(box, this.#measureAll(budget)[this.#factsAt[node >> 2] + POPULATION]);
      } else if (side === LEAF_SIDE) {
        budget.spend(PRICES.visitLeaf);
        for (let row = 0; row < LEAF_SIDE; row++) block[row] = leafRow(this.words, node, row);
        visit(left, top, block, 0, LEAF_SIDE);
      } else {
        budget.spend(PRICES.visitBranch);
        const half = side / 2;
        for (let quadrant = 0; quadrant < 4; quadrant++)
          descend(this.words[node + quadrant], half, left + (quadrant & 1) * half, top + (quadrant >> 1) * half);
      }
    };
    const side = 2 ** this.level;
    descend(this.root, side, TREE_CENTRE.x - side / 2, TREE_CENTRE.y - side / 2);
  }

  #box(node: number, left: number, top: number, budget: Budget): Rect {
    const facts = this.#measureAll(budget);
    const at = this.#factsAt[node >> 2];
    const x = facts[at + LEFT];
    const y = facts[at + TOP];
    return rect(left + x, top + y, facts[at + RIGHT] - x, facts[at + BOTTOM] - y);
  }

  #measureAll(budget: Budget): Float64Array {
    if (!this.#facts) {
      budget.hold(this.#nodeCount * FACTS * 8 + this.words.length);
      budget.spend(this.#nodeCount * PRICES.measureNode + PRICES.measureTree);
      this.#facts = new Float64Array((this.#nodeCount + 1) * FACTS);
      this.#factsAt = new Int32Array(this.words.length / 4);
      if (this.root) this.#measure(this.#facts, this.root, 2 ** this.level);
    }
    return this.#facts;
  }

  #measure(facts: Float64Array, node: number, side: number): number {
    if (this.#factsAt[node >> 2]) return this.#factsAt[node >> 2];
    const at = ++this.#measured * FACTS;
    this.#factsAt[node >> 2] = at;
    if (side === LEAF_SIDE) {
      this.#measureLeaf(facts, at, node);
      return at;
    }
    facts[at + LEFT] = facts[at + TOP] = side;
    for (let quadrant = 0; quadrant < 4; quadrant++) {
      const child = this.words[node + quadrant];
      if (!child) continue;
      const of = this.#measure(facts, child, side / 2);
      const dx = ((quadrant & 1) * side) / 2;
      const dy = ((quadrant >> 1) * side) / 2;
      facts[at + LEFT] = Math.min(facts[at + LEFT], facts[of + LEFT] + dx);
      facts[at + TOP] = Math.min(facts[at + TOP], facts[of + TOP] + dy);
      facts[at + RIGHT] = Math.max(facts[at + RIGHT], facts[of + RIGHT] + dx);
      facts[at + BOTTOM] = Math.max(facts[at + BOTTOM], facts[of + BOTTOM] + dy);
      facts[at + POPULATION] += facts[of + POPULATION];
      facts[at + LEAVES] += facts[of + LEAVES];
    }
    return at;
  }

  #measureLeaf(facts: Float64Array, at: number, leaf: number): void {
    let columns = 0;
    let rows = 0;
    let population = 0;
    for (let row = 0; row < LEAF_SIDE; row++) {
      const bits = leafRow(this.words, leaf, row);
      columns |= bits;
      if (bits) rows |= 1 << row;
      population += countBits(bits);
    }
    facts[at + LEFT] = lowestBit(columns);
    facts[at + TOP] = lowestBit(rows);
    facts[at + RIGHT] = bitLength(columns);
    facts[at + BOTTOM] = bitLength(rows);
    facts[at + POPULATION] = population;
    facts[at + LEAVES] = 1;
  }
}
