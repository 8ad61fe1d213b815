import { type Budget, unlessOverBudget } from '../../base/budget.ts';
import * as PRICES from '../../base/prices/states.ts';
import type { Cells } from '../../cells/cells.ts';
import { type HashLife, HashLifeTrials, SHORTEST_JUMP, type TrialTuning } from '../switching.ts';
import type { Universe } from '../universe.ts';

/** Moving to patches and back is costly, so HashLife keeps all that it has saved. */
const TUNING: TrialTuning = { firstTrialWork: 1e6, stepsBanked: Infinity };
/** Patches stop to reconsider this many times in a trial's worth of work. */
const SLICES_PER_TRIAL = 2;
/** A macrocell may hold more cells than could ever be laid out. */
const MOST_CELLS_FOR_PATCHES = 2n ** 24n;

/** Steps every generation, in patches of about 32 x 32 cells or more. */
export interface DirectUniverse extends Universe {
  /** A larger patch counts for as many of 32 x 32 as it covers. */
  readonly patchCount: number;
}

/** How to start each of the two steppers, under one rule. */
export interface PlaneSteppers {
  startDirect(cells: Cells, budget: Budget): DirectUniverse;
  startHashLife(cells: Cells, budget: Budget): HashLife;
}

/**
 * How the patches' work is taken to grow during a trial. It is less than the cells' growth, or HashLife would hold on
 * to spreading chaos until it lost a step so long that half the run's work went with it.
 */
function sizeOf(cells: Cells, budget: Budget): number {
  return Math.sqrt(Math.max(1, Number(cells.population(budget))));
}

/**
 * The many-state plane: on patches or by HashLife, as switching.ts decides.
 * Two-state rules use it too, where wasm is forbidden.
 */
export class ManyStatePlane implements Universe {
  readonly #steppers: PlaneSteppers;
  readonly #trials = new HashLifeTrials(TUNING);
  #stepper: DirectUniverse | HashLife;
  /** Generations stepped by earlier steppers. */
  #earlierAge = 0;

  constructor(cells: Cells, steppers: PlaneSteppers, budget: Budget) {
    this.#steppers = steppers;
    const patches = this.#patchesOf(cells, budget);
    this.#stepper = patches ?? steppers.startHashLife(cells, budget);
    if (!patches) this.#trials.keepHashLife();
  }

  get age(): number {
    return this.#earlierAge + this.#stepper.age;
  }

  cells(budget: Budget): Cells {
    return this.#stepper.cells(budget);
  }

  advance(generations: number, budget: Budget): void {
    const target = this.age + generations;
    while (this.age < target && budget.left > 0) {
      const stepper = this.#stepper;
      const left = target - this.age;
      budget.temporarily(() => {
        if ('span' in stepper) this.#runHashLife(stepper, left, budget);
        else this.#runPatches(stepper, left, budget);
      });
    }
  }

  #runPatches(patches: DirectUniverse, left: number, budget: Budget): void {
    const trials = this.#trials;
    const trialWork = trials.nextTrialWork(patches.patchCount * PRICES.trialPatch);
    if (left >= SHORTEST_JUMP && patches.age > 0 && trials.isDue(trialWork, left)) {
      trials.begin(trialWork, this.#startHashLife(budget));
      return;
    }
    const { spent } = budget;
    const { age } = patches;
    const work = Math.min(budget.left, trialWork / SLICES_PER_TRIAL);
    const isOutOfMemory = unlessOverBudget(() => budget.within(work, () => patches.advance(left, budget))) === null;
    trials.noteDirectWork(budget.spent - spent, patches.age - age);
    if (!isOutOfMemory) return;
    this.#startHashLife(budget);
    trials.keepHashLife();
  }

  #runHashLife(hashlife: HashLife, left: number, budget: Budget): void {
    const trials = this.#trials;
    const remeasure = (): void => trials.noteSize(sizeOf(hashlife.cells(budget), budget));
    if (trials.step(hashlife, left, budget, remeasure)) return;
    const patches = budget.onCredit(() => this.#patchesOf(hashlife.cells(budget), budget));
    if (patches) {
      this.#switchTo(patches);
      trials.end();
    } else trials.keepHashLife();
  }

  /** A direct stepper for `cells`, or null if they are too many. */
  #patchesOf(cells: Cells, budget: Budget): DirectUniverse | null {
    if (cells.isFrozen && cells.population(budget) > MOST_CELLS_FOR_PATCHES) return null;
    return unlessOverBudget(() => this.#steppers.startDirect(cells, budget));
  }

  /** Moves the cells to HashLife, and returns their size. */
  #startHashLife(budget: Budget): number {
    return budget.onCredit(() => {
      const cells = this.cells(budget);
      const size = sizeOf(cells, budget);
      this.#switchTo(this.#steppers.startHashLife(cells, budget));
      return size;
    });
  }

  #switchTo(stepper: DirectUniverse | HashLife): void {
    this.#earlierAge = this.age;
    this.#stepper = stepper;
  }
}
