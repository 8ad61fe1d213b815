import type { Budget } from '../../base/budget.ts';
import type { Rect } from '../../base/geometry.ts';
import * as PRICES from '../../base/prices/figure.ts';
import { Bitmap } from '../../cells/bitmap.ts';
import { planesOf } from '../../cells/states.ts';
import type { Moment } from '../playhead.ts';

/** Beyond this many cells, a window is too large to compare. */
export const LARGEST_SNAPSHOT = 2 ** 22;

/** All that a moment shows in a window: its cells' states, and its colours and history. */
export class Snapshot {
  readonly #layers: readonly Bitmap[];

  constructor({ cells, overlays }: Moment, window: Rect, budget: Budget) {
    const tinted = overlays.tints?.map((tint) => tint.cells) ?? [];
    const layers = [...(overlays.history ? [overlays.history] : []), ...planesOf(cells), ...tinted];
    this.#layers = layers.map((layer) => Bitmap.of(layer, window, budget));
    budget.spend(layers.length * this.#layers[0].words.length * PRICES.compareWord);
  }

  /** Equal snapshots have equal hashes, and others seldom do. */
  get hash(): number {
    let hash = 1;
    for (const { words } of this.#layers)
      for (let at = 0; at < words.length; at++) hash = Math.imul(hash ^ (hash >>> 15) ^ words[at], 0x2c1b3c6d) + 1;
    return hash;
  }

  equals(other: Snapshot): boolean {
    const layers = other.#layers;
    return layers.length === this.#layers.length && this.#layers.every((layer, index) => layer.equals(layers[index]));
  }
}
