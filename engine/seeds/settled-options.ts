import type { SeedOptions } from '../formats/pattern.ts';
import type { RuleSpec } from '../rules/rule-parser.ts';
import { parseBoardSpec } from '../topology/edges.ts';

interface GivenOptions extends Omit<SeedOptions, 'rule' | 'edges'> {
  readonly rule?: RuleSpec | undefined;
  /** A word, or one of Golly's suffixes. */
  readonly edges?: string | undefined;
}

/** What the options say about the universe. `cols` and `rows` beat a size in `edges`, which beats one in `rule`. */
export function universeOptions({ rule, edges, cols, rows, density, symmetry }: GivenOptions): SeedOptions {
  const board = edges === undefined ? {} : parseBoardSpec(edges, 'edges');
  return {
    rule: rule?.rule,
    edges: board.edges ?? rule?.edges,
    cols: cols ?? board.cols ?? rule?.cols,
    rows: rows ?? board.rows ?? rule?.rows,
    density,
    symmetry,
  };
}
