// Populations only say when a proof is worth trying, and with what period.
import type { Budget } from '../base/budget.ts';
import * as PRICES from '../base/prices/analysis.ts';

/** A number in a growing array. */
const SAMPLE_BYTES = 16;

/** A run's populations, at even intervals. Beats and spans count those intervals. */
export class Rhythm {
  readonly #populations: number[] = [];
  readonly #budget: Budget;

  constructor(budget: Budget) {
    this.#budget = budget;
  }

  add(population: number): void {
    this.#budget.hold(SAMPLE_BYTES);
    this.#populations.push(population);
  }

  /** The shortest beat in which the population has repeated for the last `span`, and for a beat at least. */
  steadyBeat(span: number): number | null {
    const populations = this.#populations;
    return this.#shortestBeat(1, span, (at, beat) => populations[at] === populations[at - beat]);
  }

  /** The same for a population that gains. The gain may vary within a beat, as where the output oscillates. */
  growingBeat(span: number): number | null {
    const populations = this.#populations;
    return this.#shortestBeat(2, span, (at, beat) => {
      const gain = populations[at] - populations[at - beat];
      return gain > 0 && gain === populations[at - beat] - populations[at - 2 * beat];
    });
  }

  #shortestBeat(beatsBack: number, span: number, fits: (at: number, beat: number) => boolean): number | null {
    const count = this.#populations.length;
    for (let beat = 1; beatsBack * beat + Math.max(beat, span) <= count; beat++) {
      const wanted = Math.max(beat, span);
      let fitted = 0;
      while (fitted < wanted && fits(count - 1 - fitted, beat)) fitted++;
      this.#budget.spend((fitted + 1) * PRICES.compareCounts);
      if (fitted === wanted) return beat;
    }
    return null;
  }
}
