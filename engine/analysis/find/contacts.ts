// The places from which a part comes within reach of something, worked back from the cells that would touch.
import type { Budget } from '../../base/budget.ts';
import { EVERYWHERE, type Point } from '../../base/geometry.ts';
import * as PRICES from '../../base/prices/analysis.ts';
import { bitLength, lowestBit } from '../../cells/bits.ts';
import type { Cells } from '../../cells/cells.ts';
import { TileSet } from '../../cells/tile-set.ts';
import { type Rule, rhythmOf } from '../../rules/rule.ts';
import { phaseAt, placeAt, reachOf } from '../objects.ts';
import { Shape } from '../shapes.ts';
import type { OrientedPart, Place } from './places.ts';

/** A place, and the generation at which the part first comes within reach from there. */
export interface Contact {
  readonly place: Place;
  readonly meetsAt: number;
}

/** The cells within `reach` of any of `shape`. */
export function haloOf({ xs, ys }: Shape, reach: number, budget: Budget): Shape {
  const halo = new TileSet();
  budget.spend(xs.length * (2 * reach + 1) ** 2 * PRICES.findCell);
  for (const [at, x] of xs.entries())
    for (let dy = -reach; dy <= reach; dy++)
      for (let dx = -reach; dx <= reach; dx++) halo.addWord(x + dx, ys[at] + dy, 1, budget);
  return Shape.of(halo, budget);
}

/** Is shown something in each generation, and finds the places of one part that come within its reach for the first time. */
export class ContactFinder {
  readonly #part: OrientedPart;
  readonly #budget: Budget;
  readonly #halos: Map<Shape, Shape>;
  /** For each head start, the places that have already come within reach. */
  readonly #met = new Map<number, TileSet>();

  constructor(part: OrientedPart, rule: Rule, budget: Budget) {
    const { phases } = part.object.cycle;
    this.#part = part;
    this.#budget = budget;
    this.#halos = new Map(phases.map((phase) => [phase, haloOf(phase, reachOf(rule), budget)]));
    for (let gen = 0; gen < phases.length; gen += rhythmOf(rule)) this.#met.set(gen, new TileSet());
  }

  /** Without `visit`, the places that reach `cells` are only ruled out. */
  see(cells: Cells, generation: number, visit?: (contact: Contact) => void): void {
    const part = this.#part;
    for (const [gen, met] of this.#met) {
      const halo = this.#halos.get(phaseAt(part.object.cycle, gen + generation)) as Shape;
      const offset = placeAt(part.object, gen + generation);
      const visitPlace =
        visit && ((x: number, y: number) => visit({ place: { part, x, y, gen }, meetsAt: generation }));
      this.#mark(cells, halo, offset, met, visitPlace);
    }
  }

  #mark(cells: Cells, halo: Shape, offset: Point, met: TileSet, visit?: (x: number, y: number) => void): void {
    const budget = this.#budget;
    cells.scanWords(EVERYWHERE, budget, (left, wordY, whole) => {
      // Cut down to its live cells, a word seldom lies across two tiles.
      const wordX = left + lowestBit(whole);
      const word = (whole >>> lowestBit(whole)) | 0;
      const width = bitLength(word);
      budget.spend(halo.size * PRICES.markContact);
      for (let at = 0; at < halo.size; at++) {
        const x = wordX - offset.x - halo.xs[at];
        const y = wordY - offset.y - halo.ys[at];
        const fresh = word & ~met.wordAt(x, y, width);
        if (!fresh) continue;
        met.addWord(x, y, fresh, budget);
        for (let rest = fresh; rest && visit; rest &= rest - 1) visit(x + lowestBit(rest), y);
      }
    });
  }
}
