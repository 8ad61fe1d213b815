import type { Budget } from '../base/budget.ts';
import { nameKey } from '../base/wording.ts';
import type { Pattern } from '../formats/pattern.ts';
import { readRuns } from '../formats/runs.ts';
import { CATALOGUE } from './catalogue-cells.ts';

const LONGEST_NAME = 80;

let byKey: Map<string, (typeof CATALOGUE)[number]> | undefined;

export function catalogueId(name: string): string {
  return name.toLowerCase().replaceAll("'", '').replaceAll(' ', '-');
}

export function findInCatalogue(text: string, budget: Budget): Pattern | undefined {
  byKey ??= new Map(CATALOGUE.flatMap((row) => [row[0], ...row.slice(2)].map((name) => [nameKey(name), row] as const)));
  const row = text.length <= LONGEST_NAME ? byKey.get(nameKey(text)) : undefined;
  return row && { cells: readRuns(row[1], 0, budget), credits: { name: row[0] } };
}
