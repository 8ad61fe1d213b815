// When to run HashLife. A direct stepper, which works through every generation, is several times faster on chaos;
// HashLife is without limit faster on order. Nothing tells in advance which a pattern will be, so it runs directly,
// and now and then HashLife gets a trial. HashLife stays for as long as its steps cost less than direct ones would.
// Each trial is allowed twice the last one's work, and must have far more than that to save, so those that fail waste
// a bounded share of the run. Every decision counts work, never time, and none can change a cell.
import type { Budget } from '../base/budget.ts';
import type { Universe } from './universe.ts';

/** Asked for fewer generations at a time than this, HashLife has no leap worth making. */
export const SHORTEST_JUMP = 32;

/** A HashLife stepper. It advances in steps that double, so an interrupted run has still got somewhere. */
export interface HashLife extends Omit<Universe, 'advance'> {
  /** The generations that the next step will cover, if that many are wanted. */
  readonly span: number;
  /** Works on the next step for at most `mostWork`. If that finishes it, `age` goes up. */
  step(mostGenerations: number, budget: Budget, mostWork: number): void;
}

/**
 * How many trials' worth of direct work comes before the next trial. The wait is shorter the more of the blocks are
 * repeats, which HashLife gets for free, and the greater the payoff: the trials' worth of direct work still ahead.
 */
const WAITS = [
  { leastRepeats: 0.15, leastPayoff: 1000, trials: 0.25 },
  { leastRepeats: 0.8, leastPayoff: 4, trials: 0.25 },
  { leastRepeats: 0.8, leastPayoff: 1, trials: 1 },
  { leastRepeats: 0.65, leastPayoff: 2, trials: 1 },
  { leastRepeats: 0.5, leastPayoff: 8, trials: 1 },
  { leastRepeats: 0.3, leastPayoff: 32, trials: 2 },
  { leastRepeats: 0, leastPayoff: 128, trials: 32 },
];

/** Where repeats aren't counted, waiting would tell nothing, and a trial needs only this payoff. */
const LEAST_BLIND_PAYOFF = { firstTrial: 8, laterTrials: 32 };

/** What differs between one direct stepper and another. */
export interface TrialTuning {
  readonly firstTrialWork: number;
  /** HashLife may bank savings of up to this many times its last step's work, or the next trial's if that is more. */
  readonly stepsBanked: number;
}

/** Decides, for one universe, when HashLife is tried and how long it stays. The universe moves the cells. */
export class HashLifeTrials {
  /** The work of one generation on the direct stepper. */
  directRate = 0;
  /** The size of the pattern that `directRate` is for, in any unit. */
  #size = 0;
  readonly #stepsBanked: number;
  #trialWork: number;
  #hasTried = false;
  /** Work done by the direct stepper since it took over, or by HashLife on its current step. */
  #workDone = 0;
  /** What HashLife may spend beyond what the direct stepper would. Infinite once the cells can't go back. */
  #credit: number;

  constructor({ firstTrialWork, stepsBanked }: TrialTuning) {
    this.#stepsBanked = stepsBanked;
    this.#trialWork = this.#credit = firstTrialWork;
  }

  /** What the next trial would be allowed, where moving the cells calls for at least `leastWork`. */
  nextTrialWork(leastWork: number): number {
    return Math.max(this.#trialWork, leastWork);
  }

  /** Records that the direct stepper has done `work`, and finished that many `generations`. */
  noteDirectWork(work: number, generations: number): void {
    this.#workDone += work;
    if (generations) this.directRate = work / generations;
  }

  /** Whether it is time for a trial. `repeatShare` is the share of blocks stepped before, if that is counted. */
  isDue(trialWork: number, generationsAhead: number, repeatShare?: number): boolean {
    const payoff = (this.directRate * generationsAhead) / trialWork;
    if (repeatShare === undefined) return payoff >= LEAST_BLIND_PAYOFF[this.#hasTried ? 'laterTrials' : 'firstTrial'];
    const wait = WAITS.find(({ leastRepeats, leastPayoff }) => repeatShare >= leastRepeats && payoff >= leastPayoff);
    return wait !== undefined && this.#workDone >= trialWork * wait.trials;
  }

  /** Starts a trial on a pattern of `size`. */
  begin(trialWork: number, size: number): void {
    this.#credit = trialWork;
    this.#trialWork = 2 * trialWork;
    this.#hasTried = true;
    this.#size = size;
    this.#workDone = 0;
  }

  /** Records that the direct stepper has the cells again. */
  end(): void {
    this.#workDone = 0;
  }

  /** Keeps HashLife for good, because the cells are too many for the direct stepper. */
  keepHashLife(): void {
    this.#credit = Infinity;
  }

  /** Whether the direct stepper's rate is known. It isn't for a pattern that came as a tree, until `estimate`. */
  get hasRate(): boolean {
    return this.#size > 0;
  }

  /** Takes a guess at the direct stepper's rate, and allows HashLife `moreWork`. */
  estimate(directRate: number, size: number, moreWork: number): void {
    this.directRate = directRate;
    this.#size = size;
    this.#credit += moreWork;
  }

  /** Records the pattern's present size. If it has grown, the direct stepper would be slower too. */
  noteSize(size: number): void {
    if (size <= this.#size) return;
    this.directRate = size * (this.directRate / this.#size);
    this.#size = size;
  }

  /**
   * Works on HashLife's next step, or returns false if it has lost the trial.
   * Before that verdict, `remeasure` is called to report the pattern's size.
   */
  step(hashlife: HashLife, generations: number, budget: Budget, remeasure: () => void): boolean {
    const allowance = (): number =>
      this.#credit + this.directRate * Math.min(hashlife.span, generations) - this.#workDone;
    if (allowance() <= 0) budget.onCredit(remeasure);
    if (allowance() <= 0) return false;
    const { spent } = budget;
    const { age } = hashlife;
    hashlife.step(generations, budget, allowance());
    this.#workDone += budget.spent - spent;
    if (hashlife.age > age) this.#bankSavings(hashlife.age - age);
    return true;
  }

  /** Work saved is banked, up to a point, to carry HashLife through a costly spell. */
  #bankSavings(generations: number): void {
    const balance = this.#credit + this.directRate * generations - this.#workDone;
    // `|| 1` because a step may be free, and Infinity times 0 is NaN.
    const most = Math.max(this.#trialWork, this.#stepsBanked * (this.#workDone || 1));
    if (this.#credit < Infinity) this.#credit = Math.max(0, Math.min(balance, most));
    this.#workDone = 0;
  }
}
