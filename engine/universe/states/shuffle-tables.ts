// A small decision tree as tables of bytes. SIMD looks in sixteen entries for sixteen cells at once, by a shuffle.
//
// The tree is cut into layers, one for each cell that it looks at. An answer that comes early is carried through the
// later layers as a node of its own. In a layer, the states that no node tells apart form a class, and a node is
// numbered by where its entries start, one for each class. So every decision is
//
//   node = entries[node + classes[state]]
//
// and the last layer's entries are states. A longer table than sixteen entries takes several shuffles.
//
// Many rules only count the neighbours that are in certain states: WireWorld's heads, or the live cells of Generations.
// The eight layers of neighbours are then a sum, and three shuffles do everything:
//
//   next = entries[starts[the sum of weights[neighbour]] + state]
import type { Budget } from '../../base/budget.ts';
import * as PRICES from '../../base/prices/states.ts';
import type { Offset, TreeTransition } from '../../rules/states/transitions.ts';
import {
  COUNT_ENTRIES,
  COUNT_STARTS,
  COUNT_WEIGHTS,
  IS_COUNTING,
  LAYER_CLASSES,
  LAYER_DISTANCE,
  LAYER_END,
  LAYER_ENTRIES,
  LAYERS,
  LAYERS_END,
  TREE,
} from './layout.ts';
import type { RuleImage } from './wasm-module.ts';

const SHUFFLE_ENTRIES = 16;
/** An index is a byte. */
const MOST_ENTRIES = 256;
const NEIGHBOURS = 8;

/** Lists of numbers, with equal ones kept once. */
interface Classes {
  /** For each list, its place in `outcomes`. */
  readonly classes: readonly number[];
  readonly outcomes: readonly (readonly number[])[];
}

/** One depth of a tree. Each state has a class, and each class has an outcome for every node. */
interface Layer extends Classes {
  readonly offset: Offset;
  /** The tree's nodes and answers that can be reached at this depth. */
  readonly nodes: readonly number[];
}

/** The tables, as assembly/shuffles.ts reads them. */
export interface ShuffleTables extends RuleImage {
  /** The work of one cell's next state. */
  readonly cellWork: number;
}

function classify(lists: readonly (readonly number[])[]): Classes {
  const outcomes: (readonly number[])[] = [];
  const classes = lists.map((list) => {
    const known = outcomes.findIndex((other) => other.every((value, at) => value === list[at]));
    return known < 0 ? outcomes.push(list) - 1 : known;
  });
  return { classes, outcomes };
}

function shufflesIn({ nodes, outcomes }: Layer): number {
  return Math.ceil((nodes.length * outcomes.length) / SHUFFLE_ENTRIES);
}

/** The tree's layers, or null if one has too many entries. */
function layersOf({ offsets, entries, root }: TreeTransition, states: number, budget: Budget): Layer[] | null {
  const layers: Layer[] = [];
  let nodes = [root];
  for (const offset of offsets) {
    budget.spend(PRICES.shuffleLayer + nodes.length * states * PRICES.shuffleEntry);
    const outcomesOf = (state: number): number[] => nodes.map((node) => (node < 0 ? node : entries[node + state]));
    const layer = { offset, nodes, ...classify(Array.from({ length: states }, (_, state) => outcomesOf(state))) };
    if (shufflesIn(layer) * SHUFFLE_ENTRIES > MOST_ENTRIES) return null;
    layers.push(layer);
    nodes = [...new Set(layer.outcomes.flat())];
  }
  return layers;
}

function layeredTables(layers: readonly Layer[], pitch: number): ShuffleTables {
  const shuffles = layers.reduce((count, layer) => count + shufflesIn(layer), 0);
  const bytes = new Uint8Array(LAYERS + layers.length * LAYER_ENTRIES + shuffles * SHUFFLE_ENTRIES);
  const words = new Int32Array(bytes.buffer);
  words[LAYERS_END / 4] = TREE + bytes.length;
  let start = LAYERS;
  layers.forEach((layer, depth) => {
    const below = layers.at(depth + 1);
    const numberOf = (next: number): number => (below ? below.nodes.indexOf(next) * below.outcomes.length : ~next);
    const [dx, dy] = layer.offset;
    const end = start + LAYER_ENTRIES + shufflesIn(layer) * SHUFFLE_ENTRIES;
    words[(start + LAYER_DISTANCE) / 4] = dy * pitch + dx;
    words[(start + LAYER_END) / 4] = TREE + end;
    bytes.set(layer.classes, start + LAYER_CLASSES);
    let entry = start + LAYER_ENTRIES;
    for (let node = 0; node < layer.nodes.length; node++)
      for (const outcome of layer.outcomes) bytes[entry++] = numberOf(outcome[node]);
    start = end;
  });
  return { bytes, at: TREE, cellWork: layers.length * PRICES.classifyCell + shuffles * PRICES.shuffleCell };
}

function isNeighbour({ offset: [dx, dy] }: Layer): boolean {
  return dx !== 0 || dy !== 0;
}

/** The next state of a cell in `state`, for each sum of its neighbours' weights. Null unless that sum decides it. */
function nextByCount(layers: readonly Layer[], weights: readonly number[], state: number): number[] | null {
  // The nodes that each sum so far can lead to.
  let reached = [new Set(layers[0].nodes)];
  for (const layer of layers) {
    const below: Set<number>[] = [];
    for (const seen of isNeighbour(layer) ? weights.keys() : [state]) {
      const outcome = layer.outcomes[layer.classes[seen]];
      reached.forEach((nodes, count) => {
        const sum = isNeighbour(layer) ? count + weights[seen] : count;
        below[sum] ??= new Set();
        for (const node of nodes) below[sum].add(outcome[layer.nodes.indexOf(node)]);
      });
    }
    reached = below;
  }
  return reached.every(({ size }) => size === 1) ? reached.map(([answer]) => ~answer) : null;
}

/** Null unless the rule only counts, and its entries fit one shuffle. */
function countingTables(layers: readonly Layer[], states: number, budget: Budget): ShuffleTables | null {
  const neighbours = layers.filter(isNeighbour);
  if (neighbours.length !== NEIGHBOURS || neighbours.some(({ outcomes }) => outcomes.length > 2)) return null;
  // State 0 is always in class 0.
  const weights = Array.from({ length: states }, (_, state) =>
    Number(neighbours.some(({ classes }) => classes[state])),
  );
  const byCount: number[][] = [];
  for (let state = 0; state < states; state++) {
    budget.spend(layers.reduce((sum, { nodes }) => sum + nodes.length, 0) * states * PRICES.followCounts);
    const next = nextByCount(layers, weights, state);
    if (!next) return null;
    next.forEach((answer, count) => {
      byCount[count] = [...(byCount[count] ?? []), answer];
    });
  }
  const { classes, outcomes } = classify(byCount);
  if (outcomes.length * states > SHUFFLE_ENTRIES) return null;
  const starts = classes.map((number) => number * states);
  const bytes = new Uint8Array(COUNT_ENTRIES + SHUFFLE_ENTRIES);
  bytes[IS_COUNTING] = 1;
  bytes.set(weights, COUNT_WEIGHTS);
  bytes.set(starts, COUNT_STARTS);
  bytes.set(outcomes.flat(), COUNT_ENTRIES);
  return { bytes, at: TREE, cellWork: PRICES.countedCell };
}

/** The tables that each tree has had made, by their pitch. */
const made = new WeakMap<TreeTransition, Map<number, ShuffleTables | null>>();

/** The tables for cells whose rows are `pitch` apart. Null if the rule has over sixteen states, or too wide a tree. */
export function shuffleTablesOf(
  tree: TreeTransition,
  states: number,
  pitch: number,
  budget: Budget,
): ShuffleTables | null {
  if (states > SHUFFLE_ENTRIES) return null;
  const byPitch = made.get(tree) ?? new Map<number, ShuffleTables | null>();
  if (!byPitch.has(pitch)) {
    const layers = layersOf(tree, states, budget);
    byPitch.set(pitch, layers && (countingTables(layers, states, budget) ?? layeredTables(layers, pitch)));
    made.set(tree, byPitch);
  }
  return byPitch.get(pitch) ?? null;
}
