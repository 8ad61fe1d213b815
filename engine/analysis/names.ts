// The catalogue's names, which are all of Life.
import type { Budget } from '../base/budget.ts';
import { readRuns } from '../formats/runs.ts';
import { isLife, type Rule } from '../rules/rule.ts';
import { catalogueEntries } from '../seeds/catalogue-facts.ts';
import type { Simulation } from '../universe/simulation.ts';
import { canonicalStrips } from './apgcodes.ts';
import { populationOf } from './runs.ts';
import { Shape } from './shapes.ts';

const LARGEST_NAMED_POPULATION = 200;

export function nameOfObject(apgcode: string, rule: Rule): string | null {
  return (isLife(rule) && catalogueEntries().find((entry) => entry.apgcode === apgcode)?.name) || null;
}

/** For a pattern that does not repeat, in any orientation. */
export function nameOfShape(start: Simulation, budget: Budget): string | null {
  const { rule } = start.world;
  const population = populationOf(start, budget);
  if (!isLife(rule) || !population || population > LARGEST_NAMED_POPULATION) return null;
  const strips = canonicalStrips([Shape.of(start.cells(budget), budget)], rule, budget);
  const isSame = (seed: string): boolean => {
    const cells = readRuns(seed, 0, budget);
    if (Number(cells.population(budget)) !== population) return false;
    return canonicalStrips([Shape.of(cells, budget)], rule, budget) === strips;
  };
  return catalogueEntries().find(({ apgcode, seed }) => !apgcode && isSame(seed))?.name ?? null;
}
