// Converts between HashLife's nodes, whose leaves hold whole states, and the engine's quadtrees, one for each bit plane.
import type { Budget } from '../../base/budget.ts';
import * as PRICES from '../../base/prices/states.ts';
import type { Cells } from '../../cells/cells.ts';
import { addLeafRow, LEAF_LEVEL, LEAF_SIDE, LEAF_WORDS, leafRow, type Quadtree } from '../../cells/quadtree.ts';
import { planesOf } from '../../cells/states.ts';
import { TreeBuilder, toQuadtree } from '../../cells/tree-builder.ts';
import { cellsByMask, type LeafFormat, mostBytes } from './byte-cells.ts';
import type { StateNodes } from './state-nodes.ts';

const NOTE_BYTES = 60;
const NODES_PER_SQUARE = 32;

/** A node whose middle is the quadtrees' centre. */
export interface Root {
  readonly node: number;
  readonly level: number;
}

export type NodeReader = Pick<StateNodes, 'format' | 'child' | 'leafRow'>;
export type NodeMaker = Pick<StateNodes, 'format' | 'hasRoom' | 'make'>;

/** `make(key, level)`, worked out once for each key. */
function remembered<Key>(
  budget: Budget,
  make: (key: Key, level: number) => number,
): (key: Key, level: number) => number {
  const known = new Map<Key, number>();
  return (key, level) => {
    let node = known.get(key);
    if (node === undefined) {
      budget.hold(NOTE_BYTES);
      budget.spend(PRICES.copyNode);
      node = make(key, level);
      known.set(key, node);
    }
    return node;
  };
}

/** How many rows the leaves have that cover one of a quadtree's. */
function rowsInSquare({ level }: LeafFormat): number {
  return LEAF_SIDE * (LEAF_SIDE >> level);
}

/** One quadtree node for each plane, all of one square. */
type Square = readonly number[];

export function loadCells(cells: Cells, nodes: NodeMaker, budget: Budget): Root {
  const { format } = nodes;
  const room = mostBytes(budget);
  const trees = planesOf(cells).map((plane) => toQuadtree(plane, budget));
  const rootLevel = Math.max(LEAF_LEVEL + 1, ...trees.map(({ level }) => level));

  /** The part of a square of leaves that is 2^level cells across, from (x, y). */
  const part = (square: Square, level: number, x: number, y: number): number => {
    const half = 1 << (level - 1);
    if (level > format.level)
      return nodes.make(level, (quadrant) =>
        part(square, level - 1, x + (quadrant & 1) * half, y + (quadrant >> 1) * half),
      );
    return nodes.make(level, (row) => {
      let states = 0;
      for (let bit = 0; bit < square.length; bit++)
        states |= format.rowOf(leafRow(trees[bit].words, square[bit], y + row) >> x) << bit;
      return states;
    });
  };
  const childrenOf = (square: Square, quadrant: number): Square =>
    square.map((node, bit) => trees[bit].words[node + quadrant]);
  const load = remembered<string>(budget, (key, level): number => {
    const square = key.split(',').map(Number);
    if (!square.some(Boolean)) return 0;
    if (!nodes.hasRoom(NODES_PER_SQUARE + rootLevel, room)) throw budget.exhausted('memory');
    budget.spend(level === LEAF_LEVEL ? rowsInSquare(format) * PRICES.loadLeafRow : PRICES.loadBranch);
    if (level === LEAF_LEVEL) return part(square, level, 0, 0);
    return nodes.make(level, (quadrant) => load(childrenOf(square, quadrant).join(), level - 1));
  });
  // The planes' trees may differ in size. A smaller one joins in on the way down to the centre.
  const corner = (square: Square, quadrant: number, level: number): number => {
    const joined = square.map((node, bit) =>
      trees[bit].level === level + 1 ? trees[bit].words[trees[bit].root + quadrant] : node,
    );
    if (trees.every((tree) => tree.level > level)) return load(joined.join(), level);
    return nodes.make(level, (inner) => {
      const children = childrenOf(joined, inner);
      return inner === 3 - quadrant ? corner(children, quadrant, level - 1) : load(children.join(), level - 1);
    });
  };
  const nothing = trees.map(() => 0);
  return { node: nodes.make(rootLevel, (quadrant) => corner(nothing, quadrant, rootLevel - 1)), level: rootLevel };
}

function planeOf(root: Root, nodes: NodeReader, mask: number, budget: Budget): Quadtree {
  const { format } = nodes;
  const builder = new TreeBuilder(budget);
  const rows = new Int32Array(LEAF_WORDS);
  const draw = (node: number, level: number, x: number, y: number): void => {
    if (!node) return;
    const half = 1 << (level - 1);
    if (level === format.level)
      for (let row = 0; row < 2 * half; row++)
        addLeafRow(rows, 0, y + row, format.bitsOf(nodes.leafRow(node, row), mask) << x);
    else
      for (let quadrant = 0; quadrant < 4; quadrant++)
        draw(nodes.child(node, quadrant), level - 1, x + (quadrant & 1) * half, y + (quadrant >> 1) * half);
  };
  const save = remembered<number>(budget, (node, level): number => {
    if (!node) return 0;
    const child = (quadrant: number): number => save(nodes.child(node, quadrant), level - 1);
    if (level > LEAF_LEVEL) return builder.branch(child(0), child(1), child(2), child(3));
    budget.spend(rowsInSquare(format) * PRICES.saveLeafRow);
    rows.fill(0);
    draw(node, level, 0, 0);
    return builder.leaf(rows, 0);
  });
  return builder.finish(save(root.node, root.level), root.level);
}

export function saveCells(root: Root, nodes: NodeReader, states: number, budget: Budget): Cells {
  return cellsByMask(states, (mask) => budget.temporarily(() => planeOf(root, nodes, mask, budget)));
}

/** Copies what is under `root`, and so leaves behind all that was remembered of it. */
export function copyRoot(root: Root, from: StateNodes, to: StateNodes, budget: Budget): Root {
  const copy = remembered<number>(budget, (node, level): number => {
    if (!node) return 0;
    return to.make(level, (part) =>
      level === from.format.level ? from.leafRow(node, part) : copy(from.child(node, part), level - 1),
    );
  });
  return { node: copy(root.node, root.level), level: root.level };
}
