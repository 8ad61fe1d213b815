// The colours of a layout's parts, handed down from cell to cell. They are states of their own beside the real cells:
// state n is the nth colour to appear among the parts.
import type { Budget } from '../base/budget.ts';
import { EVERYWHERE, type Point } from '../base/geometry.ts';
import * as PRICES from '../base/prices/figure.ts';
import { lowestBit } from '../cells/bits.ts';
import type { Cells } from '../cells/cells.ts';
import { StateTiles } from '../cells/states.ts';
import { TileSet } from '../cells/tile-set.ts';
import type { World } from '../seeds/world.ts';
import type { Topology } from '../topology/topology.ts';
import type { Tint } from './figure.ts';
import { neighboursUnder } from './neighbours.ts';

/** What stays the same from one generation to the next. */
interface Scheme {
  readonly topology: Topology;
  /** State n's colour is at n - 1. Undefined is the theme's. */
  readonly colors: readonly (string | undefined)[];
  readonly neighbours: readonly Point[];
}

/** One generation's colours. It never changes. */
export class Tints {
  readonly #scheme: Scheme;
  readonly #states: StateTiles;

  private constructor(scheme: Scheme, states: StateTiles) {
    this.#scheme = scheme;
    this.#states = states;
  }

  static ofSeed(world: World, budget: Budget): Tints {
    const parts = world.parts ?? [];
    const colors = [...new Set(parts.map((part) => part.color))];
    const states = new StateTiles();
    // Last part first, since a later one's colour wins an overlap.
    for (const { cells, color } of [...parts].reverse()) {
      const state = colors.indexOf(color) + 1;
      cells.scanWords(EVERYWHERE, budget, (x, y, word) => {
        budget.spend(PRICES.tintWord);
        states.addWord(x, y, word & ~states.occupied.wordAt(x, y), state, budget);
      });
    }
    return new Tints({ topology: world.topology, colors, neighbours: neighboursUnder(world.rule) }, states);
  }

  /** The colours of the next generation, whose cells are `cells`. */
  next(cells: Cells, budget: Budget): Tints {
    const { occupied, planes } = this.#states;
    const next = new StateTiles();
    budget.spend(PRICES.tintGeneration);
    cells.scanWords(EVERYWHERE, budget, (x, y, word) => {
      budget.spend((planes.length + 1) * PRICES.tintWord);
      for (let bit = 0; bit < planes.length; bit++)
        next.addWord(x, y, word & planes[bit].wordAt(x, y), 1 << bit, budget);
      for (let born = word & ~occupied.wordAt(x, y); born; born &= born - 1) {
        const column = x + lowestBit(born);
        next.addWord(column, y, 1, this.#inheritedAt(column, y, budget), budget);
      }
    });
    return new Tints(this.#scheme, next);
  }

  /** The cells of each colour but the theme's. */
  split(budget: Budget): Tint[] {
    const { occupied, planes } = this.#states;
    return this.#scheme.colors.flatMap((color, index) => {
      if (!color || (index + 1) >> planes.length) return [];
      const cells = new TileSet();
      occupied.scanWords(EVERYWHERE, budget, (x, y, word) => {
        budget.spend(planes.length * PRICES.recallWord);
        let matching = word;
        for (let bit = 0; bit < planes.length; bit++)
          matching &= ((index + 1) >> bit) & 1 ? planes[bit].wordAt(x, y) : ~planes[bit].wordAt(x, y);
        cells.addWord(x, y, matching, budget);
      });
      return { color, cells };
    });
  }

  /** The commonest state around a cell, the earliest on a tie, and 0 if it has no neighbour. */
  #inheritedAt(x: number, y: number, budget: Budget): number {
    const { topology, neighbours } = this.#scheme;
    budget.spend(neighbours.length * PRICES.tintNeighbour);
    const counts: number[] = [];
    let commonest = 0;
    for (const offset of neighbours) {
      const home = topology.home(x + offset.x, y + offset.y);
      if (!home || !this.#states.occupied.has(home.x, home.y)) continue;
      const state = this.#states.get(home.x, home.y);
      counts[state] = (counts[state] ?? 0) + 1;
      const lead = counts[state] - (counts[commonest] ?? 0);
      if (lead > 0 || (lead === 0 && state < commonest)) commonest = state;
    }
    return commonest;
  }
}
