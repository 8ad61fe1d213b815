// Tries a part on every lane of a seed, the nearest places first, and keeps those that do what was asked.
import { type Budget, unlessOverBudget, withinWork } from '../../base/budget.ts';
import { clamp, type Point, type Rect } from '../../base/geometry.ts';
import * as PRICES from '../../base/prices/analysis.ts';
import { grouped } from '../../base/wording.ts';
import { TileSet } from '../../cells/tile-set.ts';
import type { World } from '../../seeds/world.ts';
import { Simulation } from '../../universe/simulation.ts';
import { type Analysis, analyzeSimulation } from '../analysis.ts';
import { type CensusRow, shipRowsOf, totalOf } from '../census.ts';
import { alone } from '../runs.ts';
import type { Contact } from './contacts.ts';
import { bodyLanesOf, type Lane, shipLanesOf } from './lanes.ts';
import type { OrientedPart, Place } from './places.ts';
import { type Target, targetOf } from './target.ts';
import { survivesShip, Trial } from './trial.ts';

/** What to look for. With neither `leaves` nor `catches`, it is one place for each outcome. */
export interface Goal {
  readonly parts: readonly OrientedPart[];
  /** How many of each apgcode must be left. */
  readonly leaves?: ReadonlyMap<string, number> | undefined;
  readonly catches: boolean;
  /** How many ships a census makes of the part itself. */
  readonly shipsInPart: number;
  readonly near?: Point | undefined;
}

export interface Find {
  readonly place: Place;
  readonly analysis: Required<Analysis>;
}

interface QueuedContact extends Contact {
  /** Absent if the lane is this one place, so that there is nothing to remember of it. */
  readonly lane: Lane | undefined;
  readonly distance: number;
}

/** The share of the work left that may go on listing the lanes, and the share of the whole on one trial. */
const LANES_SHARE = 1 / 2;
const TRIAL_SHARE = 1 / 8;

export function shipsIn(census: readonly CensusRow[]): number {
  return totalOf(shipRowsOf(census));
}

function isKept({ census }: Analysis, { leaves, catches, shipsInPart }: Goal): boolean {
  if (!census) return !leaves && !catches;
  if (catches && shipsIn(census) !== shipsInPart) return false;
  return !leaves || (census.length === leaves.size && census.every((row) => leaves.get(row.apgcode) === row.count));
}

function distanceTo({ x, y, width, height }: Rect, point: Point): number {
  return Math.hypot(point.x - clamp(point.x, x, x + width - 1), point.y - clamp(point.y, y, y + height - 1));
}

export class Search {
  readonly finds: Find[] = [];
  /** Whether nothing has been passed over. Lanes are those of the plane, so a board may always hold more. */
  isComplete: boolean;
  readonly #world: World;
  readonly #goal: Goal;
  readonly #budget: Budget;
  readonly #trialWork: number;
  readonly #seedCells: TileSet;
  readonly #outcomes = new Set<string>();
  readonly #triedPlaces = new Map<OrientedPart, Set<string>>();
  /** The keys of collisions that have been analysed, and whose turned or moved copies would add no result. */
  readonly #knownCollisions = new Set<string>();
  readonly #closedLanes = new Set<Lane>();
  readonly #catchingLanes = new Set<Lane>();

  /** `world` is at generation 0. */
  constructor(world: World, goal: Goal, budget: Budget) {
    this.#world = world;
    this.#goal = goal;
    this.#budget = budget;
    this.#trialWork = budget.left * TRIAL_SHARE;
    this.#seedCells = TileSet.from(world.cells, budget);
    this.isComplete = !world.topology.suffix;
  }

  run(): void {
    const budget = this.#budget;
    const isDone = unlessOverBudget(() => {
      const target = targetOf(alone(this.#world.cells, new Simulation(this.#world), budget), budget);
      if (target.settlesAt === Infinity) this.isComplete = false;
      const queue = this.#queueOf(target);
      const total = grouped(queue.length);
      for (const [index, queued] of queue.entries()) {
        if (queued.lane && this.#closedLanes.has(queued.lane)) continue;
        budget.activity = `Place ${grouped(index + 1)} of ${total}`;
        budget.spend(PRICES.tryPlace);
        if (withinWork(this.#trialWork, budget, () => this.#tryPlace(queued, target))) continue;
        this.isComplete = false;
        budget.spend(PRICES.abandonTrial);
      }
      return true;
    });
    if (!isDone) this.isComplete = false;
  }

  /** The places on every lane, the nearest first. */
  #queueOf(target: Target): QueuedContact[] {
    const budget = this.#budget;
    const { parts, near, catches } = this.#goal;
    const centre = near ? { ...near, width: 1, height: 1 } : this.#seedCells.bounds(budget);
    const queue: QueuedContact[] = [];
    const add = (lanes: Iterable<Lane>): void => {
      for (const lane of lanes) {
        const kept = lane.inTheOpen || lane.contacts.length > 1 ? lane : undefined;
        for (const { place, meetsAt } of lane.contacts)
          queue.push({ place, meetsAt, lane: kept, distance: centre ? distanceTo(centre, place) : 0 });
      }
    };
    const list = (): boolean => {
      for (const part of parts) add(shipLanesOf(part, target, near, budget));
      // What catches a ship must meet it first, and leave the rest alone.
      if (!catches || !target.separateFlights.length) add(bodyLanesOf(parts, target, near, budget));
      return true;
    };
    // Listing may use up the memory. Only the queue outlives it, which leaves room for the trials.
    if (!withinWork(budget.left * LANES_SHARE, budget, list)) this.isComplete = false;
    budget.hold(queue.length * PRICES.queuedContactBytes);
    budget.spend(queue.length * PRICES.queueContact);
    return queue.sort((a, b) => a.distance - b.distance || a.meetsAt - b.meetsAt);
  }

  /** False if the trial could not be finished. */
  #tryPlace(contact: QueuedContact, target: Target): boolean {
    const { lane } = contact;
    const budget = this.#budget;
    const goal = this.#goal;
    const isOnPlane = !this.#world.topology.suffix;
    if (goal.catches && isOnPlane && lane && this.#closesIfNoCatchInTheOpen(lane, target)) return true;
    if (!this.#isNew(contact.place)) return true;
    const trial = new Trial(contact, target, this.#world, budget);
    if (!trial.startsClear(this.#seedCells)) return true;
    const standsForItsLane = target.isPeriodic && isOnPlane;
    if (standsForItsLane && lane) this.#closedLanes.add(lane);
    if (goal.catches && !trial.catches()) return true;
    const collision = standsForItsLane ? trial.collisionKey() : null;
    if (collision && this.#knownCollisions.has(collision)) return true;

    const analysis = analyzeSimulation(trial.start, budget);
    if (budget.left <= 0) return false;
    const isFound = isKept(analysis, goal) && trial.meets(analysis);
    const isByLane = goal.catches || goal.leaves !== undefined;
    if (collision && !(isFound && isByLane)) this.#knownCollisions.add(collision);
    if (!isFound) return true;
    const outcome = JSON.stringify([analysis.kind, analysis.census, analysis.emits]);
    if (isByLane || !this.#outcomes.has(outcome)) this.finds.push({ place: contact.place, analysis });
    if (!isByLane) this.#outcomes.add(outcome);
    else if (lane) this.#closedLanes.add(lane);
    return true;
  }

  #isNew({ part, x, y, gen }: Place): boolean {
    const tried = this.#triedPlaces.get(part) ?? new Set();
    this.#triedPlaces.set(part, tried);
    const key = `${x},${y},${gen}`;
    return !tried.has(key) && Boolean(tried.add(key));
  }

  /** A part that fails to catch a ship in the open will not be helped by standing nearer to where it came from. */
  #closesIfNoCatchInTheOpen(lane: Lane, target: Target): boolean {
    if (!lane.inTheOpen || this.#catchingLanes.has(lane)) return false;
    const { flight, contact } = lane.inTheOpen;
    const catches =
      survivesShip(contact, flight, target, this.#budget) &&
      new Trial(contact, target, this.#world, this.#budget).catches();
    (catches ? this.#catchingLanes : this.#closedLanes).add(lane);
    return !catches;
  }
}
