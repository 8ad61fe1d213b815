// Finds where an animation can start over with no visible jump.

import { Recurrence } from '../analysis/recurrence.ts';
import { type Budget, unlessOverBudget } from '../base/budget.ts';
import { gcd, intersection, moved, ORIGIN, type Point, padded, type Rect, union } from '../base/geometry.ts';
import { MAX_GRID_CELLS, MAX_PICTURE_FRAMES } from '../base/limits.ts';
import { Bitmap } from '../cells/bitmap.ts';
import { countBits } from '../cells/bits.ts';
import type { Cells } from '../cells/cells.ts';
import type { Simulation } from '../universe/simulation.ts';

export interface Loop {
  /** The generation it starts from. A gun's is once its stream has filled the window. */
  readonly first: number;
  readonly period: number;
  /** How far the pattern moves in a period. */
  readonly displacement: Point;
  /** For a gun, the window that repeats: it holds the gun, and its stream runs out of it. */
  readonly window?: Rect;
}

const LONGEST_PERIOD = MAX_PICTURE_FRAMES - 1;
/** How much of a gun's stream is shown, in cells. */
const STREAM_LENGTH = 14;
/** The share of a seed's cells that must come back for a late loop to be of the seed, and not of its ash. */
const RESEMBLANCE = 0.75;
const MOST_SEARCH_WORK = 3e8;
const MOST_COPIED_CELLS = 2 ** 21;

function sharedCells(a: Bitmap, b: Bitmap): number {
  return a.words.reduce((total, word, at) => total + countBits(word & b.words[at]), 0);
}

/** Watches one window for a picture that it has shown before. */
class WindowWatch {
  readonly #window: Rect;
  readonly #pictures: Bitmap[] = [];
  readonly #ageByHash = new Map<number, number>();

  constructor(window: Rect) {
    this.#window = window;
  }

  /** Takes the next generation's cells. Returns the ages between which the window repeats, once it does. */
  see(cells: Cells, budget: Budget): { lead: number; period: number } | null {
    const picture = Bitmap.of(cells, this.#window, budget);
    budget.spend(picture.words.length * 5);
    const hash = picture.words.reduce((sum, word) => Math.imul(sum ^ (sum >>> 15) ^ word, 0x2c1b3c6d), 1);
    const age = this.#pictures.push(picture) - 1;
    const lead = this.#ageByHash.get(hash);
    this.#ageByHash.set(hash, age);
    return lead !== undefined && picture.equals(this.#pictures[lead]) ? { lead, period: age - lead } : null;
  }

  /** Whether the first picture is mostly there in the one of `age`. */
  stillShowsStart(age: number): boolean {
    const [first] = this.#pictures;
    return sharedCells(first, this.#pictures[age]) >= RESEMBLANCE * sharedCells(first, first);
  }

  /** The window, less the sides where nothing comes within `pad` of the edge from `age` on. */
  trimmed(age: number, pad: number, budget: Budget): Rect {
    const boxes = this.#pictures.slice(age).flatMap((picture) => picture.bounds(budget) ?? []);
    const used = moved(padded(boxes.reduce(union), pad), this.#window.x, this.#window.y);
    return intersection(used, this.#window) ?? this.#window;
  }
}

function search(start: Simulation, fixedWindow: Rect | undefined, pad: number, budget: Budget): Loop | null {
  const first = start.generation;
  const simulation = start.fork(budget);
  const population = simulation.cells(budget).population(budget);
  const whole = population <= MOST_COPIED_CELLS ? new Recurrence(simulation.cells(budget), budget) : null;
  const window = fixedWindow ?? padded(start.world.frame, Math.max(pad, STREAM_LENGTH));
  // On a board nothing leaves, so only the whole can repeat.
  let watch = !start.world.board && window.width * window.height <= MAX_GRID_CELLS ? new WindowWatch(window) : null;
  watch?.see(simulation.cells(budget), budget);
  for (let age = 1; age <= LONGEST_PERIOD; age++) {
    simulation.advance(1, budget);
    const cells = budget.temporarily(() => simulation.cells(budget));
    const now = budget.temporarily(() => cells.population(budget));
    const displacement = whole?.displacementTo(cells, now, budget);
    const isFollowable = !fixedWindow || (!displacement?.x && !displacement?.y);
    if (displacement && isFollowable) return { first, period: age, displacement };
    if (displacement && !start.world.board) return null;
    const repeat = watch?.see(cells, budget);
    if (!watch || !repeat) continue;
    const { lead, period } = repeat;
    if (period > 1 && watch.stillShowsStart(Math.ceil(lead / period) * period)) {
      return {
        first: first + lead,
        period,
        displacement: ORIGIN,
        window: fixedWindow ?? watch.trimmed(lead, pad, budget),
      };
    }
    watch = null;
  }
  return null;
}

/** The loop from where `start` is, if there is one within reach. With a `fixedWindow`, nothing is followed. */
export function findLoop(start: Simulation, fixedWindow: Rect | undefined, pad: number, budget: Budget): Loop | null {
  const work = Math.min(budget.left / 3, MOST_SEARCH_WORK);
  return unlessOverBudget(() =>
    budget.within(work, () => budget.temporarily(() => search(start, fixedWindow, pad, budget))),
  );
}

/** How many frames, `step` generations apart, it takes to come round. */
export function framesInLoop({ period }: Loop, step: number): number {
  return period / gcd(period, step);
}
