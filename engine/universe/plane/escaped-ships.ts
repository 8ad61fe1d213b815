// Most of the work of a long run can go on gliders that will never meet anything again. This finds them, so that they
// can be taken off the tiles and moved by arithmetic.
//
// Under Life, a pattern that lies behind a diagonal line can push that line forward by only one cell in two
// generations, measuring x + y. A glider or a lightweight spaceship keeps exactly that pace. So a ship that is clear of
// the line behind which everything else lies is clear of it for ever.

import type { Budget } from '../../base/budget.ts';
import type { Point } from '../../base/geometry.ts';
import * as PRICES from '../../base/prices/universe.ts';
import type { Cells } from '../../cells/cells.ts';
import { type Cell, listCells } from '../../cells/listing.ts';
import { replaceCells } from '../../cells/replace.ts';
import { TileSet } from '../../cells/tile-set.ts';
import { orientationsOf, patchOf } from '../../rules/patches.ts';
import type { Rule } from '../../rules/rule.ts';
import { DIAGONALS, DiagonalExtents, type MeasuredBlock } from './diagonal-extents.ts';
import { JsTileUniverse } from './js-tile-universe.ts';
import type { TileUniverse } from './tile-universe.ts';

const PERIOD = 4;
/** Cells further apart than this along a diagonal have no neighbour in common. */
const REACH = 4;
/** A group this far ahead of the rest is worth testing. The gap allows for a ship's own wobble. */
const LEAST_GAP = REACH + 4;
const MOST_BLOCKS_IN_GROUP = 16;
/** A group with more cells than these add up to is too dense to be worth a trial flight. */
const MOST_CELLS = { base: 12, perBlock: 7 };

/** The line is outrun only if one of these gives a live cell: a birth from few neighbours, or a survival at its front. */
const OUTRUNNING = ['o../.../...', '.o./.../...', 'oo./.../...', '.o./o../...', '.oo/oo./o..', 'ooo/oo./o..'];

export function keepsBehindDiagonals({ phases }: Rule): boolean {
  return phases.length === 1 && !OUTRUNNING.map(patchOf).flatMap(orientationsOf).some(phases[0].next);
}

/** Ships that travel together. */
export interface ShipGroup {
  /** The group's cells in each generation of a period, from the one at which it was found. */
  readonly phases: readonly (readonly Cell[])[];
  readonly drift: Point;
  readonly foundAt: number;
}

/** How `cells` fly, if they go along `diagonal` at full pace, out of reach of all that is behind `line`. Else null. */
function flightOf(
  cells: Cells,
  diagonal: Point,
  line: number,
  rule: Rule,
  budget: Budget,
): Omit<ShipGroup, 'foundAt'> | null {
  const trial = new JsTileUniverse(cells, rule, budget);
  const phases: Cell[][] = [];
  for (let age = 0; age < PERIOD; age++) {
    phases.push(listCells(trial.cells(), budget));
    const clearOf = line + Math.ceil(age / 2) + REACH;
    if (!phases[age].length || phases[age].some(([x, y]) => x * diagonal.x + y * diagonal.y <= clearOf)) return null;
    trial.advance(1, budget);
  }
  const [first] = phases;
  const last = listCells(trial.cells(), budget);
  if (last.length !== first.length) return null;
  const drift = { x: last[0][0] - first[0][0], y: last[0][1] - first[0][1] };
  const hasKeptPace = drift.x * diagonal.x + drift.y * diagonal.y === PERIOD / 2;
  const isWhole = first.every(([x, y], at) => last[at][0] === x + drift.x && last[at][1] === y + drift.y);
  return hasKeptPace && isWhole ? { phases, drift } : null;
}

/** The fewest blocks that are well ahead of the rest along the nth diagonal, and the line that the rest are behind. */
function frontOf(
  extents: DiagonalExtents,
  nth: number,
  budget: Budget,
): { group: MeasuredBlock[]; line: number } | null {
  const leaders = extents.leaders(nth, MOST_BLOCKS_IN_GROUP + 1, budget);
  let nearest = Infinity;
  for (let size = 1; size <= Math.min(leaders.length, MOST_BLOCKS_IN_GROUP); size++) {
    nearest = Math.min(nearest, -leaders[size - 1].furthest[DIAGONALS.length - 1 - nth]);
    const line = leaders[size]?.furthest[nth] ?? -Infinity;
    if (nearest - line >= LEAST_GAP) return { group: leaders.slice(0, size), line };
  }
  return null;
}

/**
 * The groups among `cells`, which are at `age`, that nothing can ever touch. Each is found clear of all that is
 * left at the time, which includes those found after it.
 * `stuckAt` is kept from search to search. For each diagonal it has the reach of the last front that did not fly.
 * A ship moves, so a front that has the same reach at the next search is not tried again.
 */
export function findEscaped(
  cells: Cells,
  rule: Rule,
  age: number,
  budget: Budget,
  stuckAt: number[] = [],
): ShipGroup[] {
  const escaped: ShipGroup[] = [];
  const extents = new DiagonalExtents(cells, budget);
  for (const [nth, diagonal] of DIAGONALS.entries())
    for (let front = frontOf(extents, nth, budget); front; front = frontOf(extents, nth, budget)) {
      const reach = front.group[0].furthest[nth];
      if (reach === stuckAt[nth]) break;
      const group = extents.cellsOf(front.group, budget);
      const isSparse = group.population(budget) <= MOST_CELLS.base + MOST_CELLS.perBlock * front.group.length;
      const flight = isSparse && flightOf(group, diagonal, front.line, rule, budget);
      if (!flight) {
        stuckAt[nth] = reach;
        break;
      }
      escaped.push({ ...flight, foundAt: age });
      extents.remove(front.group);
    }
  return escaped;
}

/** Where `groups` are at `age`. */
function cellsOfGroups(groups: readonly ShipGroup[], age: number, budget: Budget): TileSet {
  const cells = new TileSet();
  for (const { phases, drift, foundAt } of groups) {
    const laps = Math.floor((age - foundAt) / PERIOD);
    const phase = phases[(age - foundAt) % PERIOD];
    budget.spend(phase.length * PRICES.placeShipCell);
    for (const [x, y] of phase) cells.addWord(x + laps * drift.x, y + laps * drift.y, 1, budget);
  }
  return cells;
}

/** About what a search for escaped ships costs, besides its tiles. */
const SEARCH_WORK = 2e4;
const SEARCH_WORK_PER_TILE = 300;
/** A search waits until ships have cost this many times as much. After one that finds nothing, the wait doubles. */
const FIRST_PATIENCE = 1.5;
/** More groups than this are a stream, which HashLife carries better. */
const MOST_GROUPS = 2048;

/** The ships that have been lifted off a plane's tiles, and when to look for more. */
export class EscapedShips {
  readonly #rule: Rule;
  readonly #stuckAt: number[] = [];
  #canLift: boolean | undefined;
  #groups: ShipGroup[] = [];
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
    if (!this.#canLift || this.#groups.length > MOST_GROUPS) {
      this.#patience = Infinity;
      return;
    }
    const escaped = findEscaped(tiles, this.#rule, age, budget, this.#stuckAt);
    this.#patience = escaped.length ? FIRST_PATIENCE : 2 * this.#patience;
    if (!escaped.length) return;
    tiles.toggle(cellsOfGroups(escaped, age, budget), budget);
    this.#groups = this.#groups.concat(escaped);
  }

  /** Puts the ships back on `tiles`, if there is room. */
  putBack(tiles: TileUniverse, age: number, budget: Budget): void {
    if (!this.#groups.length) return;
    const ships = cellsOfGroups(this.#groups, age, budget);
    if (!tiles.hasRoomFor(ships, budget)) return;
    tiles.toggle(ships, budget);
    this.#groups = [];
  }

  /** The cells of `rest`, with the ships where they are at `age`. */
  addedTo(rest: Cells, age: number, budget: Budget): Cells {
    if (!this.#groups.length) return rest;
    const ships = cellsOfGroups(this.#groups, age, budget);
    return replaceCells(rest, ships, ships, budget);
  }
}
