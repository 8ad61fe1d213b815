// Writes programs as a WebAssembly module, which imports the kernel's memory. It exports two functions for each
// transition. One steps the blocks from BLOCKS to its argument. The other steps a quartet, as the kernel's
// `evolveLifeQuartet` does. The numbers are those of the wasm binary format.
import { BLOCK_BYTES, BLOCKS, QUARTET_ROWS } from '../kernel/layout.ts';
import { inputsOf, type QuartetProgram, type Step } from './block-program.ts';

/** The two programs of a transition. */
export interface Programs {
  readonly block: readonly Step[];
  readonly quartet: QuartetProgram;
}

const HEADER = [0x00, 0x61, 0x73, 0x6d, 1, 0, 0, 0];
const SECTION = { types: 1, imports: 2, functions: 3, exports: 7, code: 10 };
const KIND = { function: 0, memory: 2 };
const TYPE = { i32: 0x7f, v128: 0x7b, function: 0x60, none: 0x40 };
const OP = {
  loop: 0x03,
  end: 0x0b,
  branchIf: 0x0d,
  get: 0x20,
  set: 0x21,
  tee: 0x22,
  constant: 0x41,
  below: 0x49,
  add: 0x6a,
  subtract: 0x6b,
};
const SIMD_PREFIX = 0xfd;
const SIMD = {
  load: 0x00,
  store: 0x0b,
  shuffle: 0x0d,
  and: 0x4e,
  andNot: 0x4f,
  or: 0x50,
  xor: 0x51,
  shiftRight: 0xad,
  add: 0xae,
};
const VECTOR_BYTES = 16;
const VECTOR_ALIGNMENT = 4;

// A function's locals: where it loads from and stores to, when it stops, and then the values of its steps.
const BLOCK_LOCALS = { end: 0, from: 1, to: 1 };
const QUARTET_LOCALS = { from: 0, rows: 1, to: 2 };
const FIRST_VALUE = 3;

/** LEB128. A signed one may need a byte more, to keep its top bit clear. */
function number(value: number, isSigned = false): number[] {
  return value < (isSigned ? 0x40 : 0x80) ? [value] : [(value & 0x7f) | 0x80, ...number(value >> 7, isSigned)];
}

const counted = (items: readonly (number | number[])[]): number[] => number(items.length).concat(...items);
const text = (name: string): number[] => counted([...new TextEncoder().encode(name)]);
const section = (id: number, items: readonly number[][]): number[] => [id].concat(sized(counted(items)));
const sized = (bytes: number[]): number[] => number(bytes.length).concat(bytes);
const constant = (value: number): number[] => [OP.constant, ...number(value, true)];
const simd = (name: keyof typeof SIMD): number[] => [SIMD_PREFIX, ...number(SIMD[name])];
const place = (vector: number): number[] => [VECTOR_ALIGNMENT, ...number(vector * VECTOR_BYTES)];

/** Moves a vector's bytes round by `count`. */
function rotation(count: number): number[] {
  return [...simd('shuffle'), ...Array.from({ length: VECTOR_BYTES }, (_, byte) => (byte + count) % VECTOR_BYTES)];
}

/** Writes the code of one function's steps. A value that only one step needs goes by the stack, and not by a local. */
class StepWriter {
  readonly #from: number;
  readonly #to: number;
  readonly #locals = new Map<Step, number>();

  /** `kept` are needed by something other than a step. */
  constructor({ from, to }: { from: number; to: number }, steps: readonly Step[], kept: readonly Step[] = []) {
    this.#from = from;
    this.#to = to;
    const seen = new Set<Step>();
    // A load stays where it was put, since a store may overwrite its vector. `codeOf` fetches a shift's input twice.
    const placed = steps.flatMap((step) => ('b' in step || step.kind === 'store' ? [] : (inputsOf(step)[0] ?? step)));
    // A step gets a local when it is seen a second time, so those that must have one are listed twice.
    for (const step of [...steps.flatMap(inputsOf), ...placed, ...placed, ...kept, ...kept]) {
      if (seen.has(step) && !this.#locals.has(step)) this.#locals.set(step, FIRST_VALUE + this.#locals.size);
      seen.add(step);
    }
  }

  /** Declares the locals that are not among a function's `parameters`. */
  declarations(parameters: number): number[] {
    return counted([
      [FIRST_VALUE - parameters, TYPE.i32],
      [...number(this.#locals.size), TYPE.v128],
    ]);
  }

  get(step: Step): number[] {
    const local = this.#locals.get(step);
    return local === undefined ? this.#codeOf(step) : [OP.get, ...number(local)];
  }

  set(step: Step): number[] {
    return [OP.set, ...number(this.#locals.get(step) as number)];
  }

  run(steps: readonly Step[]): number[] {
    return steps.flatMap((step) => {
      if (step.kind === 'store') return this.#codeOf(step);
      return this.#locals.has(step) ? [...this.#codeOf(step), ...this.set(step)] : [];
    });
  }

  #codeOf(step: Step): number[] {
    const [a, b] = inputsOf(step).map((input) => this.get(input));
    switch (step.kind) {
      case 'load':
        return [OP.get, this.#from, ...simd('load'), ...place(step.vector)];
      case 'store':
        return [OP.get, this.#to, ...a, ...simd('store'), ...place(step.vector)];
      case 'west':
        // More of the processor's ports can add than shift.
        return [...a, ...a, ...simd('add')];
      case 'east':
        return [...a, ...constant(1), ...simd('shiftRight')];
      case 'fromAbove':
        return [...a, ...a, ...rotation(VECTOR_BYTES - 4)];
      case 'fromBelow':
        return [...a, ...a, ...rotation(4)];
      default:
        return [...a, ...b, ...simd(step.kind)];
    }
  }
}

const increase = (local: number, by: number): number[] => [OP.get, local, ...constant(by), OP.add, OP.set, local];

function blockFunction(steps: readonly Step[]): number[] {
  const { from, end } = BLOCK_LOCALS;
  const writer = new StepWriter(BLOCK_LOCALS, steps);
  return sized(
    writer
      .declarations(1)
      .concat([...constant(BLOCKS), OP.set, from, OP.loop, TYPE.none], writer.run(steps), increase(from, BLOCK_BYTES), [
        OP.get,
        from,
        OP.get,
        end,
        OP.below,
        OP.branchIf,
        0,
        OP.end,
        OP.end,
      ]),
  );
}

function quartetFunction({ start, turn, carried }: QuartetProgram): number[] {
  const { from, to, rows } = QUARTET_LOCALS;
  const kept = carried.flatMap(({ value, next }) => [value, next]);
  const writer = new StepWriter(QUARTET_LOCALS, [...start, ...turn], kept);
  return sized(
    writer.declarations(2).concat(
      writer.run(start),
      [...constant(QUARTET_ROWS), OP.set, to, OP.loop, TYPE.none],
      writer.run(turn),
      carried.flatMap(({ value, next }) => [...writer.get(next), ...writer.set(value)]),
      increase(from, 2 * VECTOR_BYTES),
      increase(to, 2 * VECTOR_BYTES),
      [OP.get, rows, ...constant(2), OP.subtract, OP.tee, rows, OP.branchIf, 0, OP.end, OP.end],
    ),
  );
}

/** A wasm module that exports, under their indexes, each transition's function for blocks and then that for quartets. */
export function wasmOf(programs: readonly Programs[]): Uint8Array<ArrayBuffer> {
  const noLimits = [0, 0];
  const signature = (...parameters: number[]): number[] => [TYPE.function, ...counted(parameters), ...counted([])];
  const functions = programs.flatMap(({ block, quartet }) => [blockFunction(block), quartetFunction(quartet)]);
  const sections = [
    section(SECTION.types, [signature(TYPE.i32), signature(TYPE.i32, TYPE.i32)]),
    section(SECTION.imports, [[...text('kernel'), ...text('memory'), KIND.memory, ...noLimits]]),
    section(
      SECTION.functions,
      functions.map((_, index) => [index % 2]),
    ),
    section(
      SECTION.exports,
      functions.map((_, index) => [...text(String(index)), KIND.function, ...number(index)]),
    ),
    section(SECTION.code, functions),
  ];
  return new Uint8Array(HEADER.concat(...sections));
}
