// A lane is all the places from which a part meets one thing in one way, sooner or later. Whatever repeats is followed
// for one period only, since each later contact is an earlier one slid along its lane.
import type { Budget } from '../../base/budget.ts';
import { clamp, lcm, ORIGIN, type Point, padded } from '../../base/geometry.ts';
import * as PRICES from '../../base/prices/analysis.ts';
import { TileSet } from '../../cells/tile-set.ts';
import { isMove, type Motion, motionOfCycle, reachOf } from '../objects.ts';
import { Shape } from '../shapes.ts';
import { difference, scaled, timesWithinReach, trajectoryOf } from '../trajectories.ts';
import { type Contact, ContactFinder } from './contacts.ts';
import { delayed, type OrientedPart } from './places.ts';
import { type ShipFlight, shapeOfShip, type Target } from './target.ts';

export interface Lane {
  /** The places worth trying, the soonest first. */
  readonly contacts: readonly Contact[];
  /** On the lane of a ship that gets away: that ship, and a place with all the room that the part could need. */
  readonly inTheOpen?: { readonly flight: ShipFlight; readonly contact: Contact } | undefined;
}

/** A part that could not have flown freely for this long before it meets, has not come along any lane. */
const RUN_UP = 8;
/** A part is slid no further than this many generations' flight, since its analysis has to wait them out. */
const LONGEST_SLIDE = 4000;

function lengthOf({ x, y }: Point): number {
  return Math.hypot(x, y);
}

function dot(a: Point, b: Point): number {
  return a.x * b.x + a.y * b.y;
}

/** How the places of `part` lie along the lanes of something that keeps to `motion`. One notch is one period of that. */
class Track {
  readonly #motion: Motion;
  readonly #own: Motion;
  /** How far a notch moves the part, times its period so as to be whole. */
  readonly #notch: Point;
  readonly #budget: Budget;

  constructor(part: OrientedPart, motion: Motion, budget: Budget) {
    const own = motionOfCycle(part.object.cycle);
    this.#motion = motion;
    this.#own = own;
    this.#budget = budget;
    this.#notch = difference(scaled(motion.displacement, own.period), scaled(own.displacement, motion.period));
  }

  /** False if the two keep pace, and so have no lanes. */
  get slides(): boolean {
    return isMove(this.#notch);
  }

  /** Ships that fly side by side never close in on each other. */
  get isAbreast(): boolean {
    return !this.slides && isMove(this.#own.displacement);
  }

  /** The generations in which every way of meeting comes up. */
  get span(): number {
    return this.slides ? RUN_UP + this.#motion.period : lcm(this.#motion.period, this.#own.period);
  }

  slid({ place, meetsAt }: Contact, notches: number): Contact {
    const { period, displacement } = this.#motion;
    return {
      place: delayed(place, notches * period, scaled(displacement, notches)),
      meetsAt: meetsAt + notches * period,
    };
  }

  /** The place on the same lane that is level with the origin. It is the same from anywhere on the lane. */
  home(contact: Contact): Contact {
    return this.slid(contact, this.#notchesTo(contact, ORIGIN));
  }

  /** The places on the lane of `contact` that meet from generation `from` to `until`. */
  between(contact: Contact, from: number, until: number): Contact[] {
    const { period } = this.#motion;
    const first = Math.ceil((from - contact.meetsAt) / period);
    const count = Math.max(0, Math.floor((until - contact.meetsAt) / period) - first + 1);
    this.#budget.hold(count * PRICES.contactBytes);
    return Array.from({ length: count }, (_, index) => this.slid(contact, first + index));
  }

  /** The place nearest to `point` among those that `between` gives, if there are any. */
  nearest(contact: Contact, point: Point, from: number, until: number): Contact[] {
    const { period } = this.#motion;
    const level = clamp(contact.meetsAt + this.#notchesTo(contact, point) * period, from, until);
    // A part's x,y moves by whole periods of its own, so the nearest may be a little off the level.
    const periodInNotches = (this.#own.period * lengthOf(this.#own.displacement)) / lengthOf(this.#notch);
    const slack = period * (1 + Math.ceil(periodInNotches));
    const distance = ({ place }: Contact): number => lengthOf(difference(place, point));
    const around = this.#budget.temporarily(() =>
      this.between(contact, Math.max(from, level - slack), Math.min(until, level + slack)),
    );
    return around.sort((a, b) => distance(a) - distance(b)).slice(0, 1);
  }

  #notchesTo({ place }: Contact, point: Point): number {
    const { period, displacement } = this.#own;
    const way = difference(scaled(difference(point, place), period), scaled(displacement, place.gen));
    return Math.floor(dot(way, this.#notch) / dot(this.#notch, this.#notch));
  }
}

/** Sorts contacts by lane. One lane has several if a part may start between two things that lie on it. */
class LaneIndex {
  readonly #track: Track;
  readonly #budget: Budget;
  /** For each lane, its contacts by when they would come from the lane's home. */
  readonly #lanes = new Map<string, Map<number, Contact>>();

  constructor(track: Track, budget: Budget) {
    this.#track = track;
    this.#budget = budget;
  }

  add(contact: Contact): void {
    this.#budget.hold(PRICES.contactBytes);
    const { place, meetsAt } = this.#track.home(contact);
    const key = `${place.x},${place.y},${place.gen}`;
    const lane = this.#lanes.get(key) ?? new Map<number, Contact>();
    if (!lane.has(meetsAt)) lane.set(meetsAt, contact);
    this.#lanes.set(key, lane);
  }

  /** Each contact, with the generations for which the way to it may be free: Infinity if it can come from afar. */
  *stretches(): Generator<{ contact: Contact; freeFor: number }> {
    for (const lane of this.#lanes.values()) {
      let before = -Infinity;
      for (const [time, contact] of [...lane].sort(([a], [b]) => a - b)) {
        yield { contact, freeFor: time - before };
        before = time;
      }
    }
  }
}

/** The generation by which a ship has left all of the seed behind, with room for the part beside it. */
function whenClear(flight: ShipFlight, part: OrientedPart, target: Target, budget: Budget): number {
  const { width, height } = trajectoryOf(part.object, budget).box;
  const reach = reachOf(target.start.world.rule);
  const seed = { box: padded(target.box, Math.max(width, height) + 2 * reach), velocity: ORIGIN };
  return flight.at + Math.ceil(timesWithinReach(trajectoryOf(flight.object, budget), seed, reach).until);
}

/** The lanes on which `part` meets one of the seed's ships. What it does may depend on where, so every place is kept. */
export function* shipLanesOf(
  part: OrientedPart,
  target: Target,
  near: Point | undefined,
  budget: Budget,
): Generator<Lane> {
  const taken = new Set<string>();
  for (const flight of target.separateFlights) {
    const motion = motionOfCycle(flight.object.cycle);
    const track = new Track(part, motion, budget);
    if (track.isAbreast) continue;
    const index = new LaneIndex(track, budget);
    const finder = new ContactFinder(part, target.start.world.rule, budget);
    for (let generation = flight.from; generation <= flight.from + track.span; generation++) {
      const cells = shapeOfShip(flight, generation, budget).toCells(budget);
      finder.see(cells, generation, generation > flight.from + RUN_UP ? (contact) => index.add(contact) : undefined);
    }
    const isOpen = flight.until === Infinity;
    const last = isOpen ? whenClear(flight, part, target, budget) + motion.period : flight.until;
    for (const { contact, freeFor } of index.stretches()) {
      // The ships of a stream share their lanes.
      const { x, y, gen } = track.home(contact).place;
      const key = JSON.stringify([x, y, gen, motion]);
      if (freeFor < Infinity || (isOpen && taken.has(key))) continue;
      if (isOpen) taken.add(key);
      const contacts = track.between(contact, flight.from + 1, last);
      const furthest = isOpen ? contacts.at(-1) : undefined;
      const inTheOpen = furthest && { flight, contact: furthest };
      if (isOpen && near) contacts.push(...track.nearest(contact, near, last + 1, last + LONGEST_SLIDE));
      yield { contacts, inTheOpen };
    }
  }
}

/** The lanes on which `parts` meet anything of the seed but its ships. While it reacts, each place is a lane by itself. */
export function* bodyLanesOf(
  parts: readonly OrientedPart[],
  target: Target,
  near: Point | undefined,
  budget: Budget,
): Generator<Lane> {
  const { start, settlesAt, motion, separateFlights } = target;
  const searches = parts.map((part) => {
    const track = new Track(part, motion, budget);
    return { track, index: new LaneIndex(track, budget), finder: new ContactFinder(part, start.world.rule, budget) };
  });
  const span = Math.max(...searches.map(({ track }) => track.span));
  const last = Math.max(target.horizon, settlesAt < Infinity ? settlesAt + span : 0);
  const cells = new TileSet();
  for (const run = start.fork(budget); run.generation <= last; run.advance(1, budget)) {
    const { generation } = run;
    cells.clear();
    budget.temporarily(() => cells.addCells(run.cells(budget), budget));
    const flying = separateFlights.filter(({ from, until }) => generation > from && generation <= until);
    const ships = Shape.union(
      flying.map((flight) => shapeOfShip(flight, generation, budget)),
      budget,
    ).toCells(budget);
    const single: Contact[] = [];
    const keepSingle = (contact: Contact): void => {
      budget.hold(PRICES.contactBytes);
      single.push(contact);
    };
    for (const { finder, index, track } of searches) {
      const keep = (contact: Contact): void => {
        if (generation <= settlesAt || !(track.slides || track.isAbreast)) keepSingle(contact);
        else if (track.slides && generation > settlesAt + RUN_UP) index.add(contact);
      };
      finder.see(ships, generation);
      finder.see(cells, generation, generation ? keep : undefined);
    }
    for (const contact of single) yield { contacts: [contact] };
  }
  for (const { track, index } of searches)
    for (const { contact, freeFor } of index.stretches()) {
      const soonest = track.between(contact, settlesAt + 1, settlesAt + RUN_UP + motion.period);
      const further = near
        ? track.nearest(contact, near, settlesAt + 1, Math.min(freeFor - 1, settlesAt + LONGEST_SLIDE))
        : [];
      yield { contacts: [...soonest, ...further] };
    }
}
