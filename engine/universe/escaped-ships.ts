// Most of the work of a long run can go on gliders that will never meet anything again. This finds them, so that they
// can be taken off the tiles and moved by arithmetic.
//
// Under Life, a pattern that lies behind a diagonal line can push that line forward by only one cell in two
// generations, measuring x + y. A glider or a lightweight spaceship keeps exactly that pace. So a ship that is clear of
// the line behind which everything else lies is clear of it for ever.
import type { Budget } from '../base/budget.ts';
import { EVERYWHERE, type Point } from '../base/geometry.ts';
import * as PRICES from '../base/prices/universe.ts';
import { lowestBit } from '../cells/bits.ts';
import type { Cells } from '../cells/cells.ts';
import { type Cell, listCells } from '../cells/listing.ts';
import { TileSet } from '../cells/tile-set.ts';
import { orientationsOf, patchOf } from '../rules/patches.ts';
import type { Rule } from '../rules/rule.ts';
import { PlainUniverse } from './plain-universe.ts';

const PERIOD = 4;
/** Cells further apart than this along a diagonal have no neighbour in common. */
const REACH = 4;
/** Enough for a ship's own wobble, so that a group this far ahead of the rest is worth a trial. */
const LEAST_GAP = REACH + 4;
const MOST_BLOCKS_IN_GROUP = 16;
/** Further along a diagonal than any cell of a block is from its corner. */
const BLOCK_REACH = 64;
const DIAGONALS: readonly Point[] = [1, -1].flatMap((x) => [1, -1].map((y) => ({ x, y })));

/** The line is outrun only if one of these gives a live cell: a birth from few neighbours, or a survival at its front. */
const OUTRUNNING = ['o../.../...', '.o./.../...', 'oo./.../...', '.o./o../...', '.oo/oo./o..', 'ooo/oo./o..'];

export function keepsBehindDiagonals({ phases }: Rule): boolean {
  return phases.length === 1 && !OUTRUNNING.map(patchOf).flatMap(orientationsOf).some(phases[0].next);
}

/** Ships that travel together. */
export interface Flotilla {
  /** Its cells in each generation from the one at which it was found. */
  readonly phases: readonly (readonly Cell[])[];
  readonly drift: Point;
  readonly foundAt: number;
}

/** A block of cells, and its extent along each diagonal. */
interface Block {
  readonly left: number;
  readonly top: number;
  readonly rows: Int32Array;
  /** The furthest that a cell is along each of DIAGONALS. That for the opposite one gives the nearest. */
  readonly furthest: readonly number[];
}

function blocksOf(cells: Cells, budget: Budget): Block[] {
  const blocks: Block[] = [];
  cells.scan(EVERYWHERE, budget, (left, top, words, start, height) => {
    // From the block's corner, in the order of DIAGONALS.
    let southEast = -BLOCK_REACH;
    let northEast = -BLOCK_REACH;
    let southWest = -BLOCK_REACH;
    let northWest = -BLOCK_REACH;
    for (let row = 0; row < height; row++) {
      const word = words[start + row];
      if (!word) continue;
      const west = lowestBit(word);
      const east = 31 - Math.clz32(word);
      southEast = Math.max(southEast, east + row);
      northEast = Math.max(northEast, east - row);
      southWest = Math.max(southWest, row - west);
      northWest = Math.max(northWest, -row - west);
    }
    if (southEast < 0) return;
    const furthest = [southEast + left + top, northEast + left - top, southWest - left + top, northWest - left - top];
    blocks.push({ left, top, rows: words.slice(start, start + height), furthest });
  });
  budget.spend(blocks.length * PRICES.sortAlongDiagonals);
  return blocks;
}

/** Null unless `group` flies along `diagonal` at full pace, out of reach of all that now lies behind `line`. */
function flightOf(
  group: readonly Block[],
  diagonal: Point,
  line: number,
  rule: Rule,
  budget: Budget,
): Omit<Flotilla, 'foundAt'> | null {
  const cells = new TileSet();
  for (const { left, top, rows } of group)
    for (const [row, word] of rows.entries()) cells.addWord(left, top + row, word, budget);
  const trial = new PlainUniverse(cells, rule, budget);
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

/**
 * The flotillas among `cells`, which are at `age`, that nothing can ever touch. Each is found clear of all that is
 * left at the time, which includes those found after it.
 */
export function findEscaped(cells: Cells, rule: Rule, age: number, budget: Budget): Flotilla[] {
  const escaped: Flotilla[] = [];
  const blocks = blocksOf(cells, budget);
  for (const [at, diagonal] of DIAGONALS.entries()) {
    blocks.sort((a, b) => a.furthest[at] - b.furthest[at]);
    let nearest = Infinity;
    for (let size = 1; size <= Math.min(blocks.length, MOST_BLOCKS_IN_GROUP); size++) {
      const first = blocks.length - size;
      nearest = Math.min(nearest, -blocks[first].furthest[DIAGONALS.length - 1 - at]);
      const line = blocks[first - 1]?.furthest[at] ?? -Infinity;
      if (nearest - line < LEAST_GAP) continue;
      const flight = flightOf(blocks.slice(first), diagonal, line, rule, budget);
      if (!flight) break;
      escaped.push({ ...flight, foundAt: age });
      blocks.length = first;
      nearest = Infinity;
      size = 0;
    }
  }
  return escaped;
}

/** Where `flotillas` are at `age`. */
export function cellsOfFlotillas(flotillas: readonly Flotilla[], age: number, budget: Budget): TileSet {
  const cells = new TileSet();
  for (const { phases, drift, foundAt } of flotillas) {
    const laps = Math.floor((age - foundAt) / PERIOD);
    const phase = phases[(age - foundAt) % PERIOD];
    budget.spend(phase.length * PRICES.placeShipCell);
    for (const [x, y] of phase) cells.addWord(x + laps * drift.x, y + laps * drift.y, 1, budget);
  }
  return cells;
}
