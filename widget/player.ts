import {
  type Budget,
  type Cells,
  checkLimit,
  listCells,
  ruleFrom,
  ScalarPlane,
  type Universe,
  type World,
} from '../engine/entries/widget.ts';
import { newBudget } from './budget.ts';

/** About a third of a display frame. */
const SLICE_WORK = 5e6;
/** A frame dearer than this is worth the download of the wasm engine. */
const HEAVY_WORK = 5e5;
const MOST_LISTED_CELLS = 2e6;

type CreateUniverse = (world: World, budget: Budget) => Universe;

const createPlane: CreateUniverse = ({ cells, rule }, budget) => new ScalarPlane(cells, rule, budget);

/** The steppers that features have brought. */
export const steppers: { board?: CreateUniverse; fastest?: CreateUniverse } = {};

/** One world being played, forward and back, in slices of work that never hold up the page. */
export class Player {
  /** Its cells are the seed or the last edit, which is as far back as stepping goes. */
  readonly world: World;
  readonly earliest: number;
  /** Where a reset goes. */
  readonly start: number;
  /** Whether the plain steppers can't take this world. A macrocell may hold more cells than they could list. */
  readonly needsEngine: boolean;
  /** Whether it would step much faster in wasm. */
  isHeavy: boolean;
  #universe: Universe | undefined;
  #universeStart = 0;
  #madeBy: CreateUniverse | undefined;
  #population: bigint | undefined;

  constructor(world: World, earliest = 0, start = earliest) {
    this.world = world;
    this.earliest = earliest;
    this.start = start;
    this.needsEngine = this.isHeavy = world.cells.isFrozen;
  }

  get generation(): number {
    return this.#universe ? this.#universeStart + this.#universe.age : this.earliest;
  }

  get cells(): Cells {
    return this.#universe?.cells(newBudget()) ?? this.world.cells;
  }

  get population(): bigint {
    this.#population ??= this.cells.population(newBudget());
    return this.#population;
  }

  list(): [x: number, y: number][] {
    checkLimit(this.population, MOST_LISTED_CELLS, 'cells in a list', 'Ask for the population, or get single cells.');
    return listCells(this.cells, newBudget());
  }

  /** Works toward `generation` for one slice, which `payer` pays for. Returns whether it got there. */
  approach(generation: number, payer?: Budget): boolean {
    const budget = newBudget(SLICE_WORK);
    this.#population = undefined;
    if (generation < this.generation) this.#universe = undefined;
    if (generation <= this.generation) return true;
    const create = this.#chooseStepper();
    if (!create) return false;
    if (!this.#universe || this.#madeBy !== create) {
      const start = this.generation;
      this.#universe = create(
        { ...this.world, cells: this.cells, rule: ruleFrom(this.world.rule, start) },
        newBudget(),
      );
      this.#universeStart = start;
      this.#madeBy = create;
    }
    this.#universe.advance(generation - this.generation, budget);
    payer?.spend(budget.spent);
    this.isHeavy ||= budget.spent > HEAVY_WORK;
    return this.generation === generation;
  }

  /** Undefined until the one that it needs has loaded. Light worlds stay in JS, and so out of the shared arena. */
  #chooseStepper(): CreateUniverse | undefined {
    if (this.needsEngine || (this.isHeavy && steppers.fastest)) return steppers.fastest;
    return this.world.board ? steppers.board : createPlane;
  }
}
