// `show=names`: the name of each object that stands clear. Once found, an object is only checked, which costs little.
// So that names don't flicker, the next generations decide: an object is named only if it will last, and keeps its
// name through a disturbance only if it will recover.
import { apgcodeOf, nameOfObject } from '../../analysis/apgcodes.ts';
import { clearObjectsOf, LONGEST_OBJECT_PERIOD } from '../../analysis/board-objects.ts';
import { partsOf } from '../../analysis/census.ts';
import { clearGroupsOf } from '../../analysis/clusters.ts';
import { type ObjectCycle, ObjectRecogniser, type PlacedObject } from '../../analysis/objects.ts';
import type { Shape } from '../../analysis/shapes.ts';
import { Budget, withinWork } from '../../base/budget.ts';
import { ORIGIN, type Point } from '../../base/geometry.ts';
import * as PRICES from '../../base/prices/figure.ts';
import type { Cells } from '../../cells/cells.ts';
import { TileSet } from '../../cells/tile-set.ts';
import { addLabels, type BoardLabel, marksOf } from '../../drawing/parts/labels.ts';
import { isLife } from '../../rules/rule.ts';
import type { World } from '../../seeds/world.ts';
import { BaseSimulation } from '../../universe/base-simulation.ts';
import { isAmong, isIntact, onBoard, removeFrom, type Track, trackOf, trajectoryAt } from '../labels/tracks.ts';
import type { GenerationOverlay } from './overlay.ts';

/**
 * An object gets its name, or keeps it when touched, if it is whole in over half of this many generations to come.
 * A gun's blocks are, and the beehives that it makes and unmakes are not.
 */
const HORIZON = 30;
/** The longest period of what reactions make: the pentadecathlon's. */
const LONGEST_NEW_PERIOD = HORIZON / 2;
/** With more live cells than this, there are too many objects to look for in every frame. */
const LARGEST_POPULATION = 10_000;
/** The most work for finding objects of any period at the start, and new ones in each later generation. */
const FIRST_SEARCH_WORK = 5e7;
const LATER_SEARCH_WORK = 2e7;
/** The shapes that have been tried are forgotten after this much work, which bounds their memory. */
const NAMER_WORK = 3e8;
/** The ships that reactions make have this period, and one of these moves. */
const SHIP_PERIOD = 4;
const SHIP_MOVES: readonly Point[] = [1, -1].flatMap((sign) => [
  { x: sign, y: 1 },
  { x: sign, y: -1 },
  { x: 2 * sign, y: 0 },
  { x: 0, y: 2 * sign },
]);

interface NamedTrack extends Track {
  readonly name: string | null;
  /** The same whenever the object is found. */
  readonly id: string;
  /** The object is known to last until this generation. */
  readonly until: number;
}

type NamedPart = PlacedObject & Pick<NamedTrack, 'name'>;

/** The live cells of the generations just ahead, which are stepped only when asked for. */
class Lookahead {
  readonly #seed: BaseSimulation;
  #simulation: BaseSimulation | undefined;
  #first = 0;
  #boards: TileSet[] = [];

  constructor(seed: BaseSimulation) {
    this.#seed = seed;
  }

  moveTo(generation: number, live: TileSet): void {
    const passed = generation - this.#first;
    this.#first = generation;
    if (passed >= 0 && passed < this.#boards.length) this.#boards = this.#boards.slice(passed);
    else [this.#boards, this.#simulation] = [[live], undefined];
  }

  after(generations: number, budget: Budget): TileSet {
    while (this.#boards.length <= generations) {
      budget.spend(PRICES.visitGeneration);
      this.#simulation ??= this.#seed.another(this.#seed.world, this.#first, this.#boards[0]);
      const steps = this.#first + this.#boards.length - this.#simulation.generation;
      this.#boards.push(TileSet.from(this.#simulation.advance(steps, budget).cells(budget), budget));
    }
    return this.#boards[generations];
  }
}

/** Finds and names objects. It remembers shapes from frame to frame, so it has a budget of its own to hold them. */
class ObjectNamer {
  readonly #budget = new Budget();
  readonly #recogniser: ObjectRecogniser;
  readonly #parts = new Map<ObjectCycle, NamedPart[]>();

  constructor(seed: BaseSimulation, longestPeriod: number) {
    this.#recogniser = new ObjectRecogniser(seed, longestPeriod, this.#budget);
  }

  get isFull(): boolean {
    return this.#budget.spent > NAMER_WORK;
  }

  /** Null if that takes more than `work`. */
  objectsOf(board: BaseSimulation, work: number, payer: Budget): NamedPart[] | null {
    const budget = this.#budget;
    const { spent } = budget;
    const objects = withinWork(Math.min(work, payer.left), budget, () =>
      clearObjectsOf(board, this.#recogniser, budget).flatMap(({ cycle, x, y }) =>
        this.#partsOf(cycle).map((part) => ({ ...part, x: part.x + x, y: part.y + y })),
      ),
    );
    payer.spend(budget.spent - spent);
    return objects;
  }

  #partsOf(cycle: ObjectCycle): NamedPart[] {
    const recogniser = this.#recogniser;
    const parts =
      this.#parts.get(cycle) ??
      partsOf(cycle, recogniser, this.#budget).map((part) => ({
        ...part,
        name: nameOfObject(apgcodeOf(part.cycle, recogniser, this.#budget), recogniser.rule),
      }));
    this.#parts.set(cycle, parts);
    return parts;
  }
}

/** Works out each generation's objects from the last one's. All the states of one world share it. */
class ObjectWatcher {
  readonly #seed: BaseSimulation;
  readonly #world: World;
  readonly #lookahead: Lookahead;
  #namer: ObjectNamer | undefined;

  constructor(seed: BaseSimulation) {
    this.#seed = seed;
    this.#world = seed.world;
    this.#lookahead = new Lookahead(seed);
  }

  /** `known` has the objects of the generation before, unless that was skipped or crowded. */
  objectsAt(generation: number, cells: Cells, known: Objects, isSeed: boolean, budget: Budget): Objects {
    if (cells.population(budget) > LARGEST_POPULATION) return undefined;
    const { topology } = this.#world;
    const live = TileSet.from(cells, budget);
    const rest = TileSet.from(live, budget);
    this.#lookahead.moveTo(generation, live);
    const kept = (known ?? []).flatMap((track) => {
      if (isIntact(track, generation, live, topology, budget)) {
        removeFrom(rest, track, generation, topology, budget);
        return track;
      }
      const until = track.until > generation ? track.until : this.#wholeAgainAt(track, generation, budget);
      return until === undefined ? [] : { ...track, until };
    });
    if (!rest.bounds(budget)) return kept;
    const ids = new Set(kept.map(({ id }) => id));
    const found = this.#find(this.#seed.another(this.#world, generation, rest), !known, budget).flatMap((object) => {
      const track = trackOf(object, generation, budget);
      const { box } = trajectoryAt(track, 0);
      const id = `${object.name} ${Math.round(box.x * SHIP_PERIOD)} ${Math.round(box.y * SHIP_PERIOD)}`;
      const isNew = !ids.has(id) && isIntact(track, generation, live, topology, budget);
      // What the author has placed is named however soon it is hit, as long as it lasts beyond the first frame.
      const lasts = (): boolean =>
        isSeed
          ? this.#isWhole(track, generation, 1, budget)
          : this.#wholeAgainAt(track, generation, budget) !== undefined;
      return isNew && lasts() ? { ...track, name: object.name, id, until: generation } : [];
    });
    return [...kept, ...found];
  }

  #isWhole(track: Track, generation: number, ahead: number, budget: Budget): boolean {
    return isIntact(track, generation + ahead, this.#lookahead.after(ahead, budget), this.#world.topology, budget);
  }

  /** The next generation in which the object is whole, if it is in most of those to come. */
  #wholeAgainAt(track: Track, generation: number, budget: Budget): number | undefined {
    const whole: number[] = [];
    for (let ahead = 1; ahead - whole.length <= HORIZON / 2; ahead++)
      if (this.#isWhole(track, generation, ahead, budget) && whole.push(ahead) > HORIZON / 2)
        return generation + whole[0];
    return undefined;
  }

  /** Running each scrap of a reaction alone is slow, so only those that are seen again on the board are tried. */
  #find(board: BaseSimulation, isFirst: boolean, budget: Budget): NamedPart[] {
    const world = this.#world;
    const all =
      isFirst && new ObjectNamer(this.#seed, LONGEST_OBJECT_PERIOD).objectsOf(board, FIRST_SEARCH_WORK, budget);
    if (all) return all;
    const likely = new TileSet();
    for (const { xs, ys } of clearGroupsOf(board, budget).filter((group) => this.#isSeenAgain(group, budget)))
      for (const [at, x] of xs.entries()) {
        const home = world.topology.home(x, ys[at]);
        if (home) likely.addWord(home.x, home.y, 1, budget);
      }
    if (!likely.bounds(budget)) return [];
    if (!this.#namer || this.#namer.isFull) this.#namer = new ObjectNamer(this.#seed, LONGEST_NEW_PERIOD);
    return this.#namer.objectsOf(board.another(world, board.generation, likely), LATER_SEARCH_WORK, budget) ?? [];
  }

  #isSeenAgain(group: Shape, budget: Budget): boolean {
    const isAt = (age: number, shift: Point): boolean =>
      isAmong(group, shift, this.#lookahead.after(age, budget), this.#world.topology, budget);
    for (let age = 1; age <= LONGEST_NEW_PERIOD; age++) if (isAt(age, ORIGIN) && isAt(2 * age, ORIGIN)) return true;
    return SHIP_MOVES.some((move) => isAt(SHIP_PERIOD, move));
  }
}

type Objects = readonly NamedTrack[] | undefined;

/** One generation's objects. It never changes. */
export interface ObjectNames {
  readonly watcher: ObjectWatcher;
  readonly world: World;
  readonly generation: number;
  readonly objects: Objects;
}

function shownIn({ objects = [], generation, world }: ObjectNames): BoardLabel[] {
  const shown: BoardLabel[] = [];
  for (const track of objects) {
    if (!track.name) continue;
    const { box, velocity } = onBoard(trajectoryAt(track, generation), world.topology);
    shown.push({ box, velocity, id: track.id, text: track.name });
  }
  return shown;
}

function namesAt(state: ObjectNames, generation: number, cells: Cells, budget: Budget): ObjectNames {
  const known = generation === state.generation + 1 ? state.objects : undefined;
  const objects = budget.temporarily(() =>
    state.watcher.objectsAt(generation, cells, known, generation === state.generation, budget),
  );
  return { ...state, generation, objects };
}

export const names: GenerationOverlay<ObjectNames> = {
  follows: 'generations',
  isWanted: ({ world, style }) => style.show.includes('names') && isLife(world.rule),
  lookBack: () => HORIZON + 1,

  start({ world, steppers }, budget, edit) {
    const generation = edit?.generation ?? world.generation ?? 0;
    const empty = {
      watcher: new ObjectWatcher(new BaseSimulation(steppers, world)),
      world,
      generation,
      objects: undefined,
    };
    return namesAt(empty, generation, world.cells, budget);
  },

  step: (state, cells, budget, generation) => namesAt(state, generation, cells, budget),
  copy: (state) => state,
  compared: (state, budget) => [marksOf(shownIn(state), budget)],
  draw: (state, drawing, _scene, budget) => addLabels(drawing, { names: shownIn(state) }, budget),
};
