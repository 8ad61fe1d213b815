import type { Budget } from '../../base/budget.ts';
import * as PRICES from '../../base/prices/universe.ts';
import { LEAF_LEVEL, LEAF_WORDS, type Quadtree } from '../../cells/quadtree.ts';
import { TreeBuilder } from '../../cells/tree-builder.ts';
import type { Arena } from '../arena.ts';
import { FIRST_NODE, INBOX, NODE_BYTES, NODE_STACK, WIDEST_NODE_BATCH, WORKSPACE } from '../kernel/layout.ts';

/** Entries that may be made past `lastNode`: five for each node of a batch, and for each level that a root is padded by. */
const HEADROOM = 5 * (WIDEST_NODE_BATCH + 64);
const FIRST_SLOTS = 2 ** 14;
/** Slots in the hash table that may be in use. */
const LOAD = 0.6;
const ENTRY_BYTES = NODE_BYTES + 1 / 8;
const SLOT_BYTES = 4;
const NEAR_CACHE_NODES = 2 ** 15;
const FAR_CACHE_NODES = 2 ** 18;
/** A table of fewer slots than this stays in cache. */
const CACHED_SLOTS = 2 ** 20;
/** The share of the store that must be free after a collection for stepping on to be worth it. */
const LEAST_FREE = 0.15;

/** Sizes HashLife's store (kernel/assembly/nodes.ts), and moves trees in and out of it. */
export class NodeStore {
  readonly #arena: Arena;
  #capacity = 0;
  #slots = 0;
  #copies = new Int32Array(0);

  constructor(arena: Arena) {
    this.#arena = arena;
  }

  get count(): number {
    return (this.#arena.kernel.nodesEnd.value - FIRST_NODE) / NODE_BYTES;
  }

  /** The address past which a step must halt. */
  get lastNode(): number {
    return FIRST_NODE + (this.#capacity - HEADROOM) * NODE_BYTES;
  }

  /** The work of finding a node, which rises as the store outgrows the processor's caches. */
  get findWork(): number {
    if (this.count < NEAR_CACHE_NODES) return PRICES.findNearNode;
    return this.count < FAR_CACHE_NODES ? PRICES.findFarNode : PRICES.findUncachedNode;
  }

  get isFull(): boolean {
    return this.count > this.#capacity - HEADROOM;
  }

  /** Replaces what is stored with `tree`, and returns its root. */
  load(tree: Quadtree, budget: Budget): number {
    const { kernel } = this.#arena;
    const source = tree.words;
    kernel.clearNodes();
    kernel.pinStack(NODE_STACK);
    this.#capacity = this.#slots = 0;
    budget.spend(source.length * PRICES.loadTreeWord);
    const copies = new Int32Array(source.length / 4);
    let room = this.#roomToLoad(budget);
    const copy = (node: number, level: number): number => {
      if (!node || copies[node >> 2]) return copies[node >> 2];
      if (--room < 0) room = this.#roomToLoad(budget);
      if (level === LEAF_LEVEL) {
        const words = this.#arena.words;
        for (let word = 0; word < LEAF_WORDS; word++) words[INBOX / 4 + word] = source[node + word];
        copies[node >> 2] = kernel.internLeaf(INBOX);
      } else {
        const nw = copy(source[node], level - 1);
        const ne = copy(source[node + 1], level - 1);
        const sw = copy(source[node + 2], level - 1);
        const se = copy(source[node + 3], level - 1);
        copies[node >> 2] = kernel.internBranch(nw, ne, sw, se);
      }
      return copies[node >> 2];
    };
    return copy(tree.root, tree.level);
  }

  /** Copies what is under `root` into JS memory. */
  save(root: number, rootLevel: number, budget: Budget): Quadtree {
    const source = this.#arena.words;
    const builder = new TreeBuilder(budget);
    // Kept between calls, and cleared entry by entry, since a tree may be a tiny part of the store.
    if (this.#copies.length < this.count) this.#copies = new Int32Array(this.#capacity);
    const copies = this.#copies;
    const visited: number[] = [];
    const copy = (node: number, level: number): number => {
      const index = (node - FIRST_NODE) / NODE_BYTES;
      const at = node / 4;
      if (!node || copies[index]) return node && copies[index];
      budget.spend(PRICES.saveNode);
      visited.push(index);
      copies[index] =
        level === LEAF_LEVEL
          ? builder.leaf(source, at)
          : builder.branch(
              copy(source[at], level - 1),
              copy(source[at + 1], level - 1),
              copy(source[at + 2], level - 1),
              copy(source[at + 3], level - 1),
            );
      return copies[index];
    };
    try {
      return builder.finish(copy(root, rootLevel), rootLevel);
    } finally {
      for (const index of visited) copies[index] = 0;
    }
  }

  /** Enlarges the store. False if the budget or the host allows no more. */
  grow(budget: Budget): boolean {
    const { kernel } = this.#arena;
    const capacityWith = (slots: number): number => {
      const fitting = (WORKSPACE + budget.arenaBytes - FIRST_NODE - slots * SLOT_BYTES) / ENTRY_BYTES;
      return Math.floor(Math.min(slots * LOAD, fitting) / 128) * 128;
    };
    // Fourfold while the table is small enough to stay in cache, which halves the rehashing.
    let slots = this.#slots ? this.#slots * (this.#slots < CACHED_SLOTS ? 4 : 2) : FIRST_SLOTS;
    while (slots > 2 * HEADROOM && capacityWith(slots / 2) >= capacityWith(slots)) slots /= 2;
    const capacity = capacityWith(slots);
    if (capacity <= Math.max(this.#capacity, HEADROOM)) return false;
    if (!kernel.reserve(FIRST_NODE + capacity * ENTRY_BYTES + slots * SLOT_BYTES)) return false;
    budget.spent += this.count * PRICES.rehashNode + slots * PRICES.clearSlot;
    kernel.resizeNodes(capacity, slots);
    this.#capacity = capacity;
    this.#slots = slots;
    return true;
  }

  /** Frees what neither `root` nor the halted step needs. Returns the root's new address. */
  collect(root: number, budget: Budget): number {
    budget.spent += this.count * PRICES.collectNode;
    return this.#arena.kernel.collectNodes(root, this.#capacity / 2);
  }

  /** Whether so little is free that stepping on would be mostly collecting. */
  get isCrowded(): boolean {
    return this.count > (this.#capacity - HEADROOM) * (1 - LEAST_FREE);
  }

  #roomToLoad(budget: Budget): number {
    while (this.count >= this.#capacity - HEADROOM) if (!this.grow(budget)) throw budget.exhausted('memory');
    return this.#capacity - HEADROOM - this.count;
  }
}
