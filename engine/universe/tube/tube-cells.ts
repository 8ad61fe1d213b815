import type { Budget } from '../../base/budget.ts';
import { moved, type Point, type Rect, rect, touches, union } from '../../base/geometry.ts';
import * as CELL_PRICES from '../../base/prices/cells.ts';
import * as PRICES from '../../base/prices/universe.ts';
import { bitLength, countBits, lowestBit } from '../../cells/bits.ts';
import { type BlockVisitor, Cells, type Summary } from '../../cells/cells.ts';
import { TILE_SIDE, TileSet } from '../../cells/tile-set.ts';
import { EMPTY, SLAB_LENGTH, SLAB_LEVEL, type SlabShape, type Stretch, type StretchStore } from './stretches.ts';

interface Facts {
  /** The live cells' box, relative to the stretch's start. */
  readonly box: Rect;
  readonly population: bigint;
}

const knownFacts = new WeakMap<Stretch, Facts>();

/** The cells of a tube, as one stretch whose middle is at 0. */
export class TubeCells extends Cells {
  override readonly isFrozen = true;
  readonly root: Stretch;
  readonly level: number;
  readonly #shape: SlabShape;

  constructor(root: Stretch, level: number, shape: SlabShape) {
    super();
    this.root = root;
    this.level = level;
    this.#shape = shape;
  }

  override population(budget: Budget): bigint {
    return this.root === EMPTY ? 0n : this.#factsOf(this.root, 2 ** this.level, budget).population;
  }

  override bounds(budget: Budget): Rect | null {
    const length = 2 ** this.level;
    return this.root === EMPTY ? null : this.#slid(this.#factsOf(this.root, length, budget).box, -length / 2);
  }

  scan(view: Rect, budget: Budget, visit: BlockVisitor, summary?: Summary): void {
    const { along, stride, rows } = this.#shape;
    const viewEnd = view[along] + (along === 'x' ? view.width : view.height);
    const girth = along === 'x' ? rows : stride * 32;
    const descend = (stretch: Stretch, length: number, start: number): void => {
      if (stretch === EMPTY || start >= viewEnd || start + length <= view[along]) return;
      budget.spend(CELL_PRICES.visitBranch);
      if (summary && Math.max(length, girth) <= summary.side) {
        const { box, population } = this.#factsOf(stretch, length, budget);
        summary.visit(this.#slid(box, start), Number(population));
      } else if (length > SLAB_LENGTH) {
        descend(stretch.first, length / 2, start);
        descend(stretch.second, length / 2, start + length / 2);
      } else {
        const { words } = stretch;
        budget.spend((words.length / 2) * CELL_PRICES.visitListedWord);
        for (let at = 0; at < words.length; at += 2) {
          const { x, y } = this.#placeOf(words[at], start);
          if (touches(view, x, y, 32)) visit(x, y, words, at + 1, 1);
        }
      }
    };
    descend(this.root, 2 ** this.level, -(2 ** (this.level - 1)));
  }

  /** Where a word starts, in the slab that starts at `start`. */
  #placeOf(index: number, start: number): Point {
    const { along, stride } = this.#shape;
    return along === 'x' ? { x: start, y: index } : { x: (index % stride) * 32, y: start + Math.floor(index / stride) };
  }

  #slid(box: Rect, distance: number): Rect {
    return this.#shape.along === 'x' ? moved(box, distance, 0) : moved(box, 0, distance);
  }

  #factsOf(stretch: Stretch, length: number, budget: Budget): Facts {
    let facts = knownFacts.get(stretch);
    if (!facts) {
      const parts = length > SLAB_LENGTH ? this.#halves(stretch, length / 2, budget) : this.#words(stretch);
      budget.spend(parts.length * PRICES.measureStretchPart);
      facts = parts.reduce((a, b) => ({ box: union(a.box, b.box), population: a.population + b.population }));
      knownFacts.set(stretch, facts);
    }
    return facts;
  }

  #halves({ first, second }: Stretch, length: number, budget: Budget): Facts[] {
    return [first, second].flatMap((half, index) => {
      if (half === EMPTY) return [];
      const { box, population } = this.#factsOf(half, length, budget);
      return { box: this.#slid(box, index * length), population };
    });
  }

  #words({ words }: Stretch): Facts[] {
    return Array.from({ length: words.length / 2 }, (_, entry) => {
      const { x, y } = this.#placeOf(words[2 * entry], 0);
      const word = words[2 * entry + 1];
      const first = lowestBit(word);
      return { box: rect(x + first, y, bitLength(word) - first, 1), population: BigInt(countBits(word)) };
    });
  }
}

/** The slabs that have live cells, by their number along the tube. */
function slabsOf(cells: Cells, shape: SlabShape, store: StretchStore, budget: Budget): Map<number, Stretch> {
  const tiles = TileSet.from(cells, budget);
  const numbers = new Set((shape.along === 'x' ? tiles.tileXs : tiles.tileYs).slice(1));
  const slabAt = (number: number): Stretch => {
    budget.spend(shape.rows * shape.stride * CELL_PRICES.visitWord);
    const start = number * TILE_SIDE;
    const entries: number[] = [];
    for (let row = 0; row < shape.rows; row++)
      for (let column = 0; column < shape.stride; column++) {
        const word = shape.along === 'x' ? tiles.wordAt(start, row) : tiles.wordAt(column * 32, start + row);
        if (word) entries.push(row * shape.stride + column, word);
      }
    return store.slab(entries);
  };
  return new Map([...numbers].map((number) => [number, slabAt(number)]));
}

export function toTubeCells(cells: Cells, shape: SlabShape, store: StretchStore, budget: Budget): TubeCells {
  if (cells instanceof TubeCells) return new TubeCells(store.adopt(cells.root, budget), cells.level, shape);
  let stretches = slabsOf(cells, shape, store, budget);
  let level = SLAB_LEVEL;
  const at = (number: number): Stretch => stretches.get(number) ?? EMPTY;
  // Pair them until all lie in the two stretches on either side of 0.
  for (; [...stretches.keys()].some((number) => number < -1 || number > 0); level++) {
    budget.spend(stretches.size * PRICES.pairStretches);
    const parents = new Set([...stretches.keys()].map((number) => Math.floor(number / 2)));
    stretches = new Map([...parents].map((parent) => [parent, store.pair(at(2 * parent), at(2 * parent + 1))]));
    if (store.bytes > budget.freeBytes) throw budget.exhausted('memory');
  }
  return new TubeCells(store.pair(at(-1), at(0)), level + 1, shape);
}
