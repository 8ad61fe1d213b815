// Wires, marks and history stay where they are from frame to frame. They are written once, under what changes.
import type { Budget } from '../../base/budget.ts';
import { rect } from '../../base/geometry.ts';
import * as PRICES from '../../base/prices/drawing.ts';
import { Bitmap } from '../../cells/bitmap.ts';
import { countBits, lowestBit } from '../../cells/bits.ts';
import type { Layer, Shading } from '../../drawing/drawing.ts';
import { forEachIndex } from '../../drawing/parts/shading.ts';

/** What a group and its animation cost, in cells that could be written instead. */
const OVERHEAD = 150;

/** Cells that are in each of some frames. */
export interface StaticCells {
  readonly layer: Layer;
  /** The slots of the frames that have these cells. */
  readonly slots: Set<number>;
}

function countOf({ words }: Bitmap): number {
  return words.reduce((total, word) => total + countBits(word), 0);
}

function isWithin(inner: Bitmap, outer: Bitmap): boolean {
  return inner.words.every((word, at) => !(word & ~outer.words[at]));
}

function commonestFill({ cells, shading }: Layer, budget: Budget): number {
  if (!shading) return 0;
  const counts = new Uint32Array(shading.fills.length);
  forEachIndex(cells, rect(0, 0, cells.width, cells.height), budget, (at) => counts[shading.indices[at]]++);
  return counts.indexOf(Math.max(...counts));
}

/** Adds to `rest` those of `cells` that have any fill but `fillIndex`. */
function addOtherFills(rest: Bitmap, cells: Bitmap, { indices }: Shading, fillIndex: number, budget: Budget): void {
  const { words, width, height } = cells;
  budget.spend(countOf(cells) * PRICES.visitSquare);
  for (let y = 0, at = 0; y < height; y++)
    for (let left = 0; left < width; left += 32, at++) {
      let others = 0;
      for (let bits = words[at]; bits; bits &= bits - 1)
        others |= Number(indices[y * width + left + lowestBit(bits)] !== fillIndex) << lowestBit(bits);
      rest.words[at] |= others;
    }
}

/** Follows one mark's layer through frames that all have the same window. */
export class StaticCellFinder {
  readonly found: StaticCells[] = [];
  #previous: Bitmap | undefined;
  #current: StaticCells | undefined;
  #fillIndex = 0;
  /** Cells written again and again that a new StaticCells would have held. */
  #wasted = 0;

  /** The part of `layer` that must still be written for this slot. */
  restOf(layer: Layer, slot: number, budget: Budget): Layer {
    const { mark, cells, shading } = layer;
    const previous = this.#previous;
    this.#previous = cells;
    budget.spend(cells.words.length * PRICES.maskWord);
    if (this.#current && !isWithin(this.#current.layer.cells, cells)) this.#current = undefined;
    if (previous && isWithin(previous, cells)) this.#renewIfWorthIt(layer, previous, budget);
    if (!this.#current) return layer;

    this.#current.slots.add(slot);
    const staticWords = this.#current.layer.cells.words;
    const rest = budget.temporarily(() => new Bitmap(cells.width, cells.height, budget));
    for (let at = 0; at < staticWords.length; at++) rest.words[at] = cells.words[at] & ~staticWords[at];
    // A cell of another fill covers the static one.
    if (shading) addOtherFills(rest, this.#current.layer.cells, shading, this.#fillIndex, budget);
    return { mark, cells: rest, shading };
  }

  #renewIfWorthIt(layer: Layer, previous: Bitmap, budget: Budget): void {
    const { mark, cells, shading } = layer;
    budget.spend(cells.words.length * PRICES.span);
    const kept = countOf(previous);
    this.#wasted += kept - (this.#current ? countOf(this.#current.layer.cells) : 0);
    if (this.#wasted < (this.#current ? kept : 0) + OVERHEAD) return;
    budget.hold(cells.words.byteLength);
    this.#wasted = 0;
    this.#fillIndex = commonestFill(layer, budget);
    this.#current = { layer: { mark: { ...mark, ...shading?.fills[this.#fillIndex] }, cells }, slots: new Set() };
    this.found.push(this.#current);
  }
}
