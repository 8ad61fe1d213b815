// The part that a search adds, in each of its orientations, and the places where it may stand.
import type { Budget } from '../../base/budget.ts';
import { modulo, type Point } from '../../base/geometry.ts';
import type { Cells } from '../../cells/cells.ts';
import { shareFormOf } from '../../formats/rle-writer.ts';
import { rhythmOf } from '../../rules/rule.ts';
import type { LayoutPart } from '../../seeds/layout.ts';
import { ORIENTATIONS, type Turn, turned } from '../../seeds/turns.ts';
import { type ObjectCycle, type ObjectRecogniser, type PlacedObject, shapeAt } from '../objects.ts';
import { Shape } from '../shapes.ts';
import { type RuleSymmetry, symmetriesOf } from '../symmetries.ts';

/** A still life, an oscillator or a ship that has been turned. */
export interface OrientedPart {
  /** Its text and turns in a layout. */
  readonly seed: string;
  readonly turn: readonly Turn[];
  /** Where it stands when a layout puts it at 0,0. */
  readonly object: PlacedObject;
}

/** A part as a layout places it: at `x,y`, with a head start of less than its period. */
export interface Place extends Point {
  readonly part: OrientedPart;
  readonly gen: number;
}

export function layoutPartOf({ part: { seed, turn }, x, y, gen }: Place): LayoutPart {
  return { seed, turn, x, y, gen };
}

/** The part's cells `age` generations after the start, had it met nothing. */
export function shapeOfPlace({ part: { object }, x, y, gen }: Place, age: number, budget: Budget): Shape {
  return shapeAt({ cycle: object.cycle, x: object.x + x, y: object.y + y }, gen + age, budget);
}

/** The place from which the part does `delay` generations later, and moved by `shift`, what it does from `place`. */
export function delayed({ part, x, y, gen }: Place, delay: number, shift: Point): Place {
  const { phases, displacement } = part.object.cycle;
  const periods = Math.floor((gen - delay) / phases.length);
  return {
    part,
    x: x + shift.x + periods * displacement.x,
    y: y + shift.y + periods * displacement.y,
    gen: modulo(gen - delay, phases.length),
  };
}

function transformed({ xs, ys }: Shape, { xx, xy, yx, yy }: RuleSymmetry, budget: Budget): Cells {
  const shape = new Shape();
  // Adding 0 turns -0 into 0.
  for (const [at, x] of xs.entries()) shape.add(xx * x + xy * ys[at] + 0, yx * x + yy * ys[at] + 0, 1);
  return shape.toCells(budget);
}

function atOrigin(shape: Shape, budget: Budget): Shape {
  const { x, y } = shape.box;
  return shape.moved({ x: -x, y: -y }, budget);
}

/**
 * The orientations of `cells` in which they repeat, without those that are only another one's later phase.
 * `seed` is their text. A hexagonal rule has turns for which a layout has no word, so those are written as cells.
 */
export function orientationsOf(
  cells: Cells,
  seed: string,
  recogniser: ObjectRecogniser,
  budget: Budget,
): OrientedPart[] {
  const { rule } = recogniser;
  const parts: OrientedPart[] = [];
  const hasPhase = ({ phases }: ObjectCycle, shape: Shape): boolean =>
    phases.some(
      (phase, age) =>
        age % rhythmOf(rule) === 0 && phase.size === shape.size && atOrigin(phase, budget).equals(shape, budget),
    );
  const offer = (oriented: Cells, text: string, turn: readonly Turn[]): void => {
    const shape = atOrigin(Shape.of(oriented, budget), budget);
    const object = parts.some((part) => hasPhase(part.object.cycle, shape)) ? null : recogniser.recognise(shape);
    if (object) parts.push({ seed: text, turn, object });
  };
  for (const turn of ORIENTATIONS) offer(turned(cells, turn, budget), seed, turn);
  for (const symmetry of rule.neighbourhood === 'hexagonal' ? symmetriesOf(rule) : []) {
    const oriented = transformed(Shape.of(cells, budget), symmetry, budget);
    offer(oriented, shareFormOf(oriented, budget), []);
  }
  return parts;
}
