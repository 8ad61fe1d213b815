// Tiles are several times faster than HashLife on chaos; HashLife is without limit faster on order. Nothing
// tells in advance which a pattern will be, so this universe runs on tiles and now and then gives HashLife a
// trial. HashLife stays for as long as its steps cost less than tiles would. Each failed trial doubles the
// next one's allowance and the wait before it, so trials waste a bounded share of the run. Every decision
// counts work, never time, and none can change a cell.

import type { Budget } from '../base/budget.ts';
import type { Cells } from '../cells/cells.ts';
import { Quadtree } from '../cells/quadtree.ts';
import { toQuadtree } from '../cells/tree-builder.ts';
import { type Rule, ruleFrom } from '../rules/rule.ts';
import type { Arena } from './arena.ts';
import { HashLifeUniverse } from './hashlife-universe.ts';
import { circuitOf } from './kernel/circuits.ts';
import { TILE_HALO } from './kernel/layout.ts';
import { PiecewiseUniverse } from './piecewise-universe.ts';
import { mostTiles, TileUniverse } from './tile-universe.ts';
import type { Universe } from './universe.ts';

const FIRST_TRIAL_WORK = 3e5;
/** Moving the cells to a tree and back costs about a quarter of this, for each tile. */
const TRIAL_WORK_PER_TILE = 8000;
/** Asked for fewer generations at a time than this, HashLife has no leap worth making. */
const SHORTEST_JUMP = 32;
/** The most generations that a pattern too big for the pool is run in pieces. */
const LONGEST_PIECEWISE = 256;

const MOSTLY_SHIPS = 0.4;
const WAITS = [
  { leastStake: 1000, trials: 0.25 },
  { leastStake: 128, trials: 3 },
  { leastStake: 32, trials: 8 },
];
const WAITS_AMONG_SHIPS = [
  { leastStake: 1000, trials: 0.25 },
  { leastStake: 1.5, trials: 2 },
];

/**
 * How many trials' worth of work the tiles do before the next trial, with `stake` trials' worth still ahead of them.
 * The more there is to win, the sooner; and sooner still once the work is going on ships, which HashLife moves for free.
 */
function patience(stake: number, shipShare: number): number {
  const waits = shipShare > MOSTLY_SHIPS ? WAITS_AMONG_SHIPS : WAITS;
  return waits.find(({ leastStake }) => stake >= leastStake)?.trials ?? Infinity;
}

export class AdaptiveUniverse implements Universe {
  readonly #arena: Arena;
  readonly #rule: Rule;
  #current: TileUniverse | HashLifeUniverse | PiecewiseUniverse;
  /** Generations stepped by earlier universes. */
  #earlierAge = 0;
  #trialWork = FIRST_TRIAL_WORK;
  /** Work done by the current universe: by tiles since they took over, by HashLife on its current step. */
  #workDone = 0;
  /** What HashLife may spend beyond what tiles would. Infinite once the cells can't go back to tiles. */
  #credit = FIRST_TRIAL_WORK;
  /** The work of one generation on tiles, and how many tiles that is for. */
  #tileRate = 0;
  #tileCount = 0;

  constructor(arena: Arena, cells: Cells, rule: Rule, budget: Budget) {
    this.#arena = arena;
    this.#rule = rule;
    this.#current =
      cells instanceof Quadtree
        ? new HashLifeUniverse(arena, cells, rule)
        : (TileUniverse.from(arena, cells, rule, budget) ?? new PiecewiseUniverse(arena, cells, rule));
  }

  get age(): number {
    return this.#earlierAge + this.#current.age;
  }

  cells(budget: Budget): Cells {
    return this.#current.cells(budget);
  }

  advance(generations: number, budget: Budget): void {
    // A caller that has come this far in jumps will probably go as far again.
    const expectedLater = generations < SHORTEST_JUMP ? -Infinity : this.age;
    const target = this.age + generations;
    while (this.age < target && budget.left > 0) {
      const current = this.#current;
      const left = target - this.age;
      budget.temporarily(() => {
        if (current instanceof TileUniverse) this.#runTiles(current, left, expectedLater, budget);
        else if (current instanceof HashLifeUniverse) this.#runTree(current, left, budget);
        else if (current.age + left <= LONGEST_PIECEWISE) current.advance(left, budget);
        else this.#startHashLife(Infinity, budget);
      });
    }
  }

  get #ruleNow(): Rule {
    return ruleFrom(this.#rule, this.age);
  }

  #runTiles(tiles: TileUniverse, left: number, expectedLater: number, budget: Budget): void {
    const trialWork = Math.max(this.#trialWork, tiles.tileCount * TRIAL_WORK_PER_TILE);
    if (tiles.isFull && left <= LONGEST_PIECEWISE) {
      this.#switchTo(new PiecewiseUniverse(this.#arena, tiles, this.#ruleNow));
    } else if (
      tiles.isFull ||
      this.#workDone >= trialWork * patience((this.#tileRate * (left + expectedLater)) / trialWork, tiles.shipShare)
    ) {
      this.#tileCount = tiles.tileCount;
      this.#trialWork = 2 * trialWork;
      this.#startHashLife(tiles.isFull ? Infinity : trialWork, budget);
      this.#arena.leave(tiles);
    } else {
      const before = budget.spent;
      const age = tiles.age;
      tiles.advance(left, budget, trialWork / 4);
      this.#workDone += budget.spent - before;
      if (tiles.age > age) this.#tileRate = (budget.spent - before) / (tiles.age - age);
    }
  }

  #runTree(hashlife: HashLifeUniverse, left: number, budget: Budget): void {
    const allowance = (): number => this.#credit + this.#tileRate * Math.min(hashlife.span, left) - this.#workDone;
    if (allowance() <= 0) budget.onCredit(() => this.#reviseTileRate(hashlife.cells(budget), budget));
    if (allowance() <= 0) {
      const tiles = budget.onCredit(() =>
        TileUniverse.from(this.#arena, hashlife.cells(budget), this.#ruleNow, budget),
      );
      if (tiles) this.#switchTo(tiles);
      else this.#credit = Infinity;
      return;
    }
    const before = budget.spent;
    const age = hashlife.age;
    hashlife.step(left, budget, allowance());
    this.#workDone += budget.spent - before;
    if (hashlife.age === age) return;
    // Work saved against tiles is banked, up to a point, to carry HashLife through a rough patch.
    const balance = this.#credit + this.#tileRate * (hashlife.age - age) - this.#workDone;
    if (this.#credit < Infinity)
      this.#credit = Math.max(0, Math.min(balance, Math.max(this.#trialWork, 4 * this.#workDone)));
    this.#workDone = 0;
  }

  /** The pattern may have grown since tiles last ran it, and they would then be slower too. */
  #reviseTileRate(tree: Quadtree, budget: Budget): void {
    const tileCount = tree.occupiedLeaves(budget);
    if (tileCount > mostTiles(budget) / 2) this.#credit = Infinity;
    if (tileCount <= this.#tileCount) return;
    // A pattern that came as a tree has never been on tiles. All of them are taken to be awake.
    if (!this.#tileCount) this.#credit += tileCount * TRIAL_WORK_PER_TILE;
    this.#tileRate =
      tileCount * (this.#tileCount ? this.#tileRate / this.#tileCount : circuitOf(this.#rule).tileWork / TILE_HALO);
    this.#tileCount = tileCount;
  }

  #startHashLife(credit: number, budget: Budget): void {
    const tree = budget.onCredit(() => toQuadtree(this.cells(budget), budget));
    this.#switchTo(new HashLifeUniverse(this.#arena, tree, this.#ruleNow));
    this.#credit = credit;
  }

  #switchTo(universe: TileUniverse | HashLifeUniverse | PiecewiseUniverse): void {
    this.#earlierAge = this.age;
    this.#current = universe;
    this.#workDone = 0;
  }
}
