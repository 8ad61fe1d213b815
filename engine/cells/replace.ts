// Replacing some cells of a pattern, however large it is, and picking some out.
import type { Budget } from '../base/budget.ts';
import { EVERYWHERE } from '../base/geometry.ts';
import * as PRICES from '../base/prices/cells.ts';
import type { Cells } from './cells.ts';
import { BRANCH_WORDS, LEAF_LEVEL, LEAF_WORDS, Quadtree } from './quadtree.ts';
import { TileSet } from './tile-set.ts';
import { TreeBuilder, toQuadtree } from './tree-builder.ts';

/** Makes a branch of what `childAt` gives for each quadrant. */
function branchOf(builder: TreeBuilder, childAt: (quadrant: number) => number): number {
  return builder.branch(childAt(0), childAt(1), childAt(2), childAt(3));
}

/** Copies `tree` into `builder`, each shared node once, with empty space around it up to `rootLevel`. */
function copyTree(tree: Quadtree, rootLevel: number, builder: TreeBuilder, budget: Budget): number {
  const copies = new Int32Array(tree.words.length / BRANCH_WORDS);
  const copy = (node: number, level: number): number => {
    const index = node / BRANCH_WORDS;
    if (!node || copies[index]) return copies[index];
    budget.spend(PRICES.copyNode);
    copies[index] =
      level === LEAF_LEVEL
        ? builder.leaf(tree.words, node)
        : branchOf(builder, (quadrant) => copy(tree.words[node + quadrant], level - 1));
    return copies[index];
  };
  let root = copy(tree.root, tree.level);
  for (let level = tree.level; level < rootLevel; level++) {
    const inner = root;
    // Each child goes to the innermost corner of a new one.
    root = branchOf(builder, (quadrant) =>
      branchOf(builder, (corner) => (corner === 3 - quadrant ? builder.words[inner + quadrant] : 0)),
    );
  }
  return root;
}

/** Only the nodes that hold an edit are made anew, so a pattern of 10^15 cells costs no more than its tree. */
function replaceInTree(base: Quadtree, edited: Cells, alive: Cells, budget: Budget): Quadtree {
  const builder = new TreeBuilder(budget);
  const trees = [base, toQuadtree(edited, budget), toQuadtree(alive, budget)];
  const rootLevel = Math.max(...trees.map(({ level }) => level));
  const leaf = new Int32Array(LEAF_WORDS);
  const merge = (old: number, mask: number, added: number, level: number): number => {
    if (!mask) return old;
    budget.spend(PRICES.copyNode);
    const { words } = builder;
    if (level > LEAF_LEVEL)
      return branchOf(builder, (at) => merge(words[old + at], words[mask + at], words[added + at], level - 1));
    for (let at = 0; at < LEAF_WORDS; at++) leaf[at] = (words[old + at] & ~words[mask + at]) | words[added + at];
    return builder.leaf(leaf, 0);
  };
  const [old, mask, added] = trees.map((tree) => copyTree(tree, rootLevel, builder, budget));
  return builder.finish(merge(old, mask, added, rootLevel), rootLevel);
}

/** `base` without the cells that are `edited`, but for those of them that are `alive`. */
export function replaceCells(base: Cells, edited: TileSet, alive: Cells, budget: Budget): Cells {
  if (base instanceof Quadtree && base.level > LEAF_LEVEL) return replaceInTree(base, edited, alive, budget);
  const result = TileSet.from(alive, budget);
  base.scanWords(EVERYWHERE, budget, (x, y, word) => result.addWord(x, y, word & ~edited.wordAt(x, y), budget));
  return result;
}

/** The cells of `these` that are among `those`, or with `isAmong` false those that are not. */
export function sifted(these: Cells, those: Cells | undefined, isAmong: boolean, budget: Budget): TileSet {
  const sieve = those ? TileSet.from(those, budget) : new TileSet();
  const result = new TileSet();
  TileSet.from(these, budget).scanWords(EVERYWHERE, budget, (x, y, word) => {
    budget.spend(PRICES.siftWord);
    result.addWord(x, y, word & (isAmong ? sieve.wordAt(x, y) : ~sieve.wordAt(x, y)), budget);
  });
  return result;
}
