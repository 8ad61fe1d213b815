import type { Budget } from '../base/budget.ts';
import { EVERYWHERE } from '../base/geometry.ts';
import * as PRICES from '../base/prices/cells.ts';
import { withRoom } from './bits.ts';
import type { Cells } from './cells.ts';
import { addLeafRow, BRANCH_WORDS, LEAF_LEVEL, LEAF_SIDE, LEAF_WORDS, Quadtree, TREE_CENTRE } from './quadtree.ts';

/** Collects the nodes of a Quadtree. Empty nodes are never stored, so any node but 0 holds a live cell. */
export class TreeBuilder {
  words: Int32Array = new Int32Array(256);
  #length = LEAF_WORDS;
  #count = 0;
  readonly #budget: Budget;

  constructor(budget: Budget) {
    this.#budget = budget;
  }

  branch(nw: number, ne: number, sw: number, se: number): number {
    if (!(nw | ne | sw | se)) return 0;
    const node = this.reserve(BRANCH_WORDS);
    this.words[node] = nw;
    this.words[node + 1] = ne;
    this.words[node + 2] = sw;
    this.words[node + 3] = se;
    return node;
  }

  /** Copies the leaf at `source[start]`. */
  leaf(source: Int32Array, start: number): number {
    let live = 0;
    for (let word = 0; word < LEAF_WORDS; word++) live |= source[start + word];
    if (!live) return 0;
    const leaf = this.reserve(LEAF_WORDS);
    for (let word = 0; word < LEAF_WORDS; word++) this.words[leaf + word] = source[start + word];
    return leaf;
  }

  /** A blank node, for the caller to fill. */
  reserve(wordCount: number): number {
    this.#budget.hold(wordCount * PRICES.treeWordBytes);
    this.#length += wordCount;
    this.#count++;
    this.words = withRoom(this.words, this.#length);
    return this.#length - wordCount;
  }

  finish(root: number, level: number): Quadtree {
    return new Quadtree(this.words.subarray(0, this.#length), this.#count, root, level);
  }
}

export function toQuadtree(cells: Cells, budget: Budget): Quadtree {
  if (cells instanceof Quadtree) return cells;
  const builder = new TreeBuilder(budget);
  const box = cells.bounds(budget);
  let level = LEAF_LEVEL + 1;
  if (!box) return builder.finish(0, level);
  const boxX = box.x - TREE_CENTRE.x;
  const boxY = box.y - TREE_CENTRE.y;
  while (2 ** (level - 1) < Math.max(-boxX, -boxY, boxX + box.width, boxY + box.height)) level++;
  const rootHalf = 2 ** (level - 1);
  const root = builder.reserve(BRANCH_WORDS);

  const leafAt = (leafX: number, leafY: number): number => {
    budget.spend(level * PRICES.descendLevel);
    let node = root;
    let x = leafX + rootHalf;
    let y = leafY + rootHalf;
    for (let half = rootHalf; half >= LEAF_SIDE; half /= 2) {
      const slot = node + (x >= half ? 1 : 0) + (y >= half ? 2 : 0);
      if (x >= half) x -= half;
      if (y >= half) y -= half;
      node = builder.words[slot] || builder.reserve(half === LEAF_SIDE ? LEAF_WORDS : BRANCH_WORDS);
      builder.words[slot] = node;
    }
    return node;
  };

  cells.scan(EVERYWHERE, budget, (left, top, rows, start, height) => {
    const x = left - TREE_CENTRE.x;
    const y = top - TREE_CENTRE.y;
    for (let column = -(x & 15); column < 32; column += LEAF_SIDE) {
      let leaf = 0;
      for (let row = 0; row < height; row++) {
        const rowInLeaf = (y + row) & 15;
        if (rowInLeaf === 0) leaf = 0;
        const bits = (column < 0 ? rows[start + row] << -column : rows[start + row] >>> column) & 0xffff;
        if (!bits) continue;
        leaf ||= leafAt(x + column, y + row - rowInLeaf);
        addLeafRow(builder.words, leaf, rowInLeaf, bits);
      }
    }
  });
  return builder.finish(root, level);
}
