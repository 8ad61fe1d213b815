import { channelsOf } from '../style.ts';
import { FULL_COVERAGE } from './stamp.ts';

/** One index is left over for a GIF's "unchanged". */
const MOST_COLORS = 255;
const UNKNOWN = 255;

/** The colours of an indexed picture, added as painting first makes them. Index 0 is the ground. */
export class Palette {
  /** Red, green, blue and alpha. */
  readonly colors: number[][];

  constructor(ground: string) {
    this.colors = [channelsOf(ground)];
  }

  /** A function from a pixel's index and a coverage to its index once painted with `color`. */
  brush(color: string, opacity = 1): (under: number, coverage: number) => number {
    const [red, green, blue, alpha] = channelsOf(color);
    const known = new Uint8Array((FULL_COVERAGE + 1) * 256).fill(UNKNOWN);
    const blend = (under: number, coverage: number): number => {
      const below = this.colors[under];
      const share = (alpha / 255) * opacity * (coverage / FULL_COVERAGE);
      const total = share + (below[3] / 255) * (1 - share);
      if (!share) return under;
      const mixed = [red, green, blue].map((channel, at) =>
        Math.round(below[at] + ((channel - below[at]) * share) / total),
      );
      return this.#indexOf([...mixed, Math.round(total * 255)]);
    };
    return (under, coverage) => {
      const at = coverage * 256 + under;
      if (known[at] === UNKNOWN) known[at] = blend(under, coverage);
      return known[at];
    };
  }

  #indexOf(color: number[]): number {
    const distances = this.colors.map((other) =>
      other.reduce((sum, channel, at) => sum + Math.abs(channel - color[at]), 0),
    );
    const nearest = Math.min(...distances);
    return nearest === 0 || this.colors.length === MOST_COLORS
      ? distances.indexOf(nearest)
      : this.colors.push(color) - 1;
  }
}
