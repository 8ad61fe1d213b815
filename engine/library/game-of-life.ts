import { Budget } from '../base/budget.ts';
import { badOption } from '../base/errors.ts';
import { EVERYWHERE, type Rect } from '../base/geometry.ts';
import { checkLimit, MAX_GENERATION } from '../base/limits.ts';
import type { Cells } from '../cells/cells.ts';
import { countCells, listCells, toMatrix } from '../cells/listing.ts';
import { replaceCells } from '../cells/replace.ts';
import { Draft, editedWorld } from '../edits/draft.ts';
import { parsePlacement, wrappedOnto } from '../edits/place.ts';
import { chooseWindow } from '../figure/window.ts';
import type { Seed } from '../formats/pattern.ts';
import type { FigureTexts } from '../options/front-matter.ts';
import { parseGen } from '../options/seed-options.ts';
import { OPTION_NAMES, parseOptions, unknownOption } from '../options/table.ts';
import { txtOutput } from '../outputs/files.ts';
import { LOCAL_LIMITS } from '../outputs/output.ts';
import { withWalls } from '../outputs/same-future.ts';
import { placed } from '../seeds/placement.ts';
import { readWorld, universeOptions } from '../seeds/read.ts';
import type { World } from '../seeds/world.ts';
import { Simulation, stepOnPlane } from '../universe/simulation.ts';
import { wallsAmong } from '../universe/walls.ts';
import { openSeed, overFigure } from './figure-seed.ts';
import { type GameOptions, limitsOf, type PlaceOptions, type ViewOptions } from './public-options.ts';

const TRY_A_VIEW = 'Pass a smaller view.';
const PLACE_OPTIONS = ['x', 'y', 'turn', 'gen'];

interface GameInternals {
  readonly simulation: Simulation;
  readonly newBudget: () => Budget;
  readonly figure: FigureTexts;
}

/** Opens a game to the package's own functions. The package does not export it. */
export let internalsOf: (game: GameOfLife) => GameInternals;

/** `world` without a layout's colours or a LifeHistory file's marks, but for its walls, which change how it runs. */
function withoutOverlays(world: World, budget: Budget): World {
  const walls = world.marks && wallsAmong(world.marks, budget);
  return { ...world, parts: undefined, marks: walls ? withWalls(world.cells, walls, budget) : undefined };
}

/**
 * A pattern under some rule, on the infinite plane or on a board.
 *
 * @example
 * new GameOfLife('gosper-gun').advance(1e9).population; // 166666713
 */
export class GameOfLife {
  /** The game as it was before the draft's edits. */
  #simulation: Simulation;
  #newBudget: () => Budget;
  /** What the seed's front matter says to the game's outputs. */
  #figure: FigureTexts;
  /** Holds edits from the first `get`, `set` or `place` of a generation until the whole pattern is next needed. */
  #draft: Draft | undefined;

  static {
    internalsOf = (game) => {
      if (!(game instanceof GameOfLife))
        throw badOption('game', game, "a GameOfLife, such as new GameOfLife('glider')");
      return { simulation: game.#upToDate(), newBudget: game.#newBudget, figure: game.#figure };
    };
  }

  /** @throws {LifeError} if the seed or an option is bad. */
  constructor(seed: Seed, options: GameOptions = {}) {
    const parsed = parseOptions(options, [...OPTION_NAMES, 'budget', 'memory']);
    const { work, memoryBytes } = limitsOf(options);
    this.#newBudget = () => new Budget(work, memoryBytes);
    const budget = this.#newBudget();
    const opened = openSeed(seed, parsed, budget);
    this.#figure = opened.figure;
    const world = readWorld(opened.seed, universeOptions(opened.options), budget, stepOnPlane);
    this.#simulation = new Simulation(world).advance(opened.options.gen ?? 0, budget);
  }

  /** A fixed board: short for `{ edges: 'solid' }`. */
  static new(seed: Seed, options: GameOptions = {}): GameOfLife {
    return new GameOfLife(seed, { edges: 'solid', ...options });
  }

  get generation(): number {
    return this.#simulation.generation;
  }

  /** As Golly spells it, such as `B3/S23`. */
  get rule(): string {
    return this.#simulation.world.rule.text;
  }

  /** Rounded beyond 2^53 - 1: see `exactPopulation`. */
  get population(): number {
    return Number(this.exactPopulation);
  }

  get exactPopulation(): bigint {
    const budget = new Budget();
    return this.#cells(budget).population(budget);
  }

  /** The box of the live cells, or null when nothing lives. */
  get bounds(): Rect | null {
    const budget = new Budget();
    return this.#cells(budget).bounds(budget);
  }

  /**
   * Steps forward, in the time the pattern's disorder calls for rather than the number of generations.
   * @throws {LifeError} `over-budget`, leaving the game whole at the generation it reached.
   */
  advance(generations = 1): this {
    const count = Number.isInteger(generations) && generations >= 0 ? generations : parseGen(generations);
    if (count > MAX_GENERATION - this.generation) throw badOption('gen', this.generation + count, 'at most 10^15');
    const simulation = this.#upToDate();
    this.#draft = undefined;
    simulation.advance(count, this.#newBudget());
    return this;
  }

  /** The state of a cell: 0 if it is dead, or beyond a solid edge. */
  get(x: number, y: number): number {
    return this.#openDraft().get(x, y);
  }

  /** Gives a cell a state, and keeps the generation. Earlier generations can then no longer be asked for. */
  set(x: number, y: number, state = 1): this {
    this.#openDraft().set(x, y, state);
    return this;
  }

  /**
   * Adds the live cells of another pattern, as a part of a layout is added. If it throws, nothing has changed.
   *
   * @example
   * new GameOfLife('gosper-gun').place('eater', { x: 41, y: 27 });
   */
  place(seed: Seed, options: PlaceOptions = {}): this {
    const unknown = Object.keys(options).find((name) => !PLACE_OPTIONS.includes(name));
    if (unknown !== undefined) throw unknownOption(unknown, PLACE_OPTIONS);
    const budget = this.#newBudget();
    const opened = openSeed(seed, {}, budget);
    const placement = parsePlacement({ ...options, gen: options.gen ?? opened.options.gen });
    const { rule, topology } = this.#simulation.world;
    const { cells } = readWorld(opened.seed, { rule, edges: 'infinite' }, budget, stepOnPlane);
    const part = placed(cells, placement, { rule, step: stepOnPlane, budget, generation: this.generation });
    checkLimit(part.population(budget), LOCAL_LIMITS.listedCells, 'placed cells', 'Make the larger pattern the seed.');
    this.#openDraft().add(wrappedOnto(topology, part, budget));
    return this;
  }

  /** A game of its own, with the same cells, generation and limits. */
  clone(): GameOfLife {
    const copy = new GameOfLife([[0]]);
    copy.#newBudget = this.#newBudget;
    copy.#figure = this.#figure;
    copy.#simulation = this.#upToDate().fork(this.#newBudget());
    return copy;
  }

  /** The live cells as `[x, y]`, sorted by y, then x. */
  cells(options: ViewOptions = {}): [x: number, y: number][] {
    const { view = EVERYWHERE } = parseOptions(options);
    const budget = this.#newBudget();
    const cells = this.#cells(budget);
    const check = (count: number | bigint): void =>
      checkLimit(count, LOCAL_LIMITS.listedCells, 'listed cells', TRY_A_VIEW);
    if (view === EVERYWHERE) check(cells.population(budget));
    else countCells(cells, view, budget, check);
    return listCells(cells, budget, view);
  }

  /** The state of each of `cells(options)`. */
  states(options: ViewOptions = {}): number[] {
    return this.cells(options).map(([x, y]) => this.get(x, y));
  }

  /** The window as rows of states: 0 and 1, under a rule that has no more. */
  toGrid(options: ViewOptions = {}): number[][] {
    const budget = this.#newBudget();
    const window = this.#window(options);
    const cells = this.#cells(budget);
    const grid = toMatrix(cells, window, budget);
    if (!cells.planes) return grid;
    return grid.map((row, y) => row.map((isAlive, x) => isAlive && this.get(window.x + x, window.y + y)));
  }

  /** The window as lines of `.` and `*`, as `/txt` gives it. */
  toString(options: ViewOptions = {}): string {
    const job = { budget: this.#newBudget(), limits: LOCAL_LIMITS };
    return new TextDecoder().decode(txtOutput.write(this.#upToDate(), { view: this.#window(options) }, job));
  }

  #window(options: ViewOptions): Rect {
    const window = chooseWindow(
      this.#upToDate().world,
      overFigure(this.#figure, parseOptions(options)),
      () => this.bounds,
    );
    checkLimit(window.width * window.height, LOCAL_LIMITS.gridCells, 'cells in a grid', TRY_A_VIEW);
    return window;
  }

  #openDraft(): Draft {
    this.#draft ??= new Draft(this.#simulation.world, this.#simulation.cells(new Budget()));
    return this.#draft;
  }

  /** The simulation, with the edits made. */
  #upToDate(): Simulation {
    if (this.#draft?.hasEdits) {
      // They were accepted, so they are not refused now: even `population` has to make them.
      const budget = new Budget();
      const { world, generation } = this.#simulation;
      const edited = editedWorld(world, this.#draft.finish(budget, replaceCells), budget);
      this.#simulation = new Simulation({ ...withoutOverlays(edited, budget), generation });
      this.#draft = undefined;
    }
    return this.#simulation;
  }

  #cells(budget: Budget): Cells {
    return this.#upToDate().cells(budget);
  }
}
