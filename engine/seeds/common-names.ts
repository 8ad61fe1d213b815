// The few names that the widget's core carries. The catalogue lists them with the rest.
import type { Budget } from '../base/budget.ts';
import { nameKey } from '../base/wording.ts';
import type { Pattern } from '../formats/pattern.ts';
import { readRuns } from '../formats/runs.ts';

export interface NamedSeed {
  readonly name: string;
  /** The cells, in share form. */
  readonly seed: string;
  readonly aliases: readonly string[];
}

const LONGEST_NAME = 80;

export function named(name: string, seed: string, ...aliases: string[]): NamedSeed {
  return { name, seed, aliases };
}

export const BLOCK = named('Block', '2o/2o');
export const BLINKER = named('Blinker', '3o');
export const GLIDER = named('Glider', 'bo/2bo/3o');
export const R_PENTOMINO = named('R-pentomino', 'b2o/2o/bo');
export const ACORN = named('Acorn', 'bo/3bo/2o2b3o');
export const GOSPER_GUN = named(
  'Gosper glider gun',
  '24bo/22bobo/12b2o6b2o12b2o/11bo3bo4b2o12b2o/2o8bo5bo3b2o/2o8bo3bob2o4bobo/10bo5bo7bo/11bo3bo/12b2o',
  'gosper-gun',
  'gosper',
  'glider-gun',
  'gun',
);

/** Makes a function that finds one of `seeds` by its name or an alias, however cased and punctuated. */
export function finderOf(seeds: readonly NamedSeed[]): (text: string, budget: Budget) => Pattern | undefined {
  let byKey: Map<string, NamedSeed> | undefined;
  return (text, budget) => {
    byKey ??= new Map(seeds.flatMap((one) => [one.name, ...one.aliases].map((name) => [nameKey(name), one])));
    const found = text.length <= LONGEST_NAME ? byKey.get(nameKey(text)) : undefined;
    return found && { cells: readRuns(found.seed, 0, budget), credits: { name: found.name } };
  };
}

export const findCommonName = finderOf([BLOCK, BLINKER, GLIDER, R_PENTOMINO, ACORN, GOSPER_GUN]);
