// Tiles are several times faster than HashLife on chaos; HashLife is without limit faster on order. Nothing
// tells in advance which a pattern will be, so this plane runs on tiles and now and then gives HashLife a
// trial. HashLife stays for as long as its steps cost less than tiles would. Each failed trial doubles the
// next one's allowance and the wait before it, so trials waste a bounded share of the run. Every decision
// counts work, never time, and none can change a cell.
import type { Budget } from '../budget.ts';
import type { Cells } from '../cells/cells.ts';
import { Quadtree } from '../cells/quadtree.ts';
import { toQuadtree } from '../cells/tree-builder.ts';
import type { Rule } from '../pattern/rule.ts';
import type { Arena } from './arena.ts';
import { HashLifePlane } from './hashlife-plane.ts';
import { TILE_HALO } from './kernel/layout.ts';
import { mostTiles, TilePlane, visitWork } from './tile-plane.ts';
import type { Universe } from './universe.ts';

const FIRST_TRIAL_WORK = 3e5;
/** Moving the cells to a tree and back costs about a quarter of this, for each tile. */
const TRIAL_WORK_PER_TILE = 8000;
/** Asked for fewer generations at a time than this, HashLife has no leap worth making. */
const SHORTEST_JUMP = 32;

/** How many trials' worth of work the tiles do before the next trial. The more there is to win, the sooner. */
function patience(projectedWork: number, trialWork: number): number {
  const stake = projectedWork / trialWork;
  return stake < 8 ? Infinity : stake < 64 ? 8 : stake < 1000 ? 2 : 0.5;
}

export class AdaptivePlane implements Universe {
  readonly #arena: Arena;
  readonly #rule: Rule;
  #plane: TilePlane | HashLifePlane;
  /** Generations stepped by earlier planes. */
  #earlierAge = 0;
  #trialWork = FIRST_TRIAL_WORK;
  /** Work done by the current plane: by tiles since they took over, by HashLife on its current step. */
  #workDone = 0;
  /** What is left of the trial's allowance. */
  #credit = 0;
  /** The work of one generation on tiles, and how many tiles there were, when last seen. */
  #tileRate = 0;
  #tileCount = 0;

  constructor(arena: Arena, cells: Cells, rule: Rule, budget: Budget) {
    this.#arena = arena;
    this.#rule = rule;
    const tiles = cells instanceof Quadtree ? null : TilePlane.from(arena, cells, rule, budget);
    this.#plane = tiles ?? new HashLifePlane(arena, toQuadtree(cells, budget), rule);
    this.#credit = this.#trialWork;
  }

  get age(): number {
    return this.#earlierAge + this.#plane.age;
  }

  cells(budget: Budget): Cells {
    return this.#plane.cells(budget);
  }

  advance(generations: number, budget: Budget): void {
    // A caller that has come this far in jumps will probably go as far again.
    const expectedLater = generations < SHORTEST_JUMP ? -Infinity : this.age;
    const target = this.age + generations;
    while (this.age < target && budget.left > 0) {
      if (this.#plane instanceof TilePlane) this.#runTiles(this.#plane, target - this.age, expectedLater, budget);
      else this.#runTree(this.#plane, target - this.age, budget);
    }
  }

  #runTiles(tiles: TilePlane, left: number, expectedLater: number, budget: Budget): void {
    const trialWork = Math.max(this.#trialWork, tiles.tileCount * TRIAL_WORK_PER_TILE);
    const wait = trialWork * patience(this.#tileRate * (left + expectedLater), trialWork);
    if (tiles.isFull || this.#workDone >= wait) {
      const tree = budget.onCredit(() => toQuadtree(tiles, budget));
      this.#arena.leave(tiles);
      this.#switchTo(new HashLifePlane(this.#arena, tree, this.#rule));
      this.#tileCount = tiles.tileCount;
      this.#credit = trialWork;
      this.#trialWork = 2 * trialWork;
      return;
    }
    const [before, age] = [budget.spent, tiles.age];
    tiles.advance(left, budget, trialWork / 4);
    this.#workDone += budget.spent - before;
    if (tiles.age > age) this.#tileRate = (budget.spent - before) / (tiles.age - age);
  }

  #runTree(hashlife: HashLifePlane, left: number, budget: Budget): void {
    const span = Math.min(hashlife.span, left);
    let allowance = this.#credit + this.#tileRate * span;
    if (this.#workDone >= allowance) {
      // The pattern may have grown since tiles last ran it, and they would then be slower too.
      const tree = budget.onCredit(() => hashlife.cells(budget));
      const tileCount = budget.onCredit(() => tree.occupiedLeaves(budget));
      const fits = tileCount < mostTiles(budget) / 2;
      const rateIfAllAwake = (tileCount * visitWork(this.#rule)) / TILE_HALO;
      const rate = this.#tileCount ? this.#tileRate * Math.max(1, tileCount / this.#tileCount) : rateIfAllAwake;
      allowance = fits
        ? this.#credit + rate * span + (this.#tileCount ? 0 : tileCount * TRIAL_WORK_PER_TILE)
        : Infinity;
      if (this.#workDone >= allowance && this.#returnToTiles(tree, budget)) return;
    }
    const [before, age] = [budget.spent, hashlife.age];
    hashlife.step(left, budget, this.#workDone < allowance ? allowance - this.#workDone : Infinity);
    this.#workDone += budget.spent - before;
    if (hashlife.age > age) {
      // Work saved against tiles is banked, up to a point, to carry HashLife through a rough patch.
      const balance = this.#credit + this.#tileRate * (hashlife.age - age) - this.#workDone;
      this.#credit = Math.max(0, Math.min(balance, Math.max(this.#trialWork, 4 * this.#workDone)));
      this.#workDone = 0;
    }
  }

  #returnToTiles(tree: Quadtree, budget: Budget): boolean {
    const tiles = budget.onCredit(() => TilePlane.from(this.#arena, tree, this.#rule, budget));
    if (tiles) this.#switchTo(tiles);
    else this.#credit = Infinity;
    return tiles !== null;
  }

  #switchTo(plane: TilePlane | HashLifePlane): void {
    this.#earlierAge = this.age;
    this.#plane = plane;
    this.#workDone = 0;
  }
}
