// The proof that a source, its output and the objects around it never disturb each other.
//
// Pieces that go different ways are shown by geometry to part for good. Those that keep pace, or are still beside the
// core, can only stand in so many ways to each other: the real pattern is run until it has been through them all.
import type { Budget } from '../base/budget.ts';
import { lcm, type Point } from '../base/geometry.ts';
import * as PRICES from '../base/prices/analysis.ts';
import type { Simulation } from '../universe/simulation.ts';
import { firstPossibleCollision } from './collisions.ts';
import type { Forecast, Source } from './forecast.ts';
import { commonPeriod, type Placed, reachOf } from './objects.ts';
import {
  canDriftInto,
  difference,
  keepsPace,
  type Track,
  timesWithinReach,
  trackAfter,
  trackOf,
  velocityOf,
} from './tracks.ts';

/** The most generations that the pieces are given to get clear of the core, beyond two periods. */
const LONGEST_PARTING = 20_000;

/** The generations after which nothing can happen that has not happened before; Infinity if that can't be shown. */
function timeToRepeat(source: Source, objects: readonly Placed[], budget: Budget): number {
  const reach = reachOf(source.core.world.rule);
  // All are taken at the end of the first period, when the first of the emitted objects appear.
  const { period, displacement, box, emitted } = source;
  const core = trackAfter({ box, velocity: velocityOf(displacement, period) }, period);
  const old = objects.map((object) => trackAfter(trackOf(object, budget), period));
  const streams = emitted.map((object) => trackOf(object, budget));
  if (streams.some((stream) => keepsPace(stream, core))) return Infinity;

  // A member of a stream goes with the core until it is emitted, and then its own way.
  const mayMeet = (stream: Track, other: Track, othersVelocities: readonly Point[]): boolean => {
    if (keepsPace(stream, other)) return false;
    const drifts = othersVelocities.flatMap((velocity) => [
      difference(stream.velocity, velocity),
      difference(core.velocity, velocity),
    ]);
    budget.spend(PRICES.compareStreams);
    return canDriftInto(stream.box, other.box, drifts, reach);
  };
  for (const stream of streams) {
    budget.spend((streams.length + old.length) * PRICES.compareBoxes);
    if (streams.some((other) => mayMeet(stream, other, [other.velocity, core.velocity]))) return Infinity;
    if (old.some((other) => mayMeet(stream, other, [other.velocity]))) return Infinity;
  }
  if (firstPossibleCollision(old, source.core.world, 0, () => true, budget) < Infinity) return Infinity;

  let parting = 0;
  let round = commonPeriod([...objects, ...emitted]);
  for (const track of [...old, ...streams]) {
    const { until } = timesWithinReach(track, core, reach);
    if (until === Infinity) round = lcm(round, period);
    else parting = Math.max(parting, Math.ceil(until));
  }
  return parting + round > LONGEST_PARTING + period ? Infinity : 2 * period + parting + round;
}

/** Whether the real pattern keeps to the forecast for long enough: in its count every generation, and cell by cell twice. */
export function staysIndependent(source: Source, forecast: Forecast, now: Simulation, budget: Budget): boolean {
  const generations = timeToRepeat(source, forecast.objects, budget);
  if (generations === Infinity) return false;
  const run = now.fork(budget);
  for (let age = 1; age <= generations; age++) {
    run.advance(1, budget);
    const isCompared = age === source.period || age === generations;
    if (!(isCompared ? forecast.hasCellsOf(run, budget) : forecast.hasPopulationOf(run, budget))) return false;
  }
  return true;
}
