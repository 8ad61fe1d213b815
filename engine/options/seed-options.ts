import { MAX_COORDINATE, MAX_GENERATION } from '../base/limits.ts';
import { decimal, keyword, wholeNumber } from '../base/values.ts';
import type { ReadContext } from '../formats/pattern.ts';
import type { RULE_OPTIONS } from './rule-options.ts';
import type { OptionSpecs, Parsed } from './spec.ts';

export const EDGES = ['infinite', 'solid', 'wrap'] as const;

export const SEED_OPTIONS = {
  /** What lies beyond the pattern. */
  edges: { group: 'seed', parse: keyword(EDGES, { torus: 'wrap' }), default: 'infinite' },
  /** The board's width; on the infinite plane, the window's. */
  cols: { group: 'seed', parse: wholeNumber(1, MAX_COORDINATE) },
  /** The board's height; on the infinite plane, the window's. */
  rows: { group: 'seed', parse: wholeNumber(1, MAX_COORDINATE) },
  /** The share of a soup's cells that live. */
  density: { group: 'seed', parse: decimal(0, 1), default: 0.35 },
  /** The generation, counted from the seed: 5, 1e9 or 2^30. @example 5 */
  gen: { group: 'seed', parse: wholeNumber<number | string>(0, MAX_GENERATION), default: 0 },
} as const satisfies OptionSpecs;

export function parseGen(value: unknown): number {
  return SEED_OPTIONS.gen.parse(value, 'gen');
}

/** What the options say about the universe. `edges`, `cols` and `rows` beat a suffix on the rule. */
export function universeOptions(options: Parsed<typeof RULE_OPTIONS & typeof SEED_OPTIONS>): ReadContext['options'] {
  const { rule, edges, cols, rows, density } = options;
  return { rule: rule?.rule, edges: edges ?? rule?.edges, cols: cols ?? rule?.cols, rows: rows ?? rule?.rows, density };
}
