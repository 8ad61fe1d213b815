import { type Budget, unlessOverBudget } from '../base/budget.ts';
import { ORIGIN, type Point } from '../base/geometry.ts';
import type { Simulation } from '../universe/simulation.ts';
import { apgcodeOf, hasApgcodes, isTooWideToSpell } from './apgcodes.ts';
import { type CensusRow, censusOf } from './census.ts';
import { separateObjects } from './clusters.ts';
import { type Fate, fateOf } from './fate.ts';
import type { Source } from './forecast.ts';
import { Isolation } from './isolation.ts';
import { nameOfObject, nameOfShape } from './names.ts';
import { commonPeriod, isMove, type Placed } from './objects.ts';
import type { Repetition } from './repetition.ts';
import { populationOf } from './runs.ts';
import { Shape } from './shapes.ts';

export const ANALYSIS_KINDS = [
  'still-life',
  'oscillator',
  'spaceship',
  'gun',
  'rake',
  'puffer',
  'dies',
  'settles',
  'undecided',
] as const;

/** What a pattern is. A field is null where it does not apply. */
export interface Analysis {
  readonly kind: (typeof ANALYSIS_KINDS)[number];
  /** Of the pattern; of a source with its output; or, if it settles, of what it leaves. */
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
  /** What a gun, rake or puffer adds in each period. */
  readonly emits: readonly CensusRow[] | null;
}

/** Analysis need never end, so it has a limit even where the caller sets none. */
const MOST_WORK = 5e9;
/** On a board, objects are looked at for at most this long: ships there take far longer to come round. */
const LONGEST_BOARD_CENSUS = 2000;
/** An apgcode takes every phase, so for several oscillators with a longer period between them none is sought. */
const LONGEST_SPELLED_PERIOD = 100_000;

const UNDECIDED: Analysis = {
  kind: 'undecided',
  period: null,
  displacement: null,
  settlesAt: null,
  population: null,
  apgcode: null,
  name: null,
  census: null,
  emits: null,
};

/** What `spell` returns, unless the rule's objects have no apgcodes or the budget runs out. */
function inCodes<Result>({ world }: Simulation, spell: () => Result): Result | null {
  return hasApgcodes(world.rule) ? unlessOverBudget(spell) : null;
}

/** The whole of `now` as one object, if it is one. */
function wholeOf(now: Simulation, isolation: Isolation, budget: Budget): Placed | null {
  return isolation.place(budget.temporarily(() => Shape.of(now.cells(budget), budget)));
}

/** Null on a board, if the cells owe their behaviour to its edges: then they are no object of the plane. */
function apgcodeOfWhole({ at, period }: Repetition, isolation: Isolation, budget: Budget): string | null {
  const box = at.cells(budget).bounds(budget);
  const cycle = box && !isTooWideToSpell(box) ? wholeOf(at, isolation, budget)?.cycle : null;
  const code = cycle?.phases.length === period ? apgcodeOf(cycle, isolation, budget) : null;
  return code?.startsWith('x') ? code : null;
}

function censusOfWhole({ at, period }: Repetition, isolation: Isolation, budget: Budget): CensusRow[] | null {
  const isOnPlane = at.world.topology.edges === 'infinite';
  const span = isOnPlane ? period : Math.min(period, LONGEST_BOARD_CENSUS);
  const objects = separateObjects(at, span, isolation, budget);
  if (objects) return censusOf(objects, isolation, budget);
  // A ship's dying sparks may be out of its reach, and yet they are no objects by themselves.
  const whole = isOnPlane ? wholeOf(at, isolation, budget) : null;
  return whole && censusOf([whole], isolation, budget);
}

function kindOfRepetition({ period, displacement }: Repetition): Analysis['kind'] {
  if (isMove(displacement)) return 'spaceship';
  return period > 1 ? 'oscillator' : 'still-life';
}

/** For a pattern that repeats from its start. */
function describeObject(repetition: Repetition, isolation: Isolation, budget: Budget): Partial<Analysis> {
  const { at, period, displacement } = repetition;
  const apgcode = inCodes(at, () => apgcodeOfWhole(repetition, isolation, budget));
  const name = apgcode && nameOfObject(apgcode, at.world.rule);
  return {
    kind: kindOfRepetition(repetition),
    period,
    displacement: { ...displacement },
    apgcode,
    ...(name && { name }),
  };
}

function describeRepetition(start: Simulation, repetition: Repetition, budget: Budget): Partial<Analysis> {
  const { at, period } = repetition;
  const isolation = new Isolation(at, period, budget);
  const whole = at === start ? describeObject(repetition, isolation, budget) : { kind: 'settles' as const, period };
  return { ...whole, census: inCodes(at, () => censusOfWhole(repetition, isolation, budget)) };
}

/** Objects that were there from the start, and all stay put, are one oscillator, however long its period. */
function describeObjects(
  start: Simulation,
  at: Simulation,
  objects: readonly Placed[],
  budget: Budget,
): Partial<Analysis> {
  const period = commonPeriod(objects);
  const isOscillator = at.generation === start.generation && !objects.some(({ cycle }) => isMove(cycle.displacement));
  if (isOscillator && period <= LONGEST_SPELLED_PERIOD)
    return describeObject({ at: start, period, displacement: ORIGIN }, new Isolation(start, period, budget), budget);
  const exactPeriod = Number.isSafeInteger(period) ? period : null;
  return isOscillator
    ? { kind: 'oscillator', period: exactPeriod, displacement: { ...ORIGIN } }
    : { kind: 'settles', period: exactPeriod };
}

function kindOfSource({ displacement, emitted }: Source): Analysis['kind'] {
  if (!isMove(displacement)) return 'gun';
  return emitted.every(({ cycle }) => isMove(cycle.displacement)) ? 'rake' : 'puffer';
}

function describeFate(start: Simulation, fate: Fate, budget: Budget): Partial<Analysis> {
  if (fate.kind === 'undecided') return {};
  // The fate is known by now, so what it costs to count is not a reason to withhold it.
  const found = { settlesAt: fate.at.generation, population: budget.onCredit(() => populationOf(fate.at, budget)) };
  const count = (objects: readonly Placed[]): CensusRow[] | null => {
    const longestPeriod = objects.reduce((most, { cycle }) => Math.max(most, cycle.phases.length), 1);
    return inCodes(start, () => censusOf(objects, new Isolation(start, longestPeriod, budget), budget));
  };
  switch (fate.kind) {
    case 'dies':
      return { ...found, kind: 'dies', census: [] };
    case 'repeats':
      return { ...found, ...describeRepetition(start, fate, budget) };
    case 'scatters': {
      const { objects } = fate.forecast;
      return { ...found, census: count(objects), ...describeObjects(start, fate.at, objects, budget) };
    }
    case 'grows': {
      const { period, displacement, emitted } = fate.source;
      return { ...found, kind: kindOfSource(fate.source), period, displacement, emits: count(emitted) };
    }
  }
}

/** What the pattern is from `start`'s generation on. `start` is left as it was. */
export function analyzeSimulation(start: Simulation, budget: Budget): Analysis {
  return budget.within(Math.min(budget.left, MOST_WORK), () => {
    const name = unlessOverBudget(() => budget.temporarily(() => nameOfShape(start, budget)));
    const fate = unlessOverBudget(() => budget.temporarily(() => fateOf(start, budget)));
    return { ...UNDECIDED, name, ...(fate && budget.temporarily(() => describeFate(start, fate, budget))) };
  });
}
