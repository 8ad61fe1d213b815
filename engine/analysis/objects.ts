// An object is a group of cells that repeats when it is alone: a still life, an oscillator or a ship.
import type { Budget } from '../base/budget.ts';
import { lcm, modulo, type Point } from '../base/geometry.ts';
import * as PRICES from '../base/prices/analysis.ts';
import { Recurrence } from '../cells/recurrence.ts';
import { type Rule, rhythmOf } from '../rules/rule.ts';
import type { Simulation } from '../universe/simulation.ts';
import { alone } from './runs.ts';
import { Shape } from './shapes.ts';

/** Something comes back every `period` generations, moved by `displacement`. */
export interface Motion {
  readonly period: number;
  readonly displacement: Point;
}

/** An object's cells in each generation of one period, and how far that period moves it. */
export interface ObjectCycle {
  readonly phases: readonly Shape[];
  readonly displacement: Point;
}

/** A cycle, with the first cell of its first phase at (x, y). Every block of an ash shares one cycle. */
export interface PlacedObject extends Point {
  readonly cycle: ObjectCycle;
}

const PLACED_BYTES = 80;
/** How often a shape that is run alone is remembered, to see whether it has settled into something else. */
const RECENT_INTERVAL = 32;

/** Cells further apart than this share no neighbour, and so cannot affect each other. */
export function reachOf(rule: Rule): number {
  return 2 * rule.range;
}

export function isMove({ x, y }: Point): boolean {
  return x !== 0 || y !== 0;
}

export function isShip({ cycle }: PlacedObject): boolean {
  return isMove(cycle.displacement);
}

export function motionOfCycle({ phases, displacement }: ObjectCycle): Motion {
  return { period: phases.length, displacement };
}

export type ObjectKind = 'still-life' | 'oscillator' | 'spaceship';

export function kindOfMotion({ period, displacement }: Motion): ObjectKind {
  if (isMove(displacement)) return 'spaceship';
  return period > 1 ? 'oscillator' : 'still-life';
}

/** The generations that it takes for all of `objects` to come round together. */
export function commonPeriod(objects: readonly PlacedObject[]): number {
  return objects.reduce((period, { cycle }) => lcm(period, cycle.phases.length), 1);
}

export function phaseAt({ phases }: ObjectCycle, age: number): Shape {
  return phases[modulo(age, phases.length)];
}

/** Where an object's phase stands `age` generations on, or back, had nothing ever touched it. */
export function placeAt({ cycle, x, y }: PlacedObject, age: number): Point {
  const periods = Math.floor(age / cycle.phases.length);
  return { x: x + periods * cycle.displacement.x, y: y + periods * cycle.displacement.y };
}

export function shapeAt(object: PlacedObject, age: number, budget: Budget): Shape {
  return phaseAt(object.cycle, age).moved(placeAt(object, age), budget);
}

/** A shape that has been run alone, and its cycle if it has one. */
interface Trial {
  readonly shape: Shape;
  readonly cycle: ObjectCycle | null;
}

/**
 * Says whether some cells are an object, by running them alone on the plane, each shape once. What it learns is held
 * against the budget, so it must not outlive a `temporarily` in which it was used.
 */
export class ObjectRecogniser {
  /** The codes that `apgcodeOf` has spelled. */
  readonly apgcodes = new Map<ObjectCycle, string>();
  readonly #now: Simulation;
  readonly #longestPeriod: number;
  readonly #budget: Budget;
  /** The shapes that have been run, by their hashes. */
  readonly #trials = new Map<number, Trial[]>();

  /** The shapes will be taken from `now`, or from a whole number of periods later. */
  constructor(now: Simulation, longestPeriod: number, budget: Budget) {
    this.#now = now;
    this.#longestPeriod = longestPeriod;
    this.#budget = budget;
  }

  get rule(): Rule {
    return this.#now.world.rule;
  }

  get generation(): number {
    return this.#now.generation;
  }

  /** How `shape` repeats when alone, or null if it doesn't within the longest period. */
  recognise(shape: Shape): PlacedObject | null {
    const budget = this.#budget;
    const x = shape.xs[0];
    const y = shape.ys[0];
    // Checks that the shape and its moved copy both fit in memory, before the copy is made.
    budget.temporarily(() => budget.hold(2 * shape.bytes));
    const { cycle } = this.#trialOf(shape.moved({ x: -x, y: -y }, budget));
    budget.hold(PLACED_BYTES);
    return cycle ? { cycle, x, y } : null;
  }

  #trialOf(shape: Shape): Trial {
    const budget = this.#budget;
    budget.spend(shape.size * PRICES.hashCell);
    const { hash } = shape;
    const alike = this.#trials.get(hash) ?? [];
    const known = alike.find((trial) => trial.shape.equals(shape, budget));
    if (known) return known;
    budget.hold(shape.bytes);
    const trial = { shape, cycle: this.#cycleOf(shape) };
    this.#trials.set(hash, [...alike, trial]);
    return trial;
  }

  #cycleOf(shape: Shape): ObjectCycle | null {
    const budget = this.#budget;
    const found = budget.temporarily(() => this.#firstReturn(shape));
    if (!found) return null;
    const phases = [shape];
    const replay = budget.temporarily(() => alone(shape.toCells(budget), this.#now, budget));
    while (phases.length < found.period) {
      const phase = budget.temporarily(() => Shape.of(replay.advance(1, budget).cells(budget), budget));
      budget.hold(phase.bytes);
      phases.push(phase);
    }
    return { phases, displacement: found.displacement };
  }

  #firstReturn(shape: Shape): Motion | null {
    const budget = this.#budget;
    const start = shape.toCells(budget);
    const recurrence = new Recurrence(start, budget);
    const probe = alone(start, this.#now, budget);
    const rhythm = rhythmOf(this.rule);
    let recent: Recurrence | undefined;
    for (let period = rhythm; period <= this.#longestPeriod; period += rhythm) {
      budget.spend(PRICES.look);
      const cells = budget.temporarily(() => probe.advance(rhythm, budget).cells(budget));
      const population = cells.population(budget);
      if (!population) return null;
      const displacement = recurrence.displacementTo(cells, population, budget);
      if (displacement) return { period, displacement };
      // Cells that have fallen into a cycle without their start will never come back to it.
      if (recent?.displacementTo(cells, population, budget)) return null;
      if (period % RECENT_INTERVAL === 0) recent = budget.temporarily(() => new Recurrence(cells, budget, population));
    }
    return null;
  }
}
