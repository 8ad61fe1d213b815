import { type Budget, unlessOverBudget } from '../base/budget.ts';
import { lcm, type Point } from '../base/geometry.ts';
import { listCells } from '../cells/listing.ts';
import { readRuns } from '../formats/runs.ts';
import { isLife } from '../rules/rule.ts';
import { catalogueEntries } from '../seeds/catalogue-facts.ts';
import type { Simulation } from '../universe/simulation.ts';
import { censusOf } from './census.ts';
import { type Fate, fateOf, objectsOf } from './fate.ts';
import { Isolation } from './isolation.ts';
import { apgcodeOf, canonicalStrips } from './shapes.ts';

export interface CensusRow {
  readonly apgcode: string;
  readonly name: string | null;
  readonly count: number;
}

/** What a pattern is. A field is null where it does not apply. */
export interface Analysis {
  readonly kind: 'still-life' | 'oscillator' | 'spaceship' | 'dies' | 'settles' | 'undecided';
  /** Of the pattern; or, if it settles, of what it leaves. */
  readonly period: number | null;
  /** How far it moves in a period. */
  readonly displacement: Point | null;
  /** The first generation from which nothing new happens. */
  readonly settlesAt: number | null;
  /** At `settlesAt`, as is the census. */
  readonly population: number | null;
  readonly apgcode: string | null;
  /** Its name in the catalogue. */
  readonly name: string | null;
  readonly census: readonly CensusRow[] | null;
}

/** Analysis need never end, so it has a limit even where the caller sets none. */
const MOST_WORK = 5e9;
const LARGEST_NAMED_POPULATION = 200;
/** On a board, objects are looked at for at most this long: ships there take far longer to come round. */
const LONGEST_CENSUS_PERIOD = 2000;

const UNDECIDED: Analysis = {
  kind: 'undecided',
  period: null,
  displacement: null,
  settlesAt: null,
  population: null,
  apgcode: null,
  name: null,
  census: null,
};

/** The catalogue's name for a pattern that does not repeat, in any orientation. */
function nameOfShape(start: Simulation, budget: Budget): string | null {
  const population = start.cells(budget).population(budget);
  if (!isLife(start.world.rule) || !population || population > LARGEST_NAMED_POPULATION) return null;
  const strips = canonicalStrips([listCells(start.cells(budget), budget)], budget);
  const isSame = (seed: string): boolean => {
    const cells = readRuns(seed, 0, budget);
    return cells.population(budget) === population && canonicalStrips([listCells(cells, budget)], budget) === strips;
  };
  return catalogueEntries().find(({ apgcode, seed }) => !apgcode && isSame(seed))?.name ?? null;
}

function describeFate(
  start: Simulation,
  fate: Exclude<Fate, { kind: 'undecided' }>,
  isolation: Isolation,
  budget: Budget,
): Partial<Analysis> {
  const { at } = fate;
  // The fate is known by now, so what it costs to count is not a reason to withhold it.
  const found = {
    settlesAt: at.generation,
    population: Number(budget.onCredit(() => at.cells(budget).population(budget))),
  };
  if (fate.kind === 'dies') return { ...found, kind: 'dies', census: [] };

  const nameOf = (code: string | null): string | null =>
    (isLife(at.world.rule) && catalogueEntries().find(({ apgcode }) => apgcode === code)?.name) || null;
  const period =
    fate.kind === 'repeats'
      ? fate.period
      : fate.objects.reduce((whole, { cycle }) => lcm(whole, cycle.phases.length), 1);
  const span = Math.min(period, LONGEST_CENSUS_PERIOD);
  const whole =
    fate.kind === 'repeats' && at === start
      ? unlessOverBudget(() => isolation.place(listCells(at.cells(budget), budget), span))
      : null;
  const code = whole && unlessOverBudget(() => apgcodeOf(whole.cycle, budget));
  const census = unlessOverBudget(() => {
    const objects = fate.kind === 'scatters' ? fate.objects : objectsOf(at, span, isolation, budget);
    const counts =
      objects &&
      censusOf(
        objects.map(({ cycle }) => cycle),
        isolation,
        budget,
      );
    return counts?.map(([apgcode, count]) => ({ apgcode, name: nameOf(apgcode), count })) ?? null;
  });
  if (fate.kind === 'scatters' || at !== start) return { ...found, kind: 'settles', period, census };

  const { displacement } = fate;
  const kind = displacement.x || displacement.y ? 'spaceship' : period > 1 ? 'oscillator' : 'still-life';
  // On a board, cells may owe their behaviour to its edges. Then they are no object of the plane.
  const apgcode = whole?.cycle.phases.length === period && code?.startsWith('x') ? code : null;
  const name = nameOf(apgcode);
  return { ...found, kind, period, displacement: { ...displacement }, apgcode, census, ...(name && { name }) };
}

/** What the pattern is from `start`'s generation on. `start` is left as it was. */
export function analyzeSimulation(start: Simulation, budget: Budget): Analysis {
  return budget.within(Math.min(budget.left, MOST_WORK), () => {
    const name = unlessOverBudget(() => nameOfShape(start, budget));
    const isolation = new Isolation(start.world.rule, budget);
    const fate = unlessOverBudget(() => budget.temporarily(() => fateOf(start, isolation, budget)));
    return {
      ...UNDECIDED,
      name,
      ...(fate && fate.kind !== 'undecided' && describeFate(start, fate, isolation, budget)),
    };
  });
}
