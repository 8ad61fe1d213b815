// An object is a group of cells that repeats when it is alone: a still life, an oscillator or a ship.
import type { Budget } from '../base/budget.ts';
import { lcm, modulo, type Point } from '../base/geometry.ts';
import type { Rule } from '../rules/rule.ts';
import type { Shape } from './shapes.ts';

/** An object's cells in each generation of one period, and how far that period moves it. */
export interface Cycle {
  readonly phases: readonly Shape[];
  readonly displacement: Point;
}

/** A cycle, with the first cell of its first phase at (x, y). Every block of an ash shares one cycle. */
export interface Placed extends Point {
  readonly cycle: Cycle;
}

export const PLACED_BYTES = 80;

/** Cells further apart than this share no neighbour, and so cannot affect each other. */
export function reachOf(rule: Rule): number {
  return 2 * rule.range;
}

export function isMove({ x, y }: Point): boolean {
  return x !== 0 || y !== 0;
}

/** The generations that it takes for all of them to come round together. */
export function commonPeriod(objects: readonly Placed[]): number {
  return objects.reduce((period, { cycle }) => lcm(period, cycle.phases.length), 1);
}

export function phaseAt({ phases }: Cycle, age: number): Shape {
  return phases[modulo(age, phases.length)];
}

/** Where `phaseAt` stands `age` generations on, or back, had nothing ever touched the object. */
export function placeAt({ cycle, x, y }: Placed, age: number): Point {
  const laps = Math.floor(age / cycle.phases.length);
  return { x: x + laps * cycle.displacement.x, y: y + laps * cycle.displacement.y };
}

export function shapeAt(object: Placed, age: number, budget: Budget): Shape {
  return phaseAt(object.cycle, age).moved(placeAt(object, age), budget);
}
