// The seed with the part at one place, run in the seed's own universe to see what happens.
import type { Budget } from '../../base/budget.ts';
import { gcd, lcm } from '../../base/geometry.ts';
import * as PRICES from '../../base/prices/analysis.ts';
import type { Cells } from '../../cells/cells.ts';
import { sifted } from '../../cells/replace.ts';
import { TileSet } from '../../cells/tile-set.ts';
import { rhythmOf } from '../../rules/rule.ts';
import type { World } from '../../seeds/world.ts';
import { Simulation } from '../../universe/simulation.ts';
import type { Analysis } from '../analysis.ts';
import { canonicalStrips } from '../apgcodes.ts';
import { clearObjectsOf } from '../board-objects.ts';
import { isShip, ObjectRecogniser, reachOf } from '../objects.ts';
import { alone, isEmpty, populationOf } from '../runs.ts';
import { Shape } from '../shapes.ts';
import { timesWithinReach, trajectoryAfter, trajectoryOf } from '../trajectories.ts';
import { type Contact, haloOf } from './contacts.ts';
import { shapeOfPlace } from './places.ts';
import { type ShipFlight, shapeOfShip, type Target } from './target.ts';

/** Nearly every meeting has shown its effect this long after the two came within reach. */
const USUAL_DELAY = 16;
/** The generations that a part which catches a ship is given to be whole again. */
const RECOVERY = 64;

/** Whether the part is whole again once that one ship has hit it. This is far quicker to run than the whole seed. */
export function survivesShip({ place, meetsAt }: Contact, flight: ShipFlight, target: Target, budget: Budget): boolean {
  const from = meetsAt - (meetsAt % rhythmOf(target.start.world.rule));
  const pair = Shape.union([shapeOfShip(flight, from, budget), shapeOfPlace(place, from, budget)], budget);
  const run = alone(pair.toCells(budget), target.start, budget).advance(RECOVERY, budget);
  return shapeOfPlace(place, from + RECOVERY, budget).isAliveIn(TileSet.from(run.cells(budget), budget), budget);
}

export class Trial {
  readonly #contact: Contact;
  readonly #target: Target;
  readonly #world: World;
  readonly #budget: Budget;
  readonly #partShape: Shape;
  #start: Simulation | undefined;

  /** `world` is the seed on its own board, which `target` knows nothing of. */
  constructor(contact: Contact, target: Target, world: World, budget: Budget) {
    this.#contact = contact;
    this.#target = target;
    this.#world = world;
    this.#budget = budget;
    this.#partShape = shapeOfPlace(contact.place, 0, budget);
  }

  /** The seed and the part together, at generation 0. */
  get start(): Simulation {
    if (!this.#start) {
      const cells = TileSet.from(this.#world.cells, this.#budget);
      cells.addCells(this.#partShape.toCells(this.#budget), this.#budget);
      this.#start = this.#runOf(cells);
    }
    return this.#start;
  }

  /** Whether the part starts on the board and out of the seed's reach. */
  startsClear(seedCells: TileSet): boolean {
    const { topology, rule } = this.#world;
    const isHome = (x: number, y: number): boolean => {
      const home = topology.home(x, y);
      return home?.x === x && home.y === y;
    };
    const { xs, ys } = this.#partShape;
    if (!xs.every((x, at) => isHome(x, ys[at]))) return false;
    const halo = haloOf(this.#partShape, reachOf(rule), this.#budget);
    return halo.xs.every((x, at) => {
      const home = topology.home(x, halo.ys[at]);
      return !home || !seedCells.has(home.x, home.y);
    });
  }

  /** Whether the two affect each other, and don't merely pass close by. */
  meets({ settlesAt, period }: Analysis): boolean {
    const { meetsAt } = this.#contact;
    const settled = Math.max(meetsAt, settlesAt ?? 0, this.#target.horizon) + (period ?? 0);
    return this.#differsAt(meetsAt + USUAL_DELAY) || this.#differsAt(settled);
  }

  /** A text that two trials share if, as they meet, one is a turned or moved copy of the other. */
  collisionKey(): string | null {
    const budget = this.#budget;
    const met = this.start.fork(budget, this.#contact.meetsAt);
    const strips = canonicalStrips([Shape.of(met.cells(budget), budget)], met.world.rule, budget);
    return strips && `${met.generation % rhythmOf(met.world.rule)} ${strips}`;
  }

  /**
   * Whether the population comes round once every ship has arrived, and there is a generation at which the cells are
   * the whole part and the seed's own, short of nothing but ships. That none gets away is for the analysis to prove.
   */
  catches(): boolean {
    const budget = this.#budget;
    const { place, meetsAt } = this.#contact;
    const period = lcm(this.#target.motion.period, place.part.object.cycle.phases.length);
    const escapers = this.#target.flights.filter(({ until }) => until === Infinity);
    const arrivals = escapers.map((flight) => this.#arrivalOf(flight));
    const isOnPlane = !this.#world.topology.suffix;
    if (isOnPlane && !arrivals.every(Number.isFinite)) return false;
    const last = Math.max(meetsAt, this.#target.horizon, ...arrivals.filter(Number.isFinite));
    const run = this.start.fork(budget, Math.ceil(last) + RECOVERY);
    const then = TileSet.from(run.cells(budget), budget);
    if (escapers.some((flight) => shapeOfShip(flight, run.generation, budget).isAliveIn(then, budget))) return false;
    if (populationOf(run, budget) !== populationOf(run.advance(period, budget), budget)) return false;
    for (let age = 0; age < period; age++) {
      const cells = TileSet.from(run.advance(1, budget).cells(budget), budget);
      if (shapeOfPlace(place, run.generation, budget).isAliveIn(cells, budget) && this.#lacksOnlyShips(cells, run))
        return true;
    }
    return false;
  }

  #lacksOnlyShips(cells: Cells, run: Simulation): boolean {
    const budget = this.#budget;
    const part = shapeOfPlace(this.#contact.place, run.generation, budget).toCells(budget);
    const body = TileSet.from(this.#cellsAt(this.#target.bodyCells, run.generation), budget);
    if (!isEmpty(sifted(sifted(cells, part, false, budget), body, false, budget), budget)) return false;
    const missing = alone(sifted(body, cells, false, budget), run, budget);
    const population = populationOf(missing, budget);
    const cycles = this.#target.flights.map(({ object }) => object.cycle);
    if (!population || !cycles.length) return !population;
    // A wrecked gun lacks its own moving parts, which seldom add up to a whole number of ships.
    if (population % cycles.flatMap(({ phases }) => phases.map(({ size }) => size)).reduce(gcd)) return false;
    const recogniser = new ObjectRecogniser(missing, Math.max(...cycles.map(({ phases }) => phases.length)), budget);
    const ships = clearObjectsOf(missing, recogniser, budget).filter(isShip);
    return ships.reduce((sum, { cycle }) => sum + cycle.phases[0].size, 0) === population;
  }

  /** The generation by which a ship has passed the part. It is not finite if the ship never comes near. */
  #arrivalOf({ object: ship, at }: ShipFlight): number {
    const budget = this.#budget;
    const { part, x, y, gen } = this.#contact.place;
    const placed = trajectoryOf({ ...part.object, x: part.object.x + x, y: part.object.y + y }, budget);
    const flying = trajectoryAfter(trajectoryOf(ship, budget), -at);
    return timesWithinReach(flying, trajectoryAfter(placed, gen), reachOf(this.#world.rule)).until;
  }

  #differsAt(generation: number): boolean {
    const budget = this.#budget;
    const apart = TileSet.from(this.#cellsAt(this.#world.cells, generation), budget);
    apart.addCells(this.#cellsAt(this.#partShape.toCells(budget), generation), budget);
    const together = this.start.fork(budget, generation).cells(budget);
    const isAsMany = together.population(budget) === apart.population(budget);
    return !isAsMany || !isEmpty(sifted(together, apart, false, budget), budget);
  }

  #cellsAt(cells: Cells, generation: number): Cells {
    return this.#runOf(cells).advance(generation, this.#budget).cells(this.#budget);
  }

  #runOf(cells: Cells): Simulation {
    this.#budget.spend(PRICES.startProbe);
    return new Simulation({ ...this.#world, cells });
  }
}
