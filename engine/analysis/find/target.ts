// What there is of a seed for a part to meet: its body, which reacts for a time and then repeats, and its ships.
import { type Budget, withinWork } from '../../base/budget.ts';
import { lcm, ORIGIN, type Rect, union } from '../../base/geometry.ts';
import type { Cells } from '../../cells/cells.ts';
import { sifted } from '../../cells/replace.ts';
import { TileSet } from '../../cells/tile-set.ts';
import { rhythmOf } from '../../rules/rule.ts';
import type { Simulation } from '../../universe/simulation.ts';
import { clearObjectsOf, LONGEST_OBJECT_PERIOD } from '../board-objects.ts';
import { type Fate, fateOf } from '../fate.ts';
import { commonPeriod, isMove, isShip, type Motion, ObjectRecogniser, type PlacedObject, shapeAt } from '../objects.ts';
import { Shape } from '../shapes.ts';

/** A ship of the seed. `object` is where it is at generation `at`. */
interface TimedShip {
  readonly object: PlacedObject;
  readonly at: number;
}

/** A ship, with the first and last generations in which it flies. `until` is Infinity if it gets away. */
export interface ShipFlight extends TimedShip {
  readonly from: number;
  readonly until: number;
}

interface Future {
  /** The first generation from which the body keeps to `motion`. Infinity if that could not be shown. */
  readonly settlesAt: number;
  readonly motion: Motion;
  /** A generation by which every kind of thing that the seed makes has appeared. */
  readonly horizon: number;
  readonly ships: readonly TimedShip[];
}

export interface Target extends Omit<Future, 'ships'> {
  /** The seed at generation 0, on the plane. */
  readonly start: Simulation;
  /** Whether the whole seed repeats from the start, so that all places on one lane come to the same. */
  readonly isPeriodic: boolean;
  readonly flights: readonly ShipFlight[];
  /** The flights that have lanes of their own. A seed that flies as a whole is all body. */
  readonly separateFlights: readonly ShipFlight[];
  /** Holds all of the seed up to the horizon. */
  readonly box: Rect;
  /** The seed without the ships that it starts with. */
  readonly bodyCells: Cells;
}

/** The share of the work that may go on the seed's own fate. */
const FATE_SHARE = 1 / 4;
/** How long a seed whose fate is unknown is followed. */
const UNDECIDED_HORIZON = 512;

function shipsAmong(objects: readonly PlacedObject[], at: number): TimedShip[] {
  return objects.filter(isShip).map((object) => ({ object, at }));
}

function futureOf(fate: Fate | null, rhythm: number): Future {
  const still = { period: rhythm, displacement: ORIGIN };
  if (!fate || fate.kind === 'undecided')
    return { settlesAt: Infinity, motion: still, horizon: UNDECIDED_HORIZON, ships: [] };
  const settlesAt = fate.at.generation;
  if (fate.kind === 'dies') return { settlesAt, motion: still, horizon: settlesAt, ships: [] };
  if (fate.kind === 'repeats') return { settlesAt, motion: fate, horizon: settlesAt + fate.period, ships: [] };
  const { generation, objects } = fate.forecast;
  const ships = shipsAmong(objects, generation);
  const ash = objects.filter((object) => !isShip(object));
  const period = Math.max(rhythm, commonPeriod(ash));
  if (fate.kind === 'scatters') return { settlesAt, motion: { ...still, period }, horizon: generation, ships };
  const { source } = fate;
  const horizon = generation + source.period;
  const motion = isMove(source.displacement) ? source : { ...still, period: lcm(period, source.period) };
  return { settlesAt, motion, horizon, ships: [...ships, ...shipsAmong(source.emitted, horizon)] };
}

export function shapeOfShip({ object, at }: TimedShip, generation: number, budget: Budget): Shape {
  return shapeAt(object, generation - at, budget);
}

/** Runs the seed to the horizon, to see when each ship is there and how far it all spreads. */
function watch(start: Simulation, { ships, horizon }: Future, budget: Budget): Pick<Target, 'flights' | 'box'> {
  const flights = ships.map((ship) => ({ ...ship, from: 0, until: Infinity }));
  let box: Rect | null = null;
  const cells = new TileSet();
  for (const run = start.fork(budget); run.generation <= horizon; run.advance(1, budget)) {
    const { generation } = run;
    budget.temporarily(() => {
      cells.clear();
      cells.addCells(run.cells(budget), budget);
      const bounds = cells.bounds(budget);
      box = box ? union(box, bounds) : bounds;
      for (const flight of flights) {
        if (generation > flight.until || shapeOfShip(flight, generation, budget).isAliveIn(cells, budget)) continue;
        if (generation < flight.at) flight.from = generation + 1;
        else flight.until = generation - 1;
      }
    });
  }
  return { flights, box: box ?? { ...ORIGIN, width: 1, height: 1 } };
}

/** `start` is on the plane, at generation 0. */
export function targetOf(start: Simulation, budget: Budget): Target {
  const fate = withinWork(budget.left * FATE_SHARE, budget, () => fateOf(start, budget));
  const future = futureOf(fate, rhythmOf(start.world.rule));
  const isPeriodic = fate?.kind === 'repeats' && future.settlesAt === 0;
  const recogniser = new ObjectRecogniser(start, LONGEST_OBJECT_PERIOD, budget);
  const first = shipsAmong(clearObjectsOf(start, recogniser, budget), 0);
  const firstShapes = first.map((ship) => shapeOfShip(ship, 0, budget));
  const bodyCells = sifted(start.cells(budget), Shape.union(firstShapes, budget).toCells(budget), false, budget);
  const { flights, box } = watch(start, { ...future, ships: [...first, ...future.ships] }, budget);
  const fliesWhole = isPeriodic && isMove(future.motion.displacement);
  return { ...future, start, isPeriodic, bodyCells, box, flights, separateFlights: fliesWhole ? [] : flights };
}
