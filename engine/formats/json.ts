// A JSON object with a matrix or a list of cells under some key. What `/json` returns is one.
import { LifeError } from '../base/errors.ts';
import { quoted } from '../base/wording.ts';
import { parseBoardSpec } from '../topology/edges.ts';
import { parseSide } from './board-size.ts';
import { CELL_LIST_EXAMPLE, readCellList } from './cell-list.ts';
import { ruleOfFile, stateCountOf } from './file-rule.ts';
import { isPoint, keysWithCells } from './json-keys.ts';
import { parseJson } from './json-text.ts';
import { readMatrix } from './matrix.ts';
import type { Pattern, ReadContext, UniverseSpec } from './pattern.ts';

const KEYS_OF_LISTS = /cell|live|point|coord|pos|pair/i;
const KEYS_OF_MATRICES = /grid|matrix|board|rows/i;

/** Rows of two numbers may be either. Where the numbers could all be states, the key's name decides. */
function isListOfCells(key: string, items: readonly unknown[], stateCount: number): boolean {
  const [first] = items;
  if (!Array.isArray(first)) return typeof first !== 'string';
  const isPair = first.length === 2 && typeof first[0] === 'number';
  if (!isPair) return key === 'cells' && first.length < 2;
  if (KEYS_OF_LISTS.test(key)) return true;
  const highest = KEYS_OF_MATRICES.test(key) ? stateCount - 1 : 1;
  return items.some((item) => Array.isArray(item) && item.some((value) => value < 0 || value > highest));
}

function boardOf({ edges, cols, rows }: Record<string, unknown>): UniverseSpec {
  return {
    ...(edges != null && parseBoardSpec(edges, 'edges')),
    ...(cols != null && { cols: parseSide(cols, 'cols') }),
    ...(rows != null && { rows: parseSide(rows, 'rows') }),
  };
}

export function readObject(object: object, context: ReadContext): Pattern {
  const keys = keysWithCells(object);
  if (keys.length > 1) {
    const problem = `Both ${quoted(keys[0])} and ${quoted(keys[1])} could be the seed. Keep one, or call it "cells".`;
    throw new LifeError('bad-pattern', problem);
  }
  const [key = 'cells'] = keys;
  const { [key]: items, ...rest } = object as Record<string, unknown>;
  if (!Array.isArray(items))
    throw new LifeError('bad-pattern', `The object has no matrix and no list of "cells". ${CELL_LIST_EXAMPLE}`);
  if (rest.rule != null && typeof rest.rule !== 'string')
    throw new LifeError('bad-rule', `A cell list's rule is text, like "B3/S23", not ${quoted(rest.rule)}.`);
  const rule = ruleOfFile(rest.rule ?? undefined, context);
  const universe = { ...rule, ...boardOf(rest) };
  const stateCount = stateCountOf(rule, context);
  if (isListOfCells(key, items, stateCount))
    return { cells: readCellList(items, rest.states, stateCount, context.budget), origin: 'corner', universe };
  const options = { ...context.options, rule: context.options.rule ?? rule?.rule };
  return { ...readMatrix(items, { ...context, options }), universe };
}

/** An array is a matrix, unless it lists `{x, y}` points. */
export function readArray(array: readonly unknown[], context: ReadContext): Pattern {
  return isPoint(array[0]) ? readObject({ cells: array }, context) : readMatrix(array, context);
}

export function readJson(text: string, context: ReadContext): Pattern {
  const value = parseJson(text, context) as object;
  return Array.isArray(value) ? readArray(value, context) : readObject(value, context);
}
