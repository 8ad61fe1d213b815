// Many-state cells in the two-state kernel's leaves of 16 x 16 bits. A cell is magnified to 4 x 4 of those bits and has
// a byte of them, or to 2 x 2 and has a nibble. Either way a leaf's row of cells is four bytes. They take two of the
// kernel's rows: the first has the even bytes, and the next the odd ones. So each quarter of a leaf holds its own cells,
// which is all that the kernel relies on.

import type { Budget } from '../../base/budget.ts';
import { mixedHash } from '../../cells/bits.ts';
import type { Cells } from '../../cells/cells.ts';
import { addLeafRow, BRANCH_WORDS, LEAF_LEVEL, LEAF_WORDS, leafRow, type Quadtree } from '../../cells/quadtree.ts';
import { TreeBuilder } from '../../cells/tree-builder.ts';
import type { LeafFormat } from './byte-cells.ts';
import { loadCells, type NodeMaker, type NodeReader, saveCells } from './state-trees.ts';

const NOTE_BYTES = 40;

/** A cell is 2^zoom of the kernel's across. */
export function zoomOf(format: LeafFormat): number {
  return LEAF_LEVEL - format.level;
}

/** Four bytes, from two even and two odd ones in the low halves of these. */
export function zipped(even: number, odd: number): number {
  return (even & 0xff) | ((odd & 0xff) << 8) | ((even & 0xff00) << 8) | ((odd & 0xff00) << 16);
}

/** The first and third of four bytes. */
export function evenOf(bytes: number): number {
  return (bytes & 0xff) | ((bytes >> 8) & 0xff00);
}

/** Builds a magnified tree. Equal nodes are nearly always shared, so that a regular pattern takes little memory. */
class MagnifiedNodes implements NodeMaker {
  readonly format: LeafFormat;
  readonly builder: TreeBuilder;
  readonly #budget: Budget;
  readonly #leaf = new Int32Array(LEAF_WORDS);
  /** The last leaf or branch made with each hash. A leaf's hash is odd, and a branch's even. */
  readonly #byHash = new Map<number, number>();

  constructor(format: LeafFormat, budget: Budget) {
    this.format = format;
    this.builder = new TreeBuilder(budget);
    this.#budget = budget;
  }

  /** There is always room, since each node is paid for as it is made. */
  hasRoom(): boolean {
    return true;
  }

  make(level: number, part: (index: number) => number): number {
    if (level > this.format.level) return this.#shared([part(0), part(1), part(2), part(3)]);
    const zoom = zoomOf(this.format);
    const leaf = this.#leaf.fill(0);
    for (let y = 0; y < 1 << level; y++) {
      const row = part(y);
      addLeafRow(leaf, 0, y << zoom, evenOf(row));
      addLeafRow(leaf, 0, (y << zoom) + 1, evenOf(row >> 8));
    }
    return this.#shared(leaf);
  }

  #shared(words: ArrayLike<number>): number {
    let any = 0;
    let hash = 0;
    for (let at = 0; at < words.length; at++) {
      any |= words[at];
      hash = mixedHash(hash, words[at]);
    }
    if (!any) return 0;
    const key = ((hash >> 3) << 1) | Number(words.length > BRANCH_WORDS);
    const { builder } = this;
    const known = this.#byHash.get(key) ?? 0;
    let same = 0;
    while (same < words.length && builder.words[known + same] === words[same]) same++;
    if (same === words.length) return known;
    this.#budget.hold(NOTE_BYTES);
    const node = builder.reserve(words.length);
    for (let at = 0; at < words.length; at++) builder.words[node + at] = words[at];
    this.#byHash.set(key, node);
    return node;
  }
}

export function magnified(cells: Cells, format: LeafFormat, budget: Budget): Quadtree {
  const nodes = new MagnifiedNodes(format, budget);
  const { node, level } = loadCells(cells, nodes, budget);
  return nodes.builder.finish(node, level + zoomOf(format));
}

/** The cells that a magnified tree stands for. */
export function unmagnified(
  { words, root, level }: Quadtree,
  format: LeafFormat,
  states: number,
  budget: Budget,
): Cells {
  const zoom = zoomOf(format);
  const reader: NodeReader = {
    format,
    child: (branch, quadrant) => words[branch + quadrant],
    leafRow: (leaf, y) => zipped(leafRow(words, leaf, y << zoom), leafRow(words, leaf, (y << zoom) + 1)),
  };
  return saveCells({ node: root, level: level - zoom }, reader, states, budget);
}
