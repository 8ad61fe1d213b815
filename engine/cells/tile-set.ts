import type { Budget } from '../base/budget.ts';
import { EVERYWHERE, type Rect, touches } from '../base/geometry.ts';
import * as PRICES from '../base/prices/cells.ts';
import { withRoom } from './bits.ts';
import { type BlockVisitor, Cells } from './cells.ts';

export const TILE_SIDE = 32;
/** Room for tile 0 and the four that a small pattern may straddle. Each new array costs far more than its bytes. */
const FIRST_TILES = 5;

/** The index of the tile holding a cell, along one axis. */
function tileIndex(coordinate: number): number {
  // Not `>> 5`: that wraps at 32 bits, and patterns are wider than that.
  return Math.floor(coordinate / TILE_SIDE);
}

/**
 * Cells anywhere on the plane, in aligned 32 x 32 tiles. Readers fill one; the JS stepper steps one.
 * Tile n has its rows at `rows[32n]` onward. Tile 0 stays empty and stands in for every missing tile.
 */
export class TileSet extends Cells {
  rows: Int32Array = new Int32Array(FIRST_TILES * TILE_SIDE);
  readonly tileXs: number[] = [0];
  readonly tileYs: number[] = [0];
  readonly #bands = new Map<number, Map<number, number>>();
  #last = 0;

  static from(cells: Cells, budget: Budget, view: Rect = EVERYWHERE): TileSet {
    const copy = new TileSet();
    copy.addCells(cells, budget, view);
    return copy;
  }

  /** The number of the tile at these tile coordinates, or 0. */
  find(tileX: number, tileY: number): number {
    return this.#bands.get(tileY)?.get(tileX) ?? 0;
  }

  findOrAdd(tileX: number, tileY: number, budget: Budget): number {
    // Readers go along rows, so it is usually the last tile asked for, or the one added after that.
    for (let guess = this.#last || 1; guess <= this.#last + 1 && guess < this.tileXs.length; guess++) {
      if (this.tileXs[guess] !== tileX || this.tileYs[guess] !== tileY) continue;
      this.#last = guess;
      return guess;
    }
    this.#last = this.find(tileX, tileY) || this.#add(tileX, tileY, budget);
    return this.#last;
  }

  has(x: number, y: number): boolean {
    // `& 31` is safe at any size: wrapping at 32 bits keeps the low ones.
    return ((this.#rowAt(tileIndex(x), y) >>> (x & 31)) & 1) === 1;
  }

  /** The 32 cells from (x, y) rightward. Only the first `width` can be relied on, which may save a look-up. */
  wordAt(x: number, y: number, width = TILE_SIDE): number {
    const shift = x & 31;
    const west = this.#rowAt(tileIndex(x), y) >>> shift;
    return shift + width > TILE_SIDE ? west | (this.#rowAt(tileIndex(x) + 1, y) << (32 - shift)) : west | 0;
  }

  /** Adds up to 32 cells of a row; bit 0 is the cell at (x, y). */
  addWord(x: number, y: number, word: number, budget: Budget): void {
    const shift = x & 31;
    if (word << shift) this.#addAligned(tileIndex(x), y, word << shift, budget);
    if (shift && word >>> (32 - shift)) this.#addAligned(tileIndex(x) + 1, y, word >>> (32 - shift), budget);
  }

  /** Adds the part of `cells` inside `view`, moved by (dx, dy). */
  addCells(cells: Cells, budget: Budget, view: Rect = EVERYWHERE, dx = 0, dy = 0): void {
    if (view !== EVERYWHERE) cells.scanWords(view, budget, (x, y, word) => this.addWord(x + dx, y + dy, word, budget));
    else
      cells.scan(view, budget, (x, y, rows, start, height) =>
        this.#addBlock(x + dx, y + dy, rows, start, height, budget),
      );
  }

  remove(x: number, y: number): void {
    this.rows[this.find(tileIndex(x), tileIndex(y)) * TILE_SIDE + (y & 31)] &= ~(1 << (x & 31));
  }

  /** Empties the set and keeps its memory. */
  clear(): void {
    this.rows.fill(0, 0, this.tileXs.length * TILE_SIDE);
    this.tileXs.length = this.tileYs.length = 1;
    this.#bands.clear();
    this.#last = 0;
  }

  scan(view: Rect, budget: Budget, visit: BlockVisitor): void {
    budget.spend(this.tileXs.length * PRICES.testTile);
    for (let tile = 1; tile < this.tileXs.length; tile++) {
      const left = this.tileXs[tile] * TILE_SIDE;
      const top = this.tileYs[tile] * TILE_SIDE;
      if (!touches(view, left, top, TILE_SIDE)) continue;
      budget.spend(PRICES.visitBlock);
      visit(left, top, this.rows, tile * TILE_SIDE, TILE_SIDE);
    }
  }

  #rowAt(tileX: number, y: number): number {
    const tileY = tileIndex(y);
    const last = this.#last;
    if (!last || this.tileXs[last] !== tileX || this.tileYs[last] !== tileY) this.#last = this.find(tileX, tileY);
    return this.rows[this.#last * TILE_SIDE + (y & 31)];
  }

  /** As `addWord` for each row, but it looks up each of the tiles that the block lies on only once. */
  #addBlock(left: number, top: number, rows: Int32Array, start: number, height: number, budget: Budget): void {
    const tileX = tileIndex(left);
    const shift = left & 31;
    let west = 0;
    let east = 0;
    let words = 0;
    for (let row = 0, inTile = top & 31; row < height; row++, inTile = (inTile + 1) & 31) {
      if (!inTile) west = east = 0;
      const word = rows[start + row];
      if (!word) continue;
      words++;
      if (word << shift) {
        west ||= this.findOrAdd(tileX, tileIndex(top + row), budget);
        this.rows[west * TILE_SIDE + inTile] |= word << shift;
      }
      if (shift && word >>> (32 - shift)) {
        east ||= this.findOrAdd(tileX + 1, tileIndex(top + row), budget);
        this.rows[east * TILE_SIDE + inTile] |= word >>> (32 - shift);
      }
    }
    budget.spend(words * PRICES.visitWord);
  }

  #addAligned(tileX: number, y: number, word: number, budget: Budget): void {
    const tile = this.findOrAdd(tileX, tileIndex(y), budget);
    this.rows[tile * TILE_SIDE + (y & 31)] |= word;
  }

  #add(tileX: number, tileY: number, budget: Budget): number {
    let band = this.#bands.get(tileY);
    budget.hold(PRICES.tileBytes + (band ? 0 : PRICES.tileBandBytes));
    if (!band) {
      band = new Map();
      this.#bands.set(tileY, band);
    }
    const tile = this.tileXs.push(tileX) - 1;
    this.tileYs.push(tileY);
    band.set(tileX, tile);
    this.rows = withRoom(this.rows, (tile + 1) * TILE_SIDE);
    return tile;
  }
}
