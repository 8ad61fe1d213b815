import type { Budget } from '../base/budget.ts';
import type { Rect } from '../base/geometry.ts';
import * as PRICES from '../base/prices/figure.ts';
import { Bitmap } from '../cells/bitmap.ts';
import { mixedHash } from '../cells/bits.ts';
import type { Cells } from '../cells/cells.ts';
import { planesOf } from '../cells/states.ts';
import type { Simulation } from '../universe/simulation.ts';
import type { OverlayTracker } from './overlays/trackers.ts';

/** One generation. The cells and overlays are good until the next moment is asked for. */
export interface Moment {
  readonly generation: number;
  readonly cells: Cells;
  readonly overlays: OverlayTracker | undefined;
}

/** A window of more cells than this is too large to compare. */
export const LARGEST_WINDOW_IMAGE = 2 ** 22;

/** All that a moment shows in a window, for telling whether a loop closes: its cells' states, and every overlay. */
export class WindowImage {
  readonly #layers: readonly Bitmap[];

  constructor({ cells, overlays }: Moment, window: Rect, budget: Budget) {
    const layers = [...planesOf(cells), ...(overlays ? budget.temporarily(() => overlays.compared(budget)) : [])];
    this.#layers = layers.map((layer) => Bitmap.of(layer, window, budget));
    budget.spend(layers.length * this.#layers[0].words.length * PRICES.compareWord);
  }

  /** Equal images have equal hashes, and others seldom do. */
  get hash(): number {
    let hash = 1;
    for (const { words } of this.#layers)
      for (let at = 0; at < words.length; at++) hash = mixedHash(hash, words[at]) + 1;
    return hash;
  }

  equals(other: WindowImage): boolean {
    const layers = other.#layers;
    return layers.length === this.#layers.length && this.#layers.every((layer, index) => layer.equals(layers[index]));
  }
}

/** A simulation and its overlays, from which any later generations can be played, in any order. */
export class Playhead {
  readonly simulation: Simulation;
  readonly #tracker: OverlayTracker | undefined;

  /** `simulation` is never stepped. */
  constructor(simulation: Simulation, tracker?: OverlayTracker) {
    this.simulation = simulation;
    this.#tracker = tracker;
  }

  get generation(): number {
    return this.simulation.generation;
  }

  get hasOverlays(): boolean {
    return this.#tracker !== undefined;
  }

  /** Whether an overlay marks places, which a camera that followed a ship would leave behind. */
  get hasFixedOverlays(): boolean {
    return this.#tracker?.isFixedToPlane ?? false;
  }

  /** The box of what the overlays draw beyond the live cells. */
  boxOfOverlays(budget: Budget): Rect | null {
    return this.#tracker?.bounds(budget) ?? null;
  }

  /** A playhead at `generation`. Only one without overlays can go back. */
  at(generation: number, budget: Budget): Playhead {
    return generation === this.generation ? this : this.#fork(generation, budget);
  }

  /** The moments of `generations`, in the order given. */
  *play(generations: readonly number[], budget: Budget): Generator<Moment> {
    let head: Playhead = this;
    for (let index = 0; index < generations.length; ) {
      const generation = generations[index];
      if (generations[index + 1] < generation) {
        let end = index + 1;
        while (generations[end] <= generations[end - 1]) end++;
        yield* this.#playBackward(generations.slice(index, end), budget);
        head = this;
        index = end;
        continue;
      }
      if (head === this || generation < head.generation) head = this.at(generation, budget);
      else head.#advanceTo(generation, budget);
      yield head.#moment(budget);
      index++;
    }
  }

  /** Cells can't be stepped back. So this goes forward twice, and keeps about twice the root of the count of copies. */
  *#playBackward(generations: readonly number[], budget: Budget): Generator<Moment> {
    const rising = [...generations].reverse();
    const length = Math.ceil(Math.sqrt(rising.length));
    const firsts = rising.filter((_, index) => index % length === 0);
    const bookmarks = this.#copiesAt(firsts, budget);
    for (const [index, bookmark] of [...bookmarks.entries()].reverse()) {
      const section = rising.slice(index * length, (index + 1) * length);
      const copies = budget.temporarily(() => bookmark.#copiesAt(section, budget));
      for (const copy of copies.reverse()) yield copy.#moment(budget);
    }
  }

  #copiesAt(rising: readonly number[], budget: Budget): Playhead[] {
    const head = this.#fork(rising[0], budget);
    return rising.map((generation) => head.#advanceTo(generation, budget).#fork(generation, budget));
  }

  #fork(generation: number, budget: Budget): Playhead {
    if (!this.#tracker) return new Playhead(this.simulation.fork(budget, generation));
    return new Playhead(this.simulation.fork(budget), this.#tracker.copy(budget)).#advanceTo(generation, budget);
  }

  #advanceTo(generation: number, budget: Budget): this {
    while (this.#tracker && this.generation < generation) {
      budget.spend(PRICES.visitGeneration);
      // An overlay that looks only so far back has no need of the generations before.
      this.simulation.advance(Math.max(1, generation - this.generation - this.#tracker.lookBack + 1), budget);
      this.#tracker.step(this.#cells(budget), this.generation, generation, budget);
    }
    this.simulation.advance(generation - this.generation, budget);
    return this;
  }

  /** Only one moment's cells are alive at a time, so their memory is taken back at once. */
  #cells(budget: Budget): Cells {
    return budget.temporarily(() => this.simulation.cells(budget));
  }

  #moment(budget: Budget): Moment {
    budget.spend(PRICES.visitGeneration);
    return { generation: this.generation, cells: this.#cells(budget), overlays: this.#tracker };
  }
}
