import compileKernel from '#kernel';
import type { Budget } from '../base/budget.ts';
import type { Rule } from '../rules/rule.ts';
import type { Kernel } from './kernel/exports.ts';
import { FUNCTION_TABLE_SIZE } from './kernel/layout.ts';
import { type ExternalRule, LoadedRule } from './kernel/loaded-rule.ts';

/** A universe that keeps its state in the arena between calls. */
export interface ArenaUser {
  /** Copies what matters into JS memory, because another universe needs the arena. */
  saveState(): void;
}

/**
 * The one wasm instance of this realm. Browsers limit instances, and wasm memory never shrinks, so all games
 * take turns in one. The last user stays until another evicts it, and so games need no `dispose()`.
 */
export class Arena {
  readonly kernel: Kernel;
  readonly rule: LoadedRule;
  #words: Int32Array;
  #user: ArenaUser | null = null;
  #budget: Budget | null = null;

  constructor(module: WebAssembly.Module) {
    const table = new WebAssembly.Table({ element: 'anyfunc', initial: FUNCTION_TABLE_SIZE });
    const stepExternalBlocks = (end: number, generations: number): void =>
      this.rule.external?.stepBlocks(this.words, end, generations);
    const kernel = new WebAssembly.Instance(module, { env: { table }, external: { stepExternalBlocks } })
      .exports as unknown as Kernel;
    this.kernel = kernel;
    this.rule = new LoadedRule(kernel, table);
    kernel.seedHashes(Math.random());
    this.#words = new Int32Array(kernel.memory.buffer);
  }

  /** All of wasm memory. Read it again after any call that may have grown it. */
  get words(): Int32Array {
    if (this.#words.length === 0) this.#words = new Int32Array(this.kernel.memory.buffer);
    return this.#words;
  }

  isHeldBy(user: ArenaUser): boolean {
    return this.#user === user;
  }

  /**
   * Hands the arena to `user`, or with null lends it for one call, to step `rule` from `generation`.
   * Returns whether the user had it already.
   */
  acquire(user: ArenaUser | null, rule: Rule | ExternalRule, generation: number, budget: Budget): boolean {
    this.#budget = budget;
    this.rule.load(rule, generation, budget);
    if (user && this.#user === user) return true;
    this.#user?.saveState();
    this.#user = user;
    return false;
  }

  /** Forgets a user that will not be used again, which spares saving its state. */
  release(user: ArenaUser): void {
    if (this.#user === user) this.#user = null;
  }

  releaseIfPaidBy(budget: Budget): void {
    if (this.#budget === budget) this.#user = this.#budget = null;
  }
}

let arena: Arena | null | undefined;

/** Compiles the kernel on first need. Null where wasm or its SIMD is missing or forbidden. */
export function sharedArena(): Arena | null {
  if (arena === undefined) {
    try {
      arena = new Arena(compileKernel());
    } catch {
      arena = null;
    }
  }
  return arena;
}

/** Says that every game stepped under `budget` is finished with, so the next one need not save it. */
export function abandonGames(budget: Budget): void {
  arena?.releaseIfPaidBy(budget);
}

/** Draws the hashes' seed again. No game may hold the arena. */
export function reseedHashes(): void {
  arena?.kernel.seedHashes(Math.random());
}
