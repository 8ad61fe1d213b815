import type { Budget } from '../base/budget.ts';
import type { Film, Frame } from './film.ts';

/** The first frames pay for setting up, and say little about the rest. */
const FRAMES_TO_JUDGE = 4;
/** A film is given up once it seems to need this many times the work left. Frames may get cheaper, as a soup's do. */
const HOPELESS = 1.5;
/** Of the work left, for frames whose cost has been measured. */
const SAFE_SHARE = 0.6;

/** Measures the work of drawing frames, for when the estimate of it was too low. */
export class Stopwatch {
  readonly #budget: Budget;
  #frameWork = 0;

  constructor(budget: Budget) {
    this.#budget = budget;
  }

  /** How many frames like the last film's the work left would pay for. */
  get mostFrames(): number {
    return this.#frameWork ? (this.#budget.left * SAFE_SHARE) / this.#frameWork : Infinity;
  }

  /** The same film, which is refused early if it can't be finished, while there is work left for a shorter one. */
  timed(film: Film): Film {
    // Told of what was measured, a picture of default size stays small, instead of growing as it loses frames.
    const load = film.load && { ...film.load, work: Math.max(film.load.work, this.#frameWork) };
    return { ...film, load, frames: () => this.#timedFrames(film) };
  }

  *#timedFrames(film: Film): Generator<Frame> {
    const budget = this.#budget;
    let drawn = 0;
    let spentOnFirst = 0;
    for (const frame of film.frames()) {
      yield frame;
      if (drawn === 0) spentOnFirst = budget.spent;
      else this.#frameWork = (budget.spent - spentOnFirst) / drawn;
      drawn++;
      const stillNeeded = this.#frameWork * (film.shots.length - drawn);
      if (drawn >= FRAMES_TO_JUDGE && stillNeeded > HOPELESS * budget.left) throw budget.exhausted('work');
    }
  }
}
