import compileKernel from '#kernel';
import type { Budget } from '../base/budget.ts';
import type { Rule } from '../rules/rule.ts';
import type { Kernel } from './kernel/exports.ts';
import { FIRST_OWN_CIRCUIT } from './kernel/layout.ts';
import { type GuestRule, LoadedRule } from './loaded-rule.ts';

/** A universe that keeps its state in the arena between calls. */
export interface Tenant {
  /** Another needs the arena: copy what matters into JS memory. */
  moveOut(): void;
}

/**
 * The one wasm instance of this realm. Browsers limit instances, and wasm memory never shrinks, so all games
 * take turns in one. The last user stays until another evicts it, and so games need no `dispose()`.
 */
export class Arena {
  readonly kernel: Kernel;
  readonly rule: LoadedRule;
  #words: Int32Array;
  #tenant: Tenant | null = null;
  #budget: Budget | null = null;

  constructor(module: WebAssembly.Module) {
    const table = new WebAssembly.Table({ element: 'anyfunc', initial: FIRST_OWN_CIRCUIT + 2 });
    const stepGuestBlocks = (end: number, generations: number): void =>
      this.rule.guest?.stepBlocks(this.words, end, generations);
    const kernel = new WebAssembly.Instance(module, { env: { table }, guest: { stepGuestBlocks } })
      .exports as unknown as Kernel;
    this.kernel = kernel;
    this.rule = new LoadedRule(kernel, table);
    kernel.seedHashes(Math.random());
    this.#words = new Int32Array(kernel.memory.buffer);
  }

  /** All of wasm memory. Ask again after any call that may have grown it. */
  get words(): Int32Array {
    if (this.#words.length === 0) this.#words = new Int32Array(this.kernel.memory.buffer);
    return this.#words;
  }

  isHeldBy(tenant: Tenant): boolean {
    return this.#tenant === tenant;
  }

  /**
   * Hands the arena to `tenant`, or with null lends it for one call, to step `rule` from `generation`.
   * Returns whether the tenant had it already.
   */
  enter(tenant: Tenant | null, rule: Rule | GuestRule, generation: number, budget: Budget): boolean {
    this.#budget = budget;
    this.rule.load(rule, generation, budget);
    if (tenant && this.#tenant === tenant) return true;
    this.#tenant?.moveOut();
    this.#tenant = tenant;
    return false;
  }

  /** Forgets a tenant that will not be used again, which saves moving it out. */
  leave(tenant: Tenant): void {
    if (this.#tenant === tenant) this.#tenant = null;
  }

  leaveIfPaidBy(budget: Budget): void {
    if (this.#budget === budget) this.#tenant = this.#budget = null;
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
  arena?.leaveIfPaidBy(budget);
}
