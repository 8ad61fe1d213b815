// The proof that a pattern has become ash and escaping ships.
import type { Budget } from '../base/budget.ts';
import { TileSet } from '../cells/tile-set.ts';
import type { Simulation } from '../universe/simulation.ts';
import { separateObjects, sweep } from './clusters.ts';
import { firstPossibleCollision } from './collisions.ts';
import { Forecast } from './forecast.ts';
import { Isolation } from './isolation.ts';
import { commonPeriod, reachOf } from './objects.ts';
import { trackOf } from './tracks.ts';
import { fitsTube } from './tubes.ts';

export interface Scattering {
  /** Right until the first collision. */
  readonly forecast: Forecast;
  /** The first generation in which two objects might touch, or Infinity. */
  readonly collision: number;
}

/** The objects that the pattern is made of `longestPeriod` generations after `now`, if that is all that it is. */
export function scatteringOf(now: Simulation, longestPeriod: number, budget: Budget): Scattering | null {
  const later = now.fork(budget);
  const past = new TileSet();
  sweep(later, longestPeriod, past, budget);
  const objects = separateObjects(later, longestPeriod, new Isolation(later, longestPeriod, budget), budget, past);
  if (!objects) return null;
  const { topology, rule } = now.world;
  const tracks = objects.map((object) => trackOf(object, budget));
  if (!tracks.every((track) => fitsTube(track, topology, reachOf(rule)))) return null;
  // Objects that keep pace never touch, if they have not in any pair of their phases.
  const haveBeenSeenWhole = (a: number, b: number): boolean => commonPeriod([objects[a], objects[b]]) <= longestPeriod;
  const wait = firstPossibleCollision(tracks, now.world, longestPeriod, haveBeenSeenWhole, budget);
  return { forecast: new Forecast(later.generation, objects), collision: later.generation + wait };
}
