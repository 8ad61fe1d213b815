import compileKernel from '#kernel';
import type { Budget } from '../base/budget.ts';
import * as PRICES from '../base/prices/universe.ts';
import { type Rule, rhythmOf } from '../rules/rule.ts';
import type { Transition } from '../rules/transition.ts';
import { circuitOf } from './kernel/circuits.ts';
import type { Kernel } from './kernel/exports.ts';
import { HALF_TABLE, LOOKUP_CIRCUIT, PATCH_TABLE } from './kernel/layout.ts';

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
  #words: Int32Array;
  #tenant: Tenant | null = null;
  #budget: Budget | null = null;
  /** The first phase of the rule that the kernel has. */
  #loaded: Transition | undefined;

  constructor(kernel: Kernel) {
    this.kernel = kernel;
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
  enter(tenant: Tenant | null, rule: Rule, generation: number, budget: Budget): boolean {
    this.#budget = budget;
    if (rule.phases[0] !== this.#loaded) this.#load(rule, budget);
    this.kernel.setPhase(generation % rhythmOf(rule));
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

  #load(rule: Rule, budget: Budget): void {
    const { id } = circuitOf(rule);
    this.kernel.setCircuit(id, rule.phases.length);
    rule.phases.forEach(({ counts, next }, phase) => {
      if (counts) this.kernel.setCounts(counts.birth, counts.survival);
      if (id !== LOOKUP_CIRCUIT) return;
      const states = new Uint8Array(this.kernel.memory.buffer, PATCH_TABLE, HALF_TABLE - PATCH_TABLE);
      for (let patch = 0; patch < states.length; patch++) states[patch] = next(patch);
      this.kernel.buildTable(phase);
      budget.spent += PRICES.buildTable;
    });
    this.#loaded = rule.phases[0];
  }
}

let arena: Arena | null | undefined;

/** Compiles the kernel on first need. Null where wasm or its SIMD is missing or forbidden. */
export function sharedArena(): Arena | null {
  if (arena === undefined) {
    try {
      arena = new Arena(new WebAssembly.Instance(compileKernel()).exports as unknown as Kernel);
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
