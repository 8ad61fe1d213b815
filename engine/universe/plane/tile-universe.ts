import type { Budget } from '../../base/budget.ts';
import { EVERYWHERE, type Rect, touches } from '../../base/geometry.ts';
import * as CELL_PRICES from '../../base/prices/cells.ts';
import * as PRICES from '../../base/prices/universe.ts';
import { type BlockVisitor, Cells } from '../../cells/cells.ts';
import type { TileSet } from '../../cells/tile-set.ts';
import type { Rule } from '../../rules/rule.ts';
import type { Arena, ArenaUser } from '../arena.ts';
import {
  BANK_BYTES,
  FIRST_TILE,
  INBOX,
  TILE_BYTES,
  TILE_CORE,
  TILE_HALO,
  TILE_X,
  TILE_Y,
  WORKSPACE,
} from '../kernel/layout.ts';
import type { Universe } from '../universe.ts';

/** The pool leaves most of the arena alone: it must still fit in JS memory when it is saved. */
const POOL_SHARE = 1 / 3;
/** A glider gets about this many visits for each new tile that it needs. Chaos mostly stays where it is. */
const VISITS_PER_SHIP_TILE = 18;
/** A block of 32 x 32 cells may straddle three tiles each way. */
const MOST_TILES_PER_BLOCK = 9;
const block = new Int32Array(TILE_CORE);

/** Making a view costs more than scanning a small pattern. */
const numberViews = new WeakMap<Int32Array, Float64Array>();

/** The same memory as `words`, for reading tiles' coordinates. */
function numbersOf(words: Int32Array): Float64Array {
  let numbers = numberViews.get(words);
  if (!numbers) {
    numbers = new Float64Array(words.buffer);
    numberViews.set(words, numbers);
  }
  return numbers;
}

export function mostTiles(budget: Budget): number {
  return Math.floor((budget.arenaBytes * POOL_SHARE) / TILE_BYTES);
}

/** The infinite plane as sleeping tiles in wasm: see kernel/assembly/tiles.ts. Best while a pattern is chaotic. */
export class TileUniverse extends Cells implements Universe, ArenaUser {
  age = 0;
  /** Set when the cells have outgrown the pool. They are intact, but cannot be stepped here. */
  isFull = false;
  /** Roughly how much of the last advance went on spaceships. */
  shipShare = 0;
  /** Roughly how much of the last advance went on blocks that had been stepped before. */
  repeatShare = 0;
  readonly #arena: Arena;
  readonly #rule: Rule;
  /** The pool's words, while another universe has the arena. */
  #saved: Int32Array | null = null;
  #end = 0;
  #bank = 0;

  /** A universe with at least the part of `cells` in `view`. Null if that doesn't fit the pool. */
  static from(arena: Arena, cells: Cells, rule: Rule, budget: Budget, view = EVERYWHERE): TileUniverse | null {
    const tiles = new TileUniverse(arena, rule);
    tiles.#acquireArena(budget);
    arena.kernel.clearPool();
    tiles.toggle(cells, budget, view);
    if (!tiles.isFull) return tiles;
    arena.release(tiles);
    return null;
  }

  private constructor(arena: Arena, rule: Rule) {
    super();
    this.#arena = arena;
    this.#rule = rule;
  }

  get tileCount(): number {
    return (this.#end - FIRST_TILE) / TILE_BYTES;
  }

  cells(): Cells {
    return this;
  }

  /** Flips the cells of at least the part of `cells` in `view`. If that fills the pool, only some are flipped. */
  toggle(cells: Cells, budget: Budget, view = EVERYWHERE): void {
    const arena = this.#arena;
    this.#acquireArena(budget);
    cells.scan(view, budget, (left, top, rows, start, height) => {
      const words = arena.words;
      for (let row = 0; row < height; row++) words[INBOX / 4 + row] = rows[start + row];
      arena.kernel.toggleRows(left, top, height);
    });
    budget.spent += arena.kernel.creationCount() * PRICES.createTile;
    this.#noteState();
  }

  hasRoomFor({ tileXs }: TileSet, budget: Budget): boolean {
    return !this.isFull && this.tileCount + tileXs.length * MOST_TILES_PER_BLOCK < mostTiles(budget);
  }

  /** As `Universe.advance`, stopping also after `mostWork`, or when the pool is full. */
  advance(generations: number, budget: Budget, mostWork = Infinity): void {
    const { kernel } = this.#arena;
    this.#acquireArena(budget);
    const work = this.#arena.rule.circuit.tileWork;
    this.age += kernel.runTiles(generations, Math.min(mostWork, budget.left) / work);
    const visits = kernel.visitCount();
    const creations = kernel.creationCount();
    budget.spent += visits * work + creations * PRICES.createTile + PRICES.callTiles;
    this.#arena.rule.noteWork(visits * work);
    this.repeatShare = kernel.repeatShare();
    this.shipShare = (creations * VISITS_PER_SHIP_TILE) / (visits + 1);
    this.#noteState();
  }

  saveState(): void {
    this.#saved = this.#arena.words.slice(WORKSPACE / 4, this.#end / 4);
  }

  override population(budget: Budget): bigint {
    if (!this.#arena.isHeldBy(this)) return super.population(budget);
    budget.spend(this.tileCount * PRICES.countTile + PRICES.callTiles);
    return BigInt(this.#arena.kernel.countTileCells());
  }

  scan(view: Rect, budget: Budget, visit: BlockVisitor): void {
    const words = this.#saved ?? this.#arena.words;
    const end = this.#saved?.byteLength ?? this.#end;
    const numbers = numbersOf(words);
    const inset = this.#bank * TILE_HALO;
    budget.spend(this.tileCount * PRICES.testTile + PRICES.callTiles);
    for (let tile = end - this.tileCount * TILE_BYTES; tile < end; tile += TILE_BYTES) {
      const left = numbers[(tile + TILE_X) / 8] * TILE_CORE + inset;
      const top = numbers[(tile + TILE_Y) / 8] * TILE_CORE + inset;
      if (!touches(view, left, top, TILE_CORE)) continue;
      const bank = (tile + this.#bank * BANK_BYTES) / 4;
      let live = 0;
      for (let row = 0; row < TILE_CORE; row++) {
        const word = words[bank + row];
        block[row] = word >> TILE_HALO;
        live |= word;
      }
      budget.spend(live ? CELL_PRICES.visitBlock : CELL_PRICES.skipBlock);
      if (live) visit(left, top, block, 0, TILE_CORE);
    }
  }

  #acquireArena(budget: Budget): void {
    this.#arena.acquire(this, this.#rule, this.age, budget);
    this.#arena.kernel.openPool(FIRST_TILE + mostTiles(budget) * TILE_BYTES);
    if (!this.#saved) return;
    budget.spent += this.#saved.length * PRICES.restorePoolWord;
    this.#arena.words.set(this.#saved, WORKSPACE / 4);
    this.#saved = null;
  }

  #noteState(): void {
    const { kernel } = this.#arena;
    this.#end = kernel.poolEnd();
    this.#bank = kernel.currentBank();
    this.isFull = kernel.hasPoolFilled() !== 0;
  }
}
