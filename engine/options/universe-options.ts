import { MAX_COORDINATE, MAX_GENERATION } from '../base/limits.ts';
import { decimal, keyword, wholeNumber } from '../base/values.ts';
import type { ReadContext } from '../formats/pattern.ts';
import type { Options } from './vocabulary.ts';

export const EDGES = ['infinite', 'solid', 'wrap'] as const;

export const parseEdges = keyword('edges', EDGES, { torus: 'wrap' });
export const parseCols = wholeNumber('cols', 1, MAX_COORDINATE);
export const parseRows = wholeNumber('rows', 1, MAX_COORDINATE);
export const parseDensity = decimal('density', 0, 1);
export const parseGen = wholeNumber('gen', 0, MAX_GENERATION);

/** What the options say about the universe. `edges`, `cols` and `rows` beat a suffix on the rule. */
export function universeOptions({ rule, edges, cols, rows, density }: Options): ReadContext['options'] {
  return { rule: rule?.rule, edges: edges ?? rule?.edges, cols: cols ?? rule?.cols, rows: rows ?? rule?.rows, density };
}
