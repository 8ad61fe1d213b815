import type { Budget } from '../base/budget.ts';
import type { Cells } from '../cells/cells.ts';
import { overlay } from '../cells/overlay.ts';
import type { Rule } from '../rules/rule.ts';
import { cellsOfFlotillas, type Flotilla, findEscaped, keepsBehindDiagonals } from './escaped-ships.ts';
import type { TileUniverse } from './tile-universe.ts';

/** About what a search costs: at the least, and for each tile. */
const SEARCH_WORK = 1e5;
const SEARCH_WORK_PER_TILE = 1000;
/** A search waits until ships have cost this many times as much. After one that finds nothing, the wait doubles. */
const FIRST_PATIENCE = 1.5;
/** More than this is a stream, which HashLife carries better. */
const MOST_FLOTILLAS = 2048;

/** The ships that have been lifted off a plane's tiles (see escaped-ships.ts), and when to look for more. */
export class Fleet {
  readonly #rule: Rule;
  #canLift: boolean | undefined;
  #flotillas: Flotilla[] = [];
  /** The work that has gone on ships since the last search. */
  #shipWork = 0;
  #patience = FIRST_PATIENCE;

  constructor(rule: Rule) {
    this.#rule = rule;
  }

  /**
   * Notes that `tiles` have done `work` to reach `age`, and have about `workAhead` still to do.
   * If it is time, lifts what has escaped.
   */
  watch(tiles: TileUniverse, age: number, work: number, workAhead: number, budget: Budget): void {
    const share = Math.min(1, tiles.shipShare);
    this.#shipWork += work * share;
    const worthwhile = this.#patience * (SEARCH_WORK + tiles.tileCount * SEARCH_WORK_PER_TILE);
    if (Math.min(this.#shipWork, workAhead * share) < worthwhile) return;
    this.#shipWork = 0;
    this.#canLift ??= keepsBehindDiagonals(this.#rule);
    if (!this.#canLift || this.#flotillas.length > MOST_FLOTILLAS) {
      this.#patience = Infinity;
      return;
    }
    const escaped = findEscaped(tiles, this.#rule, age, budget);
    this.#patience = escaped.length ? FIRST_PATIENCE : 2 * this.#patience;
    if (!escaped.length) return;
    tiles.toggle(cellsOfFlotillas(escaped, age, budget), budget);
    this.#flotillas = this.#flotillas.concat(escaped);
  }

  /** Puts the ships back on `tiles`, if there is room. */
  land(tiles: TileUniverse, age: number, budget: Budget): void {
    if (!this.#flotillas.length) return;
    const ships = cellsOfFlotillas(this.#flotillas, age, budget);
    if (!tiles.hasRoomFor(ships, budget)) return;
    tiles.toggle(ships, budget);
    this.#flotillas = [];
  }

  /** `rest` with the ships. */
  around(rest: Cells, age: number, budget: Budget): Cells {
    if (!this.#flotillas.length) return rest;
    const ships = cellsOfFlotillas(this.#flotillas, age, budget);
    return overlay(rest, ships, ships, budget);
  }
}
