import { LifeError } from '../base/errors.ts';
import { MAX_COORDINATE } from '../base/limits.ts';
import { quoted } from '../base/wording.ts';
import { TileSet } from '../cells/tile-set.ts';
import { SEED_OPTIONS } from '../options/seed-options.ts';
import { parseFileRule } from '../rules/rule-parser.ts';
import type { Pattern, ReadContext } from './pattern.ts';
import { tooFar } from './reach.ts';
import { syntaxError } from './syntax.ts';

const EXAMPLE = 'A cell list looks like {"cells":[[1,0],[2,1]]}.';

export function readCellList(list: object, { budget, options }: ReadContext): Pattern {
  const { cells: pairs, rule, edges, cols, rows } = list as Record<string, unknown>;
  if (!Array.isArray(pairs)) throw new LifeError('bad-pattern', `The object has no list of "cells". ${EXAMPLE}`);
  budget.spend(pairs.length * 100);
  const cells = new TileSet();
  for (const [index, pair] of pairs.entries()) {
    if (!Array.isArray(pair) || pair.length !== 2 || !Number.isInteger(pair[0]) || !Number.isInteger(pair[1]))
      throw new LifeError('bad-pattern', `Cell ${index + 1} is not a pair of whole numbers. ${EXAMPLE}`);
    if (Math.max(Math.abs(pair[0]), Math.abs(pair[1])) > MAX_COORDINATE) throw tooFar();
    cells.addWord(pair[0], pair[1], 1, budget);
  }
  if (rule != null && typeof rule !== 'string')
    throw new LifeError('bad-rule', `A cell list's rule is text, like "B3/S23", not ${quoted(rule)}.`);
  const universe = {
    ...parseFileRule(rule ?? undefined, options.rule !== undefined),
    ...(edges != null && { edges: SEED_OPTIONS.edges.parse(edges, 'edges') }),
    ...(cols != null && { cols: SEED_OPTIONS.cols.parse(cols, 'cols') }),
    ...(rows != null && { rows: SEED_OPTIONS.rows.parse(rows, 'rows') }),
  };
  return { cells, origin: 'corner', universe };
}

/** JSON, allowing the trailing commas of source code. */
export function parseJson(text: string, { budget }: Pick<ReadContext, 'budget'>): unknown {
  budget.hold(text.length * 12);
  budget.spend(text.length * 40);
  try {
    return JSON.parse(
      text.replace(/"(?:[^"\\]|\\.)*"?|,(?=\s{0,200}[\]}])/g, (match) => (match === ',' ? ' ' : match)),
    );
  } catch (error) {
    const position = /position (\d+)/.exec(String(error))?.[1];
    const problem = `this is not valid JSON. ${EXAMPLE}`;
    throw syntaxError(text, position ? Number(position) : 0, problem);
  }
}

export function readCellListText(text: string, context: ReadContext): Pattern {
  return readCellList(parseJson(text, context) as object, context);
}
