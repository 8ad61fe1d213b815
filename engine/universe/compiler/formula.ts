// A rule as gates on the nine cells of a patch. There is no NOT, which SIMD lacks: every rule keeps nothing empty.

export type Operator = 'and' | 'or' | 'xor' | 'andNot';

export interface Gate {
  readonly operator: Operator;
  readonly a: Formula;
  readonly b: Formula;
}

/** A number is a cell, by its bit in a patch. */
export type Formula = Gate | number;

/** Each operator on up to 32 cases at once, a bit for each. */
export const OPERATORS: Readonly<Record<Operator, (a: number, b: number) => number>> = {
  and: (a, b) => a & b,
  or: (a, b) => a | b,
  xor: (a, b) => a ^ b,
  andNot: (a, b) => a & ~b,
};

function chain(operator: Operator): (...terms: Formula[]) => Formula {
  return (...terms) => terms.reduce((a, b): Formula => ({ operator, a, b }));
}

export const and = chain('and');
export const or = chain('or');
export const xor = chain('xor');
export const andNot = chain('andNot');

/** Works a formula out from its cells up. */
export function fold<T>(formula: Formula, cell: (bit: number) => T, gate: (operator: Operator, a: T, b: T) => T): T {
  if (typeof formula === 'number') return cell(formula);
  return gate(formula.operator, fold(formula.a, cell, gate), fold(formula.b, cell, gate));
}

/** Bit n is `holds` of patch n, for up to 32 patches. */
export function truthOf(patches: readonly number[], holds: (patch: number) => number | boolean): number {
  return patches.reduce((truth, patch, at) => truth | (Number(holds(patch)) << at), 0);
}

export function evaluate(formula: Formula, patch: number): number {
  const cell = (bit: number): number => (patch >> bit) & 1;
  return fold(formula, cell, (operator, a, b) => OPERATORS[operator](a, b));
}
