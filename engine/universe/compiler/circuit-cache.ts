import { precompiled } from '#kernel';
import type { Transition } from '../../rules/transition.ts';
import { type CompiledCircuit, compile, keyOf } from './compile.ts';

/** Compiling takes up to some tens of milliseconds, so it waits until a transition has cost about as much without it. */
const WORK_BEFORE_COMPILING = 2e7;
const MOST_REMEMBERED = 256;

export interface OwnCircuit {
  /** Wasm functions, for the kernel's table. */
  readonly stepBlocks: unknown;
  readonly stepQuartet: unknown;
  readonly operations: number;
}

/** What is known of all the transitions that have one key. */
interface Entry {
  circuit?: OwnCircuit;
  /** The work left before the transition is compiled. Infinite once that has been tried. */
  patience: number;
}

/** Finds a transition's own circuit, among those that the build compiled or else by compiling it here. */
export class CircuitCache {
  readonly #memory: unknown;
  readonly #byKey = new Map<string, Entry>();
  readonly #byTransition = new WeakMap<Transition, Entry>();

  /** `memory` is the kernel's. */
  constructor(memory: unknown) {
    this.#memory = memory;
  }

  find(transition: Transition): OwnCircuit | undefined {
    return this.#entryOf(transition).circuit;
  }

  /** Counts work done without a circuit of its own, and compiles one when there has been enough. */
  noteWork(transition: Transition, work: number): void {
    if (precompiled) return;
    const entry = this.#entryOf(transition);
    entry.patience -= Math.min(work, WORK_BEFORE_COMPILING);
    if (entry.patience > 0) return;
    entry.patience = Infinity;
    const { wasm, circuits } = compile([transition]);
    // A Worker's types have no such constructor, and a Worker never comes here.
    const Module = WebAssembly.Module as unknown as new (bytes: Uint8Array) => WebAssembly.Module;
    if (circuits.length) entry.circuit = this.#link(new Module(wasm), circuits)[0];
  }

  #link(module: WebAssembly.Module, circuits: readonly CompiledCircuit[]): OwnCircuit[] {
    const { exports } = new WebAssembly.Instance(module, { kernel: { memory: this.#memory as WebAssembly.Memory } });
    return circuits.map(({ operations }, index) => ({
      stepBlocks: exports[2 * index],
      stepQuartet: exports[2 * index + 1],
      operations,
    }));
  }

  #entryOf(transition: Transition): Entry {
    const known = this.#byTransition.get(transition);
    if (known) return known;
    if (this.#byKey.size > MOST_REMEMBERED) this.#byKey.clear();
    if (precompiled && !this.#byKey.size) {
      const { module, circuits } = precompiled;
      for (const [index, circuit] of this.#link(module, circuits).entries())
        this.#byKey.set(circuits[index].key, { circuit, patience: Infinity });
    }
    const key = keyOf(transition);
    const entry = this.#byKey.get(key) ?? { patience: WORK_BEFORE_COMPILING };
    this.#byKey.set(key, entry);
    this.#byTransition.set(transition, entry);
    return entry;
  }
}
