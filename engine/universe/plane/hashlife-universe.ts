import { Budget } from '../../base/budget.ts';
import * as PRICES from '../../base/prices/universe.ts';
import { LEAF_LEVEL, type Quadtree } from '../../cells/quadtree.ts';
import { type Rule, rhythmOf } from '../../rules/rule.ts';
import type { Arena, ArenaUser } from '../arena.ts';
import { UNFINISHED, WIDEST_NODE_BATCH } from '../kernel/layout.ts';
import { type ExternalRule, isExternal } from '../kernel/loaded-rule.ts';
import type { HashLife } from '../switching.ts';
import type { Universe } from '../universe.ts';
import { NodeStore } from './node-store.ts';

const FIRST_SPAN = 8;
/** The five squares between a branch's children, the four that their futures make up, and the result. */
const FINDS_PER_BRANCH = 10;
const NARROWEST_BATCH = 8;
const WIDEST_EXACT_LEVEL = 53;
/** The most work asked of the kernel in one call, so that its prices follow the store's size. */
const SLICE_WORK = 2e7;

/**
 * The infinite plane by HashLife: see kernel/assembly/hashlife.ts. Best once a pattern is regular.
 * It advances in steps that double, so an interrupted run has still got somewhere.
 */
export class HashLifeUniverse implements Universe, HashLife, ArenaUser {
  age = 0;
  /** The generations that the next step will cover, if that many are wanted. */
  span = FIRST_SPAN;
  readonly #arena: Arena;
  readonly #store: NodeStore;
  readonly #rule: Rule | ExternalRule;
  readonly #zoom: number;
  readonly #rhythm: number;
  /** The current generation in JS memory. Null after a step, until someone asks or the arena is needed. */
  #tree: Quadtree | null;
  #root = 0;
  #level = 0;
  #batchNodes = WIDEST_NODE_BATCH;

  constructor(arena: Arena, tree: Quadtree, rule: Rule | ExternalRule) {
    this.#arena = arena;
    this.#store = new NodeStore(arena);
    this.#tree = tree;
    this.#rule = rule;
    this.#zoom = isExternal(rule) ? rule.zoom : 0;
    this.#rhythm = isExternal(rule) ? 1 : rhythmOf(rule);
  }

  cells(budget: Budget): Quadtree {
    if (this.#tree) return this.#tree;
    // A halted step leaves the root padded, perhaps to 2^54 cells, where offsets within it stop being exact.
    const words = this.#arena.words;
    const inner = (quadrant: number): number => words[words[this.#root / 4 + quadrant] / 4 + 3 - quadrant];
    const widest = WIDEST_EXACT_LEVEL + this.#zoom;
    const isTooWide = this.#level > widest;
    const root = isTooWide ? this.#arena.kernel.internBranch(inner(0), inner(1), inner(2), inner(3)) : this.#root;
    this.#tree = this.#store.save(root, isTooWide ? widest : this.#level, budget);
    return this.#tree;
  }

  advance(generations: number, budget: Budget): void {
    const target = this.age + generations;
    while (this.age < target && budget.left > 0) this.step(target - this.age, budget);
  }

  /** Works on the next step for at most `mostWork`. If that finishes it, `age` goes up. */
  step(mostGenerations: number, budget: Budget, mostWork = Infinity): void {
    if (this.#tree?.root === 0) {
      this.age += mostGenerations;
      return;
    }
    this.#loadState(budget);
    if (this.#store.isFull) this.#makeRoom(Math.min(this.span, mostGenerations), budget);
    // What is remembered starts in the rule's first phase, so a step from any other only gets back to that.
    const span = this.age % this.#rhythm ? 1 : Math.min(this.span, mostGenerations);
    const kernelSpan = span * 2 ** this.#zoom;
    this.#fitRoot(kernelSpan);
    const { kernel } = this.#arena;
    const work = Math.ceil(Math.min(mostWork, budget.left, SLICE_WORK));
    const { findWork, lastNode } = this.#store;
    const blockWork = this.#arena.rule.circuit.blockWork + findWork;
    kernel.setStepLimits(work, blockWork, FINDS_PER_BRANCH * findWork, lastNode, this.#batchNodes);
    const result = kernel.stepNode(this.#root, this.#level, kernelSpan);
    budget.spent += work - Number(kernel.fuel.value) + PRICES.callHashLife;
    this.#arena.rule.noteWork(work - Number(kernel.fuel.value));
    if (result === UNFINISHED) return;
    this.#root = result;
    this.#level--;
    this.#tree = null;
    this.age += span;
    if (span === this.span) this.span *= 2;
  }

  saveState(): void {
    this.cells(new Budget());
    // What was remembered is lost. A shorter step has a better chance of ending before the next eviction.
    this.span = Math.max(1, this.span / 2);
  }

  #loadState(budget: Budget): void {
    if (this.#arena.acquire(this, this.#rule, this.age, budget)) return;
    const tree = this.cells(budget);
    try {
      this.#root = budget.onCredit(() => this.#store.load(tree, budget));
      this.#level = tree.level;
    } catch (error) {
      this.#arena.release(this);
      throw error;
    }
  }

  #makeRoom(span: number, budget: Budget): void {
    if (this.#store.grow(budget)) return;
    this.#root = this.#store.collect(this.#root, budget);
    if (!this.#store.isCrowded) return;
    // The step in hand needs too much at once. A shorter one needs less, and so do narrower batches.
    // The first collection spared the halted step's nodes and unpinned them, so this one drops them.
    this.#root = this.#store.collect(this.#root, budget);
    const isLeast = span === 1 && this.#batchNodes === NARROWEST_BATCH;
    if (isLeast || this.#store.isCrowded) throw budget.exhausted('memory');
    this.#batchNodes = Math.max(NARROWEST_BATCH, this.#batchNodes / 4);
    this.span = 2 ** Math.max(0, Math.floor(Math.log2(span)) - 2);
  }

  /** Surrounds the cells with enough emptiness that nothing can leave the root's middle half within `span`. */
  #fitRoot(span: number): void {
    const lowest = LEAF_LEVEL + 3 + this.#zoom;
    if (!this.#root) this.#level = lowest;
    while (this.#level < lowest || 2 ** (this.#level - 3) < span || !this.#isWithinMiddleQuarter()) {
      const [nw, ne, sw, se] = this.#arena.words.subarray(this.#root / 4, this.#root / 4 + 4);
      const { internBranch: branch } = this.#arena.kernel;
      this.#root = branch(branch(0, 0, 0, nw), branch(0, 0, ne, 0), branch(0, sw, 0, 0), branch(se, 0, 0, 0));
      this.#level++;
    }
  }

  #isWithinMiddleQuarter(): boolean {
    const words = this.#arena.words;
    for (let quadrant = 0; quadrant < 4; quadrant++) {
      const inward = 3 - quadrant;
      const child = words[this.#root / 4 + quadrant] / 4;
      const grandchild = words[child + inward] / 4;
      for (let other = 0; other < 4; other++)
        if (other !== inward && (words[child + other] || words[grandchild + other])) return false;
    }
    return true;
  }
}
