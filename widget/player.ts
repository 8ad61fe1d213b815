import type { Budget } from '../engine/base/budget.ts';
import type { Cells } from '../engine/cells/cells.ts';
import type { World } from '../engine/seeds/world.ts';
import { ScalarPlane } from '../engine/universe/scalar-plane.ts';
import type { Universe } from '../engine/universe/universe.ts';
import { newBudget } from './source.ts';

/** About a third of a display frame. */
const SLICE_WORK = 5e6;
/** A frame dearer than this is worth the download of the wasm engine. */
const HEAVY_WORK = 5e5;

type Create = (world: World, budget: Budget) => Universe;

const createLight: Create = ({ cells, rule }, budget) => new ScalarPlane(cells, rule, budget);
let createFastest: Create | undefined;
let upgrade: Promise<void> | undefined;

function loadFastEngine(): Promise<void> {
  upgrade ??= import('../engine/universe/fastest.ts').then((fastest) => {
    createFastest = fastest.createUniverse;
  });
  return upgrade;
}

/** The light stepper knows only the plane, and a macrocell may hold more cells than it could list. */
function needsFastEngine({ board, cells }: World): boolean {
  return board !== null || cells.isFrozen;
}

/** One world being played, forward and back, in slices of work that never hold up the page. */
export class Player {
  /** Its cells are the seed or the last edit, which is as far back as stepping goes. */
  readonly world: World;
  readonly earliest: number;
  #universe: Universe | undefined;
  #universeStart = 0;
  #madeBy = createLight;
  #isHeavy: boolean;
  #population: number | undefined;

  constructor(world: World, earliest = 0) {
    this.world = world;
    this.earliest = earliest;
    this.#isHeavy = needsFastEngine(world);
  }

  get generation(): number {
    return this.#universe ? this.#universeStart + this.#universe.age : this.earliest;
  }

  get cells(): Cells {
    return this.#universe?.cells(newBudget()) ?? this.world.cells;
  }

  get population(): number {
    this.#population ??= Number(this.cells.population(newBudget()));
    return this.#population;
  }

  /** Works toward `generation` for one slice. Returns whether it got there. */
  approach(generation: number): boolean {
    const budget = newBudget(SLICE_WORK);
    this.#population = undefined;
    if (generation < this.generation) this.#universe = undefined;
    if (generation <= this.generation) return true;
    // Light boards stay in JS, where they don't take turns in the wasm arena.
    const create = (this.#isHeavy && createFastest) || createLight;
    if (!this.#universe || this.#madeBy !== create) {
      const [start, cells] = [this.generation, this.cells];
      this.#universe = create({ ...this.world, cells }, newBudget());
      this.#universeStart = start;
      this.#madeBy = create;
    }
    this.#universe.advance(generation - this.generation, budget);
    this.#isHeavy ||= budget.spent > HEAVY_WORK;
    // If it can't be fetched, the light stepper carries on.
    if (this.#isHeavy) loadFastEngine().catch(() => {});
    return this.generation === generation;
  }

  /** Resolves when the next slice may start. */
  rest(): Promise<unknown> {
    return Promise.allSettled([upgrade, new Promise((resolve) => setTimeout(resolve))]);
  }

  static async open(world: World): Promise<Player> {
    if (needsFastEngine(world)) await loadFastEngine();
    return new Player(world);
  }
}
