// Counts a run's populations, for a chart.
import { type Budget, withinWork } from '../base/budget.ts';
import * as PRICES from '../base/prices/outputs.ts';
import type { PopulationSeries } from '../drawing/chart.ts';
import type { Simulation } from '../universe/simulation.ts';
import type { Moment } from './playhead.ts';
import { lastGeneration, momentsFrom, type Schedule } from './run.ts';

/** How far a plot goes unless it is told, and how many samples it takes when it can't count every generation. */
export const USUAL_PLOT_LENGTH = 1000;
export const SMALLEST_PLOT_SIDE = 120;
/** Counting every generation may take this much work where the budget has no limit. */
const MOST_COUNT_WORK = 2e9;
/** A count is given up once it has had this share of its work, if it would have to become this many times faster. */
const TRIAL_SHARE = 1 / 16;
const HOPELESS_SPEED_UP = 20;
/** A generation's number and its population. */
const BYTES_PER_COUNT = 16;

function populationOf({ cells }: Pick<Moment, 'cells'>, budget: Budget): number {
  return Number(budget.temporarily(() => cells.population(budget)));
}

function workOf(share: number, budget: Budget): number {
  return budget.left < Infinity ? budget.left * share : MOST_COUNT_WORK;
}

/** A chart reads from left to right, so a backward run is turned round. */
export function seriesOf(game: Simulation, schedule: Schedule, budget: Budget): PopulationSeries {
  const first = Math.min(schedule.first, lastGeneration(schedule));
  const step = Math.abs(schedule.step);
  const moments = momentsFrom(game.fork(budget, first), step, schedule.count, budget);
  return { first, step, populations: Array.from(moments, (moment) => populationOf(moment, budget)) };
}

/** The population of `run`, and then of each next generation. It steps `run` only when it is asked for another. */
function* populationsFrom(run: Simulation, budget: Budget): Generator<number, never> {
  for (; ; run.advance(1, budget)) {
    budget.spend(PRICES.plotGeneration);
    budget.hold(BYTES_PER_COUNT);
    yield populationOf({ cells: budget.temporarily(() => run.cells(budget)) }, budget);
  }
}

/**
 * The populations of the first of `count` generations: as many as `share` of the work left pays for, or none if they
 * are far too many. It steps `run` to the last one counted.
 */
export function leadingPopulations(run: Simulation, count: number, share: number, budget: Budget): number[] {
  const work = workOf(share, budget);
  const populations: number[] = [];
  if (count * PRICES.plotGeneration > work) return populations;
  const until = budget.spent + work;
  const counts = populationsFrom(run, budget);
  while (populations.length < count && budget.spent < until) populations.push(counts.next().value);
  return populations;
}

/** The populations of `count` generations in a row, or null if `share` of the work left won't pay for them. */
export function everyGeneration(
  game: Simulation,
  first: number,
  count: number,
  share: number,
  budget: Budget,
): PopulationSeries | null {
  const work = workOf(share, budget);
  if (count * PRICES.plotGeneration > work) return null;
  return withinWork(work, budget, () => {
    const counts = populationsFrom(game.fork(budget, first), budget);
    const allowed = budget.left;
    const populations: number[] = [];
    while (populations.length < count) {
      populations.push(counts.next().value);
      const used = 1 - budget.left / allowed;
      if (used > TRIAL_SHARE && used > (populations.length / count) * HOPELESS_SPEED_UP) return null;
    }
    return { first, step: 1, populations };
  });
}
