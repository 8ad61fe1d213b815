import {
  type Budget,
  type Cells,
  type Overlays,
  OverlayTracker,
  snapshotOf,
  type World,
} from '../../../engine/entries/widget.ts';
import { newBudget } from '../../budget.ts';
import { Player } from '../../player.ts';

/** For each frame that is drawn. */
const CATCH_UP_WORK = 2e7;
/** After a longer jump, the cells show without their overlays rather than keep the page busy for minutes. */
const LONGEST_CATCH_UP = 100_000;
const MOST_CHECKPOINTS = 32;
const FIRST_SPACING = 16;

interface Moment {
  readonly generation: number;
  readonly cells: Cells;
  readonly tracker: OverlayTracker | undefined;
}

/**
 * A world's overlays. They depend on every generation since the seed, while the board may skip any number or go back,
 * so they follow in their own time.
 */
export class Track {
  readonly hasHistory: boolean;
  readonly #world: World;
  #now: Moment;
  /** To start again from, earliest first. */
  #checkpoints: Moment[];
  #spacing = FIRST_SPACING;

  constructor(world: World, generation: number, hasHistory: boolean) {
    const budget = newBudget();
    this.hasHistory = hasHistory;
    this.#world = world;
    this.#now = { generation, cells: world.cells, tracker: OverlayTracker.of(world, hasHistory, budget) };
    this.#checkpoints = [copyOf(this.#now, budget)];
  }

  canReach(generation: number): boolean {
    return generation - this.#now.generation <= LONGEST_CATCH_UP;
  }

  /** Works toward the player's generation for one slice, and gives the overlays if it gets there. */
  catchUp({ generation, cells }: Player): Overlays | undefined {
    const budget = newBudget();
    const checkpoint = this.#checkpoints.findLast((moment) => moment.generation <= generation);
    if (checkpoint && (generation < this.#now.generation || checkpoint.generation > this.#now.generation))
      this.#now = copyOf(checkpoint, budget);
    if (generation === this.#now.generation + 1) this.#step(cells, budget);
    const shadow = new Player({ ...this.#world, cells: this.#now.cells }, this.#now.generation);
    while (this.#now.generation < generation) {
      if (!this.canReach(generation) || budget.spent > CATCH_UP_WORK) return undefined;
      if (!shadow.approach(this.#now.generation + 1, budget)) return undefined;
      this.#step(shadow.cells, budget);
    }
    return this.#now.tracker?.overlays(budget);
  }

  #step(cells: Cells, budget: Budget): void {
    const { generation, tracker } = this.#now;
    budget.temporarily(() => {
      tracker?.step(cells, budget);
      this.#now = { generation: generation + 1, cells: snapshotOf(cells, budget), tracker };
    });
    if (generation < this.#checkpoints[this.#checkpoints.length - 1].generation + this.#spacing) return;
    if (this.#checkpoints.push(copyOf(this.#now, newBudget())) <= MOST_CHECKPOINTS) return;
    this.#checkpoints = this.#checkpoints.filter((_, index) => index % 2 === 0);
    this.#spacing *= 2;
  }
}

function copyOf(moment: Moment, budget: Budget): Moment {
  return { ...moment, tracker: moment.tracker?.copy(budget) };
}
