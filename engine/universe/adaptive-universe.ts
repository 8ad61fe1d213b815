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
import { Fleet } from './fleet.ts';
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

/** Tiles stop to reconsider this many times in a trial's worth of work. */
const SLICES_PER_TRIAL = 4;

/**
 * How many trials' worth of work the tiles do before the next trial. It comes sooner the more of their blocks are
 * repeats, which HashLife gets for free, and the higher the stake: the trials' worth of work still ahead of them.
 */
const WAITS = [
  { leastRepeats: 0.15, leastStake: 1000, trials: 0.25 },
  { leastRepeats: 0.8, leastStake: 8, trials: 0.5 },
  { leastRepeats: 0.8, leastStake: 1.5, trials: 2 },
  { leastRepeats: 0.7, leastStake: 4, trials: 3 },
  { leastRepeats: 0.55, leastStake: 16, trials: 3 },
  { leastRepeats: 0.3, leastStake: 32, trials: 8 },
  { leastRepeats: 0, leastStake: 128, trials: 32 },
];

function patience(stake: number, repeatShare: number): number {
  const wait = WAITS.find(({ leastRepeats, leastStake }) => repeatShare >= leastRepeats && stake >= leastStake);
  return wait?.trials ?? Infinity;
}

export class AdaptiveUniverse implements Universe {
  readonly #arena: Arena;
  readonly #rule: Rule;
  readonly #fleet: Fleet;
  /** Everything but the fleet. */
  #current: TileUniverse | HashLifeUniverse | PiecewiseUniverse;
  /** Generations stepped by earlier universes. */
  #earlierAge = 0;
  #trialWork = FIRST_TRIAL_WORK;
  /** Work done by the current universe: by tiles since they took over, by HashLife on its current step. */
  #workDone = 0;
  /** What HashLife may spend beyond what tiles would. Infinite once the cells can't go back to tiles. */
  #credit = FIRST_TRIAL_WORK;
  /** The work of one generation on tiles, and how many of a quadtree's leaves the cells then took up. */
  #tileRate = 0;
  #leafCount = 0;

  constructor(arena: Arena, cells: Cells, rule: Rule, budget: Budget) {
    this.#arena = arena;
    this.#rule = rule;
    this.#fleet = new Fleet(rule);
    this.#current =
      cells instanceof Quadtree
        ? new HashLifeUniverse(arena, cells, rule)
        : (TileUniverse.from(arena, cells, rule, budget) ?? new PiecewiseUniverse(arena, cells, rule));
  }

  get age(): number {
    return this.#earlierAge + this.#current.age;
  }

  cells(budget: Budget): Cells {
    return this.#fleet.around(this.#current.cells(budget), this.age, budget);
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
    // The caller will now look at the cells, which is cheaper if they are all in one place.
    const current = this.#current;
    if (this.age === target && current instanceof TileUniverse)
      budget.onCredit(() => budget.temporarily(() => this.#fleet.land(current, target, budget)));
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
      this.#workDone >= trialWork * patience((this.#tileRate * (left + expectedLater)) / trialWork, tiles.repeatShare)
    ) {
      this.#trialWork = 2 * trialWork;
      this.#startHashLife(tiles.isFull ? Infinity : trialWork, budget);
      this.#arena.leave(tiles);
    } else {
      const before = budget.spent;
      const age = tiles.age;
      tiles.advance(left, budget, trialWork / SLICES_PER_TRIAL);
      const work = budget.spent - before;
      this.#workDone += work;
      if (tiles.age === age || tiles.isFull) return;
      this.#tileRate = work / (tiles.age - age);
      const workAhead = this.#tileRate * (left - (tiles.age - age));
      budget.onCredit(() => this.#fleet.watch(tiles, this.age, work, workAhead, budget));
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
    const leafCount = tree.occupiedLeaves(budget);
    if (leafCount > mostTiles(budget) / 2) this.#credit = Infinity;
    if (leafCount <= this.#leafCount) return;
    // A pattern that came as a tree has never been on tiles. All of them are taken to be awake.
    if (!this.#leafCount) this.#credit += leafCount * TRIAL_WORK_PER_TILE;
    this.#tileRate =
      leafCount * (this.#leafCount ? this.#tileRate / this.#leafCount : circuitOf(this.#rule).tileWork / TILE_HALO);
    this.#leafCount = leafCount;
  }

  #startHashLife(credit: number, budget: Budget): void {
    const tree = budget.onCredit(() => toQuadtree(this.#current.cells(budget), budget));
    this.#switchTo(new HashLifeUniverse(this.#arena, tree, this.#ruleNow));
    this.#credit = credit;
    if (credit < Infinity) this.#leafCount = budget.onCredit(() => tree.occupiedLeaves(budget));
  }

  #switchTo(universe: TileUniverse | HashLifeUniverse | PiecewiseUniverse): void {
    this.#earlierAge = this.age;
    this.#current = universe;
    this.#workDone = 0;
  }
}
