// Where a pattern's action is: on a spaceship, on a gun rather than its gliders, at the head of a puffer.
import {
  centredOn,
  clamp,
  countBits,
  countCells,
  EVERYWHERE,
  type Rect,
  rect,
  type Size,
  TileSet,
  union,
  type World,
} from '../../engine/entries/widget.ts';
import type { Board } from '../board.ts';
import { newBudget } from '../budget.ts';
import { finder } from '../canvas/follower.ts';
import { Player } from '../player.ts';

/** Beyond this many cells, or this much more than the seed, escaping ships are let go. */
const WIDEST: Size = { width: 150, height: 94 };
const MOST_GROWTH = 1.5;
/** In cells. */
const A_FEW_SHIPS = 30;
const LARGEST_PROBED = 5000;
const SMALLEST_UNMISTAKABLE = 24;
const SPARK_REACH = 3;
const LOOK_AHEAD_WORK = 2e6;
const LOOK_AHEAD_WORK_PER_CELL = 1000;
const FIRST_LOOK = 8;
const LAST_LOOK = 256;

const frames = new WeakMap<World, Rect>();
const stayers = new WeakMap<World, boolean>();

/** The seed's frame, with any cells that a script has since added outside it. */
function frameOf(world: World): Rect {
  const frame = frames.get(world) ?? union(world.frame, world.cells.bounds(newBudget()));
  frames.set(world, frame);
  return frame;
}

/** Whether the seed's cells come back where they were, as those of a gun or an oscillator do. */
function comesBack(world: World, population: number): boolean {
  const budget = newBudget();
  const seed = TileSet.from(world.cells, budget);
  const probe = new Player(world);
  const mostWork = LOOK_AHEAD_WORK + population * LOOK_AHEAD_WORK_PER_CELL;
  // A few cells may well turn up again by chance, so then nothing else may be alive.
  const isTiny = population < SMALLEST_UNMISTAKABLE;
  for (let age = FIRST_LOOK; age <= LAST_LOOK && budget.spent < mostWork && probe.approach(age, budget); age++) {
    let shared = 0;
    probe.cells.scanWords(frameOf(world), budget, (x, y, word) => {
      shared += countBits(word & seed.wordAt(x, y));
    });
    const others = countCells(probe.cells, isTiny ? EVERYWHERE : frameOf(world), budget) - shared;
    if (population - shared + others <= (isTiny ? 0 : population / 4)) return true;
  }
  return false;
}

/** Whether `all` has left one side of `frame` behind and gone past the other, by about as much. */
function hasSailed(frame: Rect, all: Rect): boolean {
  const along = (start: number, growth: number): boolean =>
    Math.abs(start + growth / 2) > SPARK_REACH + Math.abs(growth) / 2;
  return along(all.x - frame.x, all.width - frame.width) || along(all.y - frame.y, all.height - frame.height);
}

function staysPut({ world }: Player, all: Rect): boolean {
  if (!stayers.has(world)) {
    const population = Number(world.cells.population(newBudget()));
    // Running ahead would take too long, so it counts as a machine until it is seen to move.
    if (population > LARGEST_PROBED) return !hasSailed(frameOf(world), all);
    stayers.set(world, comesBack(world, population));
  }
  return !!stayers.get(world);
}

/** The start of a stretch of `length` that is nearest to `start`, within the `span` from `from`. */
function nearest(start: number, length: number, from: number, span: number): number {
  return span <= length ? from + Math.floor((span - length) / 2) : clamp(start, from, from + span - length);
}

/** Toward the one side on which the span reaches past the stretch, if it is only one. */
function farEnd(start: number, length: number, from: number, span: number): number {
  const isBefore = from < start;
  if (isBefore === from + span > start + length) return start;
  return isBefore ? -Infinity : Infinity;
}

/** `all` is the box of the player's live cells. */
function actionOf(player: Player, all: Rect): Rect {
  const { cells, world } = player;
  const frame = frameOf(world);
  if (cells === world.cells || staysPut(player, all)) return frame;
  const width = Math.ceil(Math.max(WIDEST.width, frame.width * MOST_GROWTH));
  const height = Math.ceil(Math.max(WIDEST.height, frame.height * MOST_GROWTH));
  if (all.width <= width && all.height <= height) return all;
  // Too wide to hold. Stay with the ash, unless one end is as busy, as a puffer's is.
  const around = (x: number, y: number): Rect =>
    rect(nearest(x, width, all.x, all.width), nearest(y, height, all.y, all.height), width, height);
  const home = centredOn(frame, width, height);
  const front = around(farEnd(home.x, width, all.x, all.width), farEnd(home.y, height, all.y, all.height));
  const rear = around(home.x, home.y);
  const ahead = countCells(cells, front, newBudget());
  const behind = countCells(cells, rear, newBudget());
  if (!behind) return ahead ? front : all;
  return ahead > A_FEW_SHIPS + behind / 3 ? front : rear;
}

export function attach({ camera }: Board): void {
  finder.actionOf = actionOf;
  camera.moveOn(true);
}
