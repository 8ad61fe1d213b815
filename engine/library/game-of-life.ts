import { Budget } from '../base/budget.ts';
import { ByteWriter } from '../base/byte-writer.ts';
import { EVERYWHERE, type Rect } from '../base/geometry.ts';
import { checkLimit, MAX_GENERATION } from '../base/limits.ts';
import { badOption, wholeNumber } from '../base/values.ts';
import { countCells, listCells, toMatrix } from '../cells/listing.ts';
import { chooseWindow } from '../figure/window.ts';
import type { Seed } from '../formats/pattern.ts';
import { writeGrid } from '../formats/plaintext.ts';
import { parseGen, universeOptions } from '../options/seed-options.ts';
import { OPTION_NAMES, parseOptions } from '../options/table.ts';
import { readWorld } from '../seeds/read.ts';
import { Simulation } from '../universe/simulation.ts';
import type { GameOptions, ViewOptions } from './public-options.ts';

// Roomier than the Worker's limits: these only keep a call from exhausting the process.
const MOST_LISTED_CELLS = 2 ** 23;
const MOST_GRID_CELLS = 2 ** 26;
const TRY_A_VIEW = 'Pass a smaller view.';

const parseBudget = wholeNumber(1, Number.MAX_SAFE_INTEGER);
const parseMemory = wholeNumber(1, 2048);

interface Internals {
  readonly simulation: Simulation;
  readonly newBudget: () => Budget;
}

/** For the package's own functions; not exported from it. */
export let internalsOf: (game: GameOfLife) => Internals;

/**
 * A pattern on the infinite plane, a solid board or a torus.
 *
 * @example
 * new GameOfLife('gosper-gun').advance(1e9).population; // 166666713
 */
export class GameOfLife {
  readonly #simulation: Simulation;
  readonly #newBudget: () => Budget;

  static {
    internalsOf = (game) => ({ simulation: game.#simulation, newBudget: game.#newBudget });
  }

  /** @throws {LifeError} if the seed or an option is bad. */
  constructor(seed: Seed, options: GameOptions = {}) {
    const parsed = parseOptions(options, [...OPTION_NAMES, 'budget', 'memory']);
    const work = options.budget == null ? undefined : parseBudget(options.budget, 'budget');
    const bytes = options.memory == null ? undefined : parseMemory(options.memory, 'memory') * 2 ** 20;
    this.#newBudget = () => new Budget(work, bytes);
    const budget = this.#newBudget();
    this.#simulation = new Simulation(readWorld(seed, universeOptions(parsed), budget)).advance(
      parsed.gen ?? 0,
      budget,
    );
  }

  /** A fixed board: short for `{ edges: 'solid' }`. */
  static new(seed: Seed, options: GameOptions = {}): GameOfLife {
    return new GameOfLife(seed, { edges: 'solid', ...options });
  }

  get generation(): number {
    return this.#simulation.generation;
  }

  /** Rounded beyond 2^53 - 1: see `exactPopulation`. */
  get population(): number {
    return Number(this.exactPopulation);
  }

  get exactPopulation(): bigint {
    const budget = new Budget();
    return this.#simulation.cells(budget).population(budget);
  }

  /** The box of the live cells, or null when nothing lives. */
  get bounds(): Rect | null {
    const budget = new Budget();
    return this.#simulation.cells(budget).bounds(budget);
  }

  /**
   * Steps forward, in the time the pattern's disorder calls for rather than the number of generations.
   * @throws {LifeError} `over-budget`, leaving the game whole at the generation it reached.
   */
  advance(generations = 1): this {
    const count = Number.isInteger(generations) && generations >= 0 ? generations : parseGen(generations);
    if (count > MAX_GENERATION - this.generation) throw badOption('gen', this.generation + count, 'at most 10^15');
    this.#simulation.advance(count, this.#newBudget());
    return this;
  }

  /** The live cells as `[x, y]`, sorted by y, then x. */
  cells(options: ViewOptions = {}): [x: number, y: number][] {
    const { view = EVERYWHERE } = parseOptions(options);
    const budget = this.#newBudget();
    const cells = this.#simulation.cells(budget);
    const check = (count: number | bigint): void => checkLimit(count, MOST_LISTED_CELLS, 'listed cells', TRY_A_VIEW);
    if (view === EVERYWHERE) check(cells.population(budget));
    else countCells(cells, view, budget, check);
    return listCells(cells, budget, view);
  }

  /** The window as rows of 0 and 1. */
  toGrid(options: ViewOptions = {}): number[][] {
    const budget = this.#newBudget();
    return toMatrix(this.#simulation.cells(budget), this.#window(options), budget);
  }

  /** The window as lines of `.` and `*`. */
  toString(options: ViewOptions = {}): string {
    const budget = this.#newBudget();
    const out = new ByteWriter(budget);
    writeGrid(this.#simulation.cells(budget), this.#window(options), '*', out, budget);
    return out.toString();
  }

  #window(options: ViewOptions): Rect {
    const window = chooseWindow(this.#simulation.world, parseOptions(options), () => this.bounds);
    checkLimit(window.width * window.height, MOST_GRID_CELLS, 'cells in a grid', TRY_A_VIEW);
    return window;
  }
}
