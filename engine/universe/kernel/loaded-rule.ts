import type { Budget } from '../../base/budget.ts';
import * as PRICES from '../../base/prices/universe.ts';
import { LIFE, type Rule } from '../../rules/rule.ts';
import { CircuitCache } from '../compiler/circuit-cache.ts';
import { type Circuit, circuitOf, withOwnCircuit } from './circuits.ts';
import type { Kernel } from './exports.ts';
import {
  EXTERNAL_CIRCUIT,
  FIRST_OWN_CIRCUIT,
  FIRST_OWN_QUARTET_CIRCUIT,
  HALF_TABLE,
  LIFE_CIRCUIT,
  LOOKUP_CIRCUIT,
  PATCH_TABLE,
} from './layout.ts';

/** A rule that the kernel knows nothing of. It can run under HashLife, which hands it the blocks to step. */
export interface ExternalRule {
  /** Each of the rule's cells is 2^zoom of the kernel's cells across, and each generation is 2^zoom of the kernel's. */
  readonly zoom: number;
  readonly blockWork: number;
  /** Steps the blocks from BLOCKS up to `end` in place, by some of the kernel's generations. */
  stepBlocks(words: Int32Array, end: number, generations: number): void;
}

export function isExternal(rule: Rule | ExternalRule): rule is ExternalRule {
  return 'stepBlocks' in rule;
}

/** The rule that the kernel is set up for. */
export class LoadedRule {
  /** How the rule is stepped now. A rule's own circuit takes over once it has been compiled. */
  circuit: Circuit = circuitOf(LIFE);
  external: ExternalRule | undefined;
  readonly #kernel: Kernel;
  readonly #table: WebAssembly.Table;
  readonly #cache: CircuitCache;
  #phases = LIFE.phases;
  #isFastest = true;

  /** `table` is the one that the kernel calls compiled circuits through. */
  constructor(kernel: Kernel, table: WebAssembly.Table) {
    this.#kernel = kernel;
    this.#table = table;
    this.#cache = new CircuitCache(kernel.memory);
  }

  load(rule: Rule | ExternalRule, generation: number, budget: Budget): void {
    this.external = undefined;
    if (isExternal(rule)) {
      this.#loadExternal(rule);
      return;
    }
    if (rule.phases[0] !== this.#phases[0]) this.#loadGeneral(rule, budget);
    if (!this.#isFastest) this.#tryOwn();
    this.#kernel.setPhase(generation % rule.phases.length);
  }

  /** Counts work that was done on blocks, which a circuit of the rule's own would speed up. */
  noteWork(work: number): void {
    if (!this.#isFastest) for (const transition of this.#phases) this.#cache.noteWork(transition, work);
  }

  #loadExternal(external: ExternalRule): void {
    this.external = external;
    this.circuit = { ...this.circuit, id: EXTERNAL_CIRCUIT, blockWork: external.blockWork };
    this.#phases = [];
    this.#kernel.setCircuit(EXTERNAL_CIRCUIT, 1);
    this.#kernel.setPhase(0);
  }

  #loadGeneral(rule: Rule, budget: Budget): void {
    const kernel = this.#kernel;
    this.circuit = circuitOf(rule);
    this.#phases = rule.phases;
    this.#isFastest = this.circuit.id === LIFE_CIRCUIT;
    kernel.setCircuit(this.circuit.id, rule.phases.length);
    for (const [phase, { counts, next }] of rule.phases.entries()) {
      if (counts) kernel.setCounts(counts.birth, counts.survival);
      if (this.circuit.id !== LOOKUP_CIRCUIT) continue;
      const states = new Uint8Array(kernel.memory.buffer, PATCH_TABLE, HALF_TABLE - PATCH_TABLE);
      for (let patch = 0; patch < states.length; patch++) states[patch] = next(patch);
      kernel.buildTable(phase);
      budget.spent += PRICES.buildTable;
    }
  }

  #tryOwn(): void {
    const circuits = this.#phases.flatMap((transition) => this.#cache.find(transition) ?? []);
    if (circuits.length < this.#phases.length) return;
    for (const [phase, { stepBlocks, stepQuartet }] of circuits.entries()) {
      this.#table.set(FIRST_OWN_CIRCUIT + phase, stepBlocks);
      this.#table.set(FIRST_OWN_QUARTET_CIRCUIT + phase, stepQuartet);
    }
    this.#kernel.useOwnCircuit();
    this.circuit = withOwnCircuit(this.circuit, Math.max(...circuits.map(({ operations }) => operations)));
    this.#isFastest = true;
  }
}
