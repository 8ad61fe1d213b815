import type { Budget } from '../../base/budget.ts';
import { contains, EVERYWHERE, type Rect, rect, touches, union } from '../../base/geometry.ts';
import * as PRICES from '../../base/prices/states.ts';
import { bitLength, lowBits, lowestBit } from '../../cells/bits.ts';
import { type BlockVisitor, Cells } from '../../cells/cells.ts';
import { planesOf } from '../../cells/states.ts';
import type { BorderCells } from './borders.ts';
import { bitsOfBytes, bytesOfBits } from './byte-cells.ts';

const PATCH_BYTES = 330;
const BUFFER_BYTES = 200;

export interface Patch {
  /** The patch's place, counted in patches. */
  readonly column: number;
  readonly row: number;
  /** The patch's cells, a byte each. All empty patches share one array. */
  words: Int32Array;
  /** The box within the patch that has ever held a cell. */
  used: Rect | null;
  /** The three rows of three patches with this one in the middle, as far as they exist. */
  readonly around: (Patch | undefined)[];
  /** The rows that may change in the next generation. It sleeps when there are none. */
  wakeTop: number;
  wakeBottom: number;
  /** Where the cells beyond a board's edge come from, once that is known. */
  border: readonly BorderCells[] | undefined;
}

/** The patches of one universe, and their memory. */
export class Patches {
  readonly side: number;
  readonly empty: Int32Array;
  readonly all = new Set<Patch>();
  readonly #rows = new Map<number, Map<number, Patch>>();
  readonly #spare: Int32Array[] = [];
  #bufferCount = 0;

  constructor(side: number) {
    this.side = side;
    this.empty = new Int32Array((side * side) / 4);
  }

  get bytes(): number {
    return this.all.size * PATCH_BYTES + this.#bufferCount * (this.empty.byteLength + BUFFER_BYTES);
  }

  find(column: number, row: number): Patch | undefined {
    return this.#rows.get(row)?.get(column);
  }

  findOrAdd(column: number, row: number, budget: Budget): Patch {
    return this.find(column, row) ?? this.#add(column, row, budget);
  }

  /** A copy of `words`, which goes back by `release`. */
  copyOf(words: Int32Array): Int32Array {
    if (!this.#spare.length) this.#bufferCount++;
    const copy = this.#spare.pop() ?? new Int32Array(words.length);
    copy.set(words);
    return copy;
  }

  release(words: Int32Array): void {
    if (words !== this.empty) this.#spare.push(words);
  }

  /** Drops the patches that are empty and asleep. */
  sweep(): void {
    for (const patch of this.all) {
      if (patch.wakeBottom || patch.words.some(Boolean)) continue;
      this.release(patch.words);
      this.all.delete(patch);
      const row = this.#rows.get(patch.row);
      if (row?.delete(patch.column) && !row.size) this.#rows.delete(patch.row);
      for (let place = 0; place < 9; place++) {
        const neighbour = patch.around[place];
        if (neighbour) neighbour.around[8 - place] = undefined;
      }
    }
  }

  /** Adds `cells`, and calls `check` whenever that has taken more memory. */
  paste(cells: Cells, budget: Budget, check: () => void): void {
    const { side } = this;
    let patch: Patch | undefined;
    planesOf(cells).forEach((plane, bit) => {
      plane.scanWords(EVERYWHERE, budget, (left, y, word) => {
        const row = Math.floor(y / side);
        budget.spend(PRICES.pasteWord);
        // A word may lie across two patches.
        for (let column = Math.floor(left / side); column * side < left + 32; column++) {
          const x = left - column * side;
          const bits = x < 0 ? word >>> -x : word & lowBits(side - x);
          if (!bits) continue;
          if (patch?.column !== column || patch.row !== row) patch = this.findOrAdd(column, row, budget);
          if (patch.words === this.empty) {
            patch.words = this.copyOf(this.empty);
            check();
          }
          this.#pasteBits(patch, Math.max(0, x) | 0, (y - row * side) | 0, bits | 0, bit);
        }
      });
    });
  }

  /** Sets one bit of the states of some cells in a row. The lowest of `cells` is at (x, y) in the patch. */
  #pasteBits(patch: Patch, x: number, y: number, cells: number, bit: number): void {
    const { words, used } = patch;
    const first = x + lowestBit(cells);
    const end = x + bitLength(cells);
    for (let column = first & -4; column < end; column += 4)
      words[(y * this.side + column) >> 2] |=
        bytesOfBits(column < x ? cells << (x - column) : cells >>> (column - x)) << bit;
    const box = rect(first, y, end - first, 1);
    if (!used || !contains(used, box)) patch.used = union(box, used);
  }

  #add(column: number, row: number, budget: Budget): Patch {
    budget.spent += PRICES.newPatch;
    const patch: Patch = {
      column,
      row,
      words: this.empty,
      used: null,
      around: [],
      wakeTop: 0,
      wakeBottom: 0,
      border: undefined,
    };
    this.all.add(patch);
    this.#rows.set(row, (this.#rows.get(row) ?? new Map<number, Patch>()).set(column, patch));
    for (let place = 0; place < 9; place++) {
      const neighbour = this.find(column + (place % 3) - 1, row + Math.floor(place / 3) - 1);
      patch.around[place] = neighbour;
      if (neighbour) neighbour.around[8 - place] = patch;
    }
    return patch;
  }
}

const rows = new Int32Array(32);

/** The cells whose state has any bit of `mask`, read from the patches as they are asked for. */
export class PatchPlane extends Cells {
  readonly #patches: Patches;
  readonly #mask: number;

  constructor(patches: Patches, mask: number) {
    super();
    this.#patches = patches;
    this.#mask = mask;
  }

  scan(view: Rect, budget: Budget, visit: BlockVisitor): void {
    const { side, all } = this.#patches;
    budget.spend(all.size * PRICES.passPatch);
    for (const { column, row, words, used } of all) {
      if (!used || !touches(view, column * side, row * side, side)) continue;
      for (let y = used.y & -32; y < used.y + used.height; y += 32)
        for (let x = used.x & -32; x < used.x + used.width; x += 32) {
          if (!touches(view, column * side + x, row * side + y, 32)) continue;
          budget.spend(PRICES.convertBlock);
          const top = Math.max(0, used.y - y);
          const bottom = Math.min(32, used.y + used.height - y);
          if (this.#readBlock(words, (y * side + x) / 4, top, bottom))
            visit(column * side + x, row * side + y, rows, 0, 32);
        }
    }
  }

  /** Fills `rows` from a block that is empty but from `top` up to `bottom`, and says whether they hold a cell. */
  #readBlock(words: Int32Array, start: number, top: number, bottom: number): boolean {
    const stride = this.#patches.side >> 2;
    const mask = this.#mask;
    let any = 0;
    if (bottom - top < 32) rows.fill(0);
    for (let y = top | 0, at = (start + top * stride) | 0; y < bottom; y++, at += stride) {
      const bits =
        bitsOfBytes(words[at], words[at + 1], mask) |
        (bitsOfBytes(words[at + 2], words[at + 3], mask) << 8) |
        (bitsOfBytes(words[at + 4], words[at + 5], mask) << 16) |
        (bitsOfBytes(words[at + 6], words[at + 7], mask) << 24);
      rows[y] = bits;
      any |= bits;
    }
    return any !== 0;
  }
}
