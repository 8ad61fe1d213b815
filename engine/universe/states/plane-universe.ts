// Patches suit chaos, and HashLife order. As universe/ does for two states, this runs on patches and now and then
// gives HashLife a trial, which lasts while its steps cost less than patches would. Each trial is allowed twice the
// last one's work, and must have far more than that to win, so those that fail waste a bounded share of the run.
import { type Budget, unlessOverBudget } from '../../base/budget.ts';
import * as PRICES from '../../base/prices/states.ts';
import type { Cells } from '../../cells/cells.ts';
import type { Universe } from '../universe.ts';

const FIRST_TRIAL_WORK = 1e6;
/** A trial must have at least this many times its work to win: the first, and those after one has failed. */
const FIRST_STAKE = 8;
const LATER_STAKE = 32;
/** Asked for fewer generations at a time than this, HashLife has no leap worth making. */
const SHORTEST_JUMP = 32;
/** A macrocell may hold more cells than could ever be laid out. */
const MOST_CELLS_FOR_PATCHES = 2n ** 24n;

/** Steps every generation, in patches of about 32 x 32 cells or more. */
export interface DirectUniverse extends Universe {
  readonly patchCount: number;
}

/** HashLife. It advances in steps that double, so an interrupted run has still got somewhere. */
export interface LeapingUniverse extends Omit<Universe, 'advance'> {
  /** The generations that the next step will cover, if that many are wanted. */
  readonly span: number;
  /** Works on the next step for at most `mostWork`. If that finishes it, `age` goes up. */
  step(mostGenerations: number, budget: Budget, mostWork: number): void;
}

/** A rule, as each of the two steppers needs it. */
export interface PlaneRule {
  startDirect(cells: Cells, budget: Budget): DirectUniverse;
  startLeaping(cells: Cells, budget: Budget): LeapingUniverse;
}

export class PlaneUniverse implements Universe {
  readonly #rule: PlaneRule;
  #stepper: DirectUniverse | LeapingUniverse;
  /** Generations stepped by earlier steppers. */
  #earlierAge = 0;
  #trialWork = FIRST_TRIAL_WORK;
  /** The patches' work for one generation, and the population that was for. */
  #patchRate = 0;
  #population = 1;
  /** What HashLife may yet spend beyond what patches would. Infinite once the cells can't go back to them. */
  #credit = Infinity;

  constructor(cells: Cells, rule: PlaneRule, budget: Budget) {
    this.#rule = rule;
    this.#stepper = this.#patchesOf(cells, budget) ?? rule.startLeaping(cells, budget);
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
        if ('span' in stepper) this.#runHashed(stepper, left, budget);
        else this.#runPatches(stepper, left, budget);
      });
    }
  }

  #runPatches(patches: DirectUniverse, left: number, budget: Budget): void {
    const trialWork = Math.max(this.#trialWork, patches.patchCount * PRICES.trialPatch);
    const leastStake = this.#trialWork === FIRST_TRIAL_WORK ? FIRST_STAKE : LATER_STAKE;
    if (left >= SHORTEST_JUMP && this.#patchRate * left >= leastStake * trialWork && patches.age > 0) {
      this.#trialWork = 2 * trialWork;
      this.#startHashed(trialWork, budget);
      return;
    }
    const { spent } = budget;
    const { age } = patches;
    const work = Math.min(budget.left, trialWork / 2);
    const isOutOfMemory = unlessOverBudget(() => budget.within(work, () => patches.advance(left, budget))) === null;
    if (isOutOfMemory) this.#startHashed(Infinity, budget);
    if (patches.age > age) this.#patchRate = (budget.spent - spent) / (patches.age - age);
  }

  #runHashed(hashed: LeapingUniverse, left: number, budget: Budget): void {
    const allowance = (): number => this.#credit + this.#patchRate * Math.min(hashed.span, left);
    if (allowance() <= 0) budget.onCredit(() => this.#noteGrowth(hashed.cells(budget), budget));
    if (allowance() <= 0) {
      const patches = budget.onCredit(() => this.#patchesOf(hashed.cells(budget), budget));
      if (patches) this.#switchTo(patches);
      else this.#credit = Infinity;
      return;
    }
    const { spent } = budget;
    const { age } = hashed;
    hashed.step(left, budget, allowance());
    this.#credit += this.#patchRate * (hashed.age - age) - (budget.spent - spent);
  }

  /** The pattern may have grown since patches last ran it, and they would then be slower too. */
  #noteGrowth(cells: Cells, budget: Budget): void {
    const population = Math.max(this.#population, Number(cells.population(budget)));
    this.#patchRate *= population / this.#population;
    this.#population = population;
  }

  /** Null if the cells are too many. */
  #patchesOf(cells: Cells, budget: Budget): DirectUniverse | null {
    if (cells.isFrozen && cells.population(budget) > MOST_CELLS_FOR_PATCHES) return null;
    return unlessOverBudget(() => this.#rule.startDirect(cells, budget));
  }

  #startHashed(credit: number, budget: Budget): void {
    budget.onCredit(() => {
      const cells = this.cells(budget);
      this.#population = Math.max(1, Number(cells.population(budget)));
      this.#switchTo(this.#rule.startLeaping(cells, budget));
    });
    this.#credit = credit;
  }

  #switchTo(stepper: DirectUniverse | LeapingUniverse): void {
    this.#earlierAge = this.age;
    this.#stepper = stepper;
  }
}
