// Compiles transitions to circuits of their own, which step blocks up to three times as fast as the kernel's general
// ones. A Worker may not compile, and so has the named rules compiled by the build.
import { ALL_PATCHES } from '../../rules/patches.ts';
import type { Transition } from '../../rules/transition.ts';
import { blockProgramOf, quartetProgramOf } from './block-program.ts';
import { formulaOf } from './synthesis.ts';
import { type Programs, wasmOf } from './wasm-writer.ts';

/** A longer program gains a tenth at most on soups over looking the rule up, and is slower on sparse patterns. */
const LONGEST_PROGRAM = 450;

/** One compiled transition. A module's nth has the exports 2n, for blocks, and 2n + 1, for quartets. */
export interface CompiledCircuit {
  readonly key: string;
  /** The operations that step a block one generation. */
  readonly operations: number;
}

/** A key that is the same for transitions that give the same cells. */
export function keyOf({ next }: Transition): string {
  const digits = new Uint8Array(ALL_PATCHES.length / 8);
  for (const patch of ALL_PATCHES) digits[patch >> 3] |= next(patch) << (patch & 7);
  return btoa(String.fromCharCode(...digits));
}

/** Compiles transitions into one module, leaving out those that can't be compiled or wouldn't gain by it. */
export function compile(transitions: readonly Transition[]): {
  readonly wasm: Uint8Array<ArrayBuffer>;
  readonly circuits: readonly CompiledCircuit[];
} {
  const programs = new Map<string, Programs>();
  for (const transition of transitions) {
    const formula = formulaOf(transition);
    if (formula === undefined) continue;
    const block = blockProgramOf(formula);
    if (block.length <= LONGEST_PROGRAM) programs.set(keyOf(transition), { block, quartet: quartetProgramOf(formula) });
  }
  const circuits = [...programs].map(([key, { block }]) => ({ key, operations: block.length }));
  return { wasm: wasmOf([...programs.values()]), circuits };
}
