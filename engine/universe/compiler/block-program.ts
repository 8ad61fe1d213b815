// Spreads a formula over the eight vectors of a block (kernel/assembly/block.ts), or over the rows of a quartet
// (kernel/assembly/quartet.ts), working each value out once.
import { type Formula, fold, type Operator } from './formula.ts';

const VECTORS = 8;
const MIDDLE_BIT = 4;

/** `west` and `east` give each cell's neighbour on that side; `fromAbove` and `fromBelow` move every row by a lane. */
export type Shift = 'west' | 'east' | 'fromAbove' | 'fromBelow';

/** A step's value is named by the step itself. */
export type Step =
  | { readonly kind: 'load'; readonly vector: number }
  | { readonly kind: 'store'; readonly vector: number; readonly a: Step }
  | { readonly kind: Shift; readonly a: Step }
  | { readonly kind: Operator; readonly a: Step; readonly b: Step };

export function inputsOf(step: Step): Step[] {
  if ('b' in step) return [step.a, step.b];
  return 'a' in step ? [step.a] : [];
}

/** Makes each distinct step once. */
class Steps {
  readonly #byKey = new Map<string, Step>();
  readonly #numbers = new Map<Step, number>();
  readonly #firstRow: number;

  /** `firstRow` is the first vector whose next generation is wanted. */
  constructor(firstRow: number) {
    this.#firstRow = firstRow;
  }

  /** The cells at `bit` of the patches of a vector's cells, with the rows upside down if `dy` is -1. */
  cells(vector: number, bit: number, dy: number): Step {
    const row = vector + dy * (Math.floor(bit / 3) - 1);
    const loaded = this.#once({ kind: 'load', vector: (row + VECTORS) % VECTORS });
    const sideways = bit % 3 === 1 ? loaded : this.#once({ kind: bit % 3 ? 'east' : 'west', a: loaded });
    if (row >= 0 && row < VECTORS) return sideways;
    return this.#once({ kind: row < 0 ? 'fromAbove' : 'fromBelow', a: sideways });
  }

  /** A vector's next generation. Every other one is stepped upside down, so that pairs share their sums. */
  next(formula: Formula, vector: number): Step {
    const cells = (bit: number): Step => this.cells(vector, bit, (vector - this.#firstRow) % 2 ? -1 : 1);
    return fold(formula, cells, (operator, a, b) => this.gate(operator, a, b));
  }

  /** The same value, of the cells some vectors further down. */
  lowered(step: Step, vectors: number): Step {
    if ('vector' in step) return this.#once({ kind: 'load', vector: step.vector + vectors });
    const a = this.lowered(step.a, vectors);
    return this.#once('b' in step ? { ...step, a, b: this.lowered(step.b, vectors) } : { ...step, a });
  }

  gate(kind: Operator, a: Step, b: Step): Step {
    // Moving a gate's result, rather than its inputs, lets it be shared with the row that didn't move.
    if ((a.kind === 'fromAbove' || a.kind === 'fromBelow') && b.kind === a.kind)
      return this.#once({ kind: a.kind, a: this.gate(kind, a.a, b.a) });
    return this.#once({ kind, a, b });
  }

  #once(step: Step): Step {
    const inputs = inputsOf(step).map((input) => this.#numbers.get(input));
    const key = `${step.kind} ${'vector' in step ? step.vector : ''} ${step.kind === 'andNot' ? inputs : inputs.sort()}`;
    const known = this.#byKey.get(key);
    if (known) return known;
    this.#byKey.set(key, step);
    this.#numbers.set(step, this.#numbers.size);
    return step;
  }
}

/** Steps in an order that keeps few values waiting: each comes just before the first that needs it. */
class Schedule {
  readonly steps: Step[] = [];
  readonly #done: Set<Step>;

  /** `given` are worked out elsewhere. */
  constructor(given: readonly Step[] = []) {
    this.#done = new Set(given);
  }

  add(step: Step): void {
    if (this.#done.has(step)) return;
    for (const input of inputsOf(step)) this.add(input);
    this.#done.add(step);
    this.steps.push(step);
  }
}

/**
 * One generation of a block under an isotropic rule.
 * A vector is always loaded before it is stored, since its own next generation depends on it.
 */
export function blockProgramOf(formula: Formula): Step[] {
  const steps = new Steps(0);
  const schedule = new Schedule();
  for (let vector = 0; vector < VECTORS; vector++) {
    // The next vector may need these cells even if this one doesn't.
    schedule.add(steps.cells(vector, MIDDLE_BIT, 1));
    schedule.add({ kind: 'store', vector, a: steps.next(formula, vector) });
  }
  return schedule.steps;
}

/** A loop down a quartet's rows. Each turn has rows 0 to 3 in hand, and stores the next generation of 1 and 2. */
export interface QuartetProgram {
  /** Works out, before the first turn, what depends on rows 0 and 1 alone. */
  readonly start: readonly Step[];
  readonly turn: readonly Step[];
  /** Each of those values that a turn uses, and the same of rows 2 and 3, which it becomes for the next turn. */
  readonly carried: readonly { readonly value: Step; readonly next: Step }[];
}

export function quartetProgramOf(formula: Formula): QuartetProgram {
  const steps = new Steps(1);
  const stores = [0, 1].map((vector): Step => ({ kind: 'store', vector, a: steps.next(formula, vector + 1) }));
  const whole = new Schedule();
  for (const store of stores) whole.add(store);
  const early = new Set<Step>();
  for (const step of whole.steps)
    if (step.kind === 'load' ? step.vector < 2 : step.kind !== 'store' && inputsOf(step).every((a) => early.has(a)))
      early.add(step);
  const used = new Set(whole.steps.filter((step) => !early.has(step)).flatMap(inputsOf));
  const values = [...early].filter((step) => used.has(step));
  const carried = values.map((value) => ({ value, next: steps.lowered(value, 2) }));
  const turn = new Schedule(values);
  for (const step of [...stores, ...carried.map(({ next }) => next)]) turn.add(step);
  return { start: [...early], turn: turn.steps, carried };
}
