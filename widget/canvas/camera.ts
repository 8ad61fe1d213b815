import {
  centredOn,
  clamp,
  EVERYWHERE,
  type Point,
  padded,
  type Rect,
  rect,
  type Size,
} from '../../engine/base/geometry.ts';
import { countBits } from '../../engine/cells/bits.ts';
import type { Cells } from '../../engine/cells/cells.ts';
import { countCells } from '../../engine/cells/listing.ts';
import { TileSet } from '../../engine/cells/tile-set.ts';
import type { World } from '../../engine/seeds/world.ts';
import { ScalarPlane } from '../../engine/universe/scalar-plane.ts';
import { newBudget } from '../source.ts';

/** A point of the plane at the middle of the board, and how many CSS pixels a cell takes. */
export interface Shot extends Point {
  readonly zoom: number;
}

const LARGEST_CELL = 28;
/** Beyond this many cells, escaping ships are let go. */
const WIDEST: Size = { width: 150, height: 94 };
/** How much of each frame's error goes into the position, and into the speed, which lets it keep up with a ship. */
const [EASING, LEARNING] = [0.14, 0.008];
/** In cells. */
const A_FEW_SHIPS = 30;
const LOOK_AHEAD_WORK = 2e6;
const LOOK_AHEAD_GENERATIONS = 256;

/** Whether the seed's cells come back where they were: a gun, an oscillator or a machine. */
function staysPut(world: World): boolean {
  const { cells, frame } = world;
  const free = newBudget();
  const population = Number(cells.population(free));
  // Anything this large is its own scenery.
  if (population > 5000) return true;
  const seed = TileSet.from(cells, free);
  const probe = new ScalarPlane(cells, world.rule, free);
  while (probe.age < LOOK_AHEAD_GENERATIONS && free.spent < LOOK_AHEAD_WORK + population * 1000) {
    probe.advance(probe.age ? 1 : 8, free);
    let shared = 0;
    probe.cells().scanWords(frame, free, (x, y, word) => {
      shared += countBits(word & seed.wordAt(x, y));
    });
    // A few cells may well turn up again by chance, so then nothing else may be alive.
    const others = countCells(probe.cells(), population < 24 ? EVERYWHERE : frame, free) - shared;
    if (population - shared + others <= (population < 24 ? 0 : population / 4)) return true;
  }
  return false;
}

/** Keeps the action in view: it follows a spaceship, backs away from a soup and stays on a gun. */
export class Camera {
  /** Set while the reader has the camera. */
  held: Shot | undefined;
  /** Whether the reader has asked to see every cell. */
  showsAll = false;
  readonly #world: World;
  #box: Rect;
  #speed = [0, 0];
  #staysPut: boolean | undefined;

  constructor(world: World) {
    this.#world = world;
    this.#box = world.frame;
  }

  /** Moves toward the action in `cells`, or with `hasJumped` straight to it. */
  follow(cells: Cells, hasJumped: boolean): void {
    const target = this.#actionIn(cells);
    const box = this.#box;
    if (!target) return;
    const middle = (of: Rect): number[] => [of.x + of.width / 2, of.y + of.height / 2];
    const [[x, y], [toX, toY]] = [middle(box), middle(target)];
    const isFar = Math.abs(toX - x) > box.width / 2 + 3 || Math.abs(toY - y) > box.height / 2 + 3;
    const ease = (from: number, to: number, axis: number): number => {
      this.#speed[axis] = hasJumped || isFar ? 0 : this.#speed[axis] + (to - from) * LEARNING;
      return from + this.#speed[axis] + (to - from) * (hasJumped || isFar ? 1 : EASING);
    };
    // Only ever wider, or the board would pump with each spark.
    const grow = (from: number, to: number): number => (hasJumped ? to : Math.max(from, from + (to - from) * 0.5));
    const [width, height] = [grow(box.width, target.width), grow(box.height, target.height)];
    this.#box = rect(ease(x, toX, 0) - width / 2, ease(y, toY, 1) - height / 2, width, height);
  }

  /** The shot for a board of this size. `window` and `cell` are the author's, if given. */
  shot(board: Size, window: Rect | undefined, cell: number | undefined): Shot {
    if (this.held) return this.held;
    const isFixed = window && !this.showsAll;
    const box = isFixed ? window : padded(this.#box, 4 + Math.max(this.#box.width, this.#box.height) / 20);
    const fitting = Math.min(board.width / box.width, board.height / box.height);
    // A fixed window must fit. An open one keeps the author's cell size, and shows what that leaves room for.
    const largest = isFixed ? (cell ?? Infinity) : LARGEST_CELL;
    const zoom = cell && !isFixed && !this.showsAll ? cell : Math.min(fitting, largest);
    return { x: box.x + box.width / 2, y: box.y + box.height / 2, zoom };
  }

  #actionIn(cells: Cells): Rect | null {
    const budget = newBudget();
    const { frame } = this.#world;
    const all = cells.bounds(budget);
    if (!all || this.showsAll) return all;
    if (cells === this.#world.cells) return frame;
    this.#staysPut ??= staysPut(this.#world);
    if (this.#staysPut) return frame;
    const [width, height] = [
      Math.max(WIDEST.width, frame.width * 1.5),
      Math.max(WIDEST.height, frame.height * 1.5),
    ].map(Math.ceil);
    if (all.width <= width && all.height <= height) return all;
    // Too wide to hold. Stay with the ash, unless one end is as busy, as a puffer's is.
    const nearest = (start: number, length: number, from: number, span: number): number =>
      span <= length ? from + Math.floor((span - length) / 2) : clamp(start, from, from + span - length);
    const around = (x: number, y: number): Rect =>
      rect(nearest(x, width, all.x, all.width), nearest(y, height, all.y, all.height), width, height);
    const home = centredOn(frame, width, height);
    /** Toward the one side on which the cells reach past home, if it is only one. */
    const farEnd = (start: number, length: number, from: number, span: number): number => {
      const [isBefore, isAfter] = [from < start, from + span > start + length];
      if (isBefore === isAfter) return start;
      return isBefore ? -Infinity : Infinity;
    };
    const front = around(farEnd(home.x, width, all.x, all.width), farEnd(home.y, height, all.y, all.height));
    const rear = around(home.x, home.y);
    const [ahead, behind] = [countCells(cells, front, budget), countCells(cells, rear, budget)];
    if (!behind) return ahead ? front : all;
    return ahead > A_FEW_SHIPS + behind / 3 ? front : rear;
  }
}
