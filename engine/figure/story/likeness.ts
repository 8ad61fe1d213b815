import type { Budget } from '../../base/budget.ts';
import { moved, ORIGIN, type Rect } from '../../base/geometry.ts';
import * as PRICES from '../../base/prices/figure.ts';
import { countBits } from '../../cells/bits.ts';
import type { Cells } from '../../cells/cells.ts';
import { TileSet } from '../../cells/tile-set.ts';
import { distanceAfter } from '../camera.ts';
import type { Velocity } from '../figure.ts';
import type { Moment } from '../playhead.ts';

/** Remembers one generation's cells, to find them again among more. */
export class Likeness {
  readonly generation: number;
  readonly population: number;
  readonly box: Rect;
  readonly #cells: TileSet;

  constructor(cells: Cells, generation: number, box: Rect, budget: Budget) {
    this.#cells = TileSet.from(cells, budget);
    this.generation = generation;
    this.population = Number(cells.population(budget));
    this.box = box;
  }

  /** The share of the remembered cells that are alive at a later moment, where `drift` would have taken them. */
  shareIn({ cells, generation }: Moment, drift: Velocity | undefined, budget: Budget): number {
    const offset = drift ? distanceAfter(drift, generation - this.generation) : ORIGIN;
    let shared = 0;
    cells.scanWords(moved(this.box, offset.x, offset.y), budget, (x, y, word) => {
      budget.spend(PRICES.recallWord);
      shared += countBits(word & this.#cells.wordAt(x - offset.x, y - offset.y));
    });
    return shared / this.population;
  }
}
