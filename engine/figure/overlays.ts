// What is drawn beside the cells depends on every generation since the seed, so it is stepped along with them.
import type { Budget } from '../base/budget.ts';
import { EVERYWHERE, type Rect } from '../base/geometry.ts';
import * as PRICES from '../base/prices/figure.ts';
import type { Cells } from '../cells/cells.ts';
import { StateTiles } from '../cells/states.ts';
import { TileSet } from '../cells/tile-set.ts';
import type { World } from '../seeds/world.ts';
import { unionOf } from './boxes.ts';
import type { Overlays } from './figure.ts';
import { Tints } from './tints.ts';

/** The cells of a LifeHistory file, by what they mean. Only `history` changes as it runs. */
interface Past {
  readonly history: TileSet;
  readonly marked?: Cells;
  readonly walls?: Cells;
}

/** States 1 and 2 are plain life and history, 6 is a wall, and any other is a mark. */
function pastOf({ cells, marks }: World, budget: Budget): Past {
  const history = TileSet.from(cells, budget);
  if (!marks) return { history };
  const { occupied, planes } = StateTiles.from(marks, budget);
  const marked = new TileSet();
  const walls = new TileSet();
  occupied.scanWords(EVERYWHERE, budget, (x, y, word) => {
    budget.spend(planes.length * PRICES.tintWord);
    const [ones = 0, twos = 0, fours = 0, ...higher] = planes.map((plane) => plane.wordAt(x, y));
    const belowEight = word & ~higher.reduce((all, plane) => all | plane, 0);
    const plain = belowEight & ~fours & (ones ^ twos);
    const wall = belowEight & fours & twos & ~ones;
    history.addWord(x, y, plain, budget);
    walls.addWord(x, y, wall, budget);
    marked.addWord(x, y, word & ~plain & ~wall, budget);
  });
  return { history, marked, walls };
}

/** A LifeHistory file shows its history unless `show` says otherwise. */
export function showsHistory(world: World, show: readonly string[] | undefined): boolean {
  return show ? show.includes('history') : Boolean(world.marks);
}

export class OverlayTracker {
  #tints: Tints | undefined;
  readonly #past: Past | undefined;

  private constructor(tints: Tints | undefined, past: Past | undefined) {
    this.#tints = tints;
    this.#past = past;
  }

  /** A tracker at the seed, or undefined if there is nothing to track. */
  static of(world: World, hasHistory: boolean, budget: Budget): OverlayTracker | undefined {
    if (!world.parts && !hasHistory) return undefined;
    return new OverlayTracker(
      world.parts && Tints.ofSeed(world, budget),
      hasHistory ? pastOf(world, budget) : undefined,
    );
  }

  /** Takes the next generation's cells. None may be skipped. */
  step(cells: Cells, budget: Budget): void {
    this.#tints = budget.temporarily(() => this.#tints?.next(cells, budget));
    this.#past?.history.addCells(cells, budget);
  }

  /** Good until the next step. */
  overlays(budget: Budget): Overlays {
    return { ...this.#past, tints: this.#tints?.split(budget) };
  }

  boxOfPast(budget: Budget): Rect | null {
    const layers: Cells[] = Object.values(this.#past ?? {});
    return unionOf(layers.map((layer) => layer.bounds(budget)));
  }

  copy(budget: Budget): OverlayTracker {
    const past = this.#past && { ...this.#past, history: TileSet.from(this.#past.history, budget) };
    return new OverlayTracker(this.#tints, past);
  }
}
