// What `get`, `set` and `place` accept, and the world that they leave.
import type { Budget } from '../base/budget.ts';
import { LifeError } from '../base/errors.ts';
import { EVERYWHERE, type Point } from '../base/geometry.ts';
import { MAX_COORDINATE, MAX_GENERATION } from '../base/limits.ts';
import { badOption, keyword } from '../base/values.ts';
import { grouped } from '../base/wording.ts';
import type { Cells } from '../cells/cells.ts';
import { StateTiles } from '../cells/states.ts';
import type { Seed } from '../formats/pattern.ts';
import { parseGen } from '../options/seed-options.ts';
import { unknownOption } from '../options/table.ts';
import type { Rule } from '../rules/rule.ts';
import { placed, stacked } from '../seeds/placement.ts';
import { readWorld } from '../seeds/read.ts';
import { TURNS } from '../seeds/turns.ts';
import { fittedWindow } from '../seeds/windows.ts';
import type { Topology } from '../topology/topology.ts';
import { Simulation, stepOnPlane } from '../universe/simulation.ts';
import { WALL_MARK, wallsAmong } from '../universe/walls.ts';
import type { PlaceOptions } from './public-options.ts';

const PLACE_OPTIONS = ['x', 'y', 'turn', 'gen'];
const parseTurn = keyword(TURNS);

function coordinate(option: string, value: number, most: number): number {
  // Adding 0 makes -0 a plain 0.
  if (Number.isInteger(value) && Math.abs(value) <= most) return value + 0;
  throw badOption(option, value, `a whole number within ${grouped(most)} of 0`);
}

/** The cell that is seen at (x, y), anywhere that a cell can have travelled to. Null beyond a solid edge. */
export function cellToRead(x: number, y: number, topology: Topology): Point | null {
  const most = MAX_COORDINATE + MAX_GENERATION;
  return topology.home(coordinate('x', x, most), coordinate('y', y, most));
}

export function cellToWrite(x: number, y: number, topology: Topology): Point {
  const cell = topology.home(coordinate('x', x, MAX_COORDINATE), coordinate('y', y, MAX_COORDINATE));
  if (cell) return cell;
  const isAcross = !topology.home(x, 0);
  const last = (isAcross ? topology.width : topology.height) - 1;
  throw badOption(isAcross ? 'x' : 'y', isAcross ? x : y, `on the board, from 0 to ${grouped(last)}`);
}

export function checkState(state: number, { states, text }: Rule): void {
  if (Number.isInteger(state) && state >= 0 && state < states) return;
  throw badOption(
    'state',
    state,
    `${states === 2 ? '0 or 1' : `a whole number from 0 to ${states - 1}`} under ${text}`,
  );
}

/** The cells of `seed` as a part of a layout, under `rule`. */
export function partOf(seed: Seed, options: PlaceOptions, rule: Rule, budget: Budget): Cells {
  const unknown = Object.keys(options).find((name) => !PLACE_OPTIONS.includes(name));
  if (unknown !== undefined) throw unknownOption(unknown, PLACE_OPTIONS);
  const placement = {
    x: coordinate('x', options.x ?? 0, MAX_COORDINATE),
    y: coordinate('y', options.y ?? 0, MAX_COORDINATE),
    turn: [options.turn ?? []].flat().map((turn) => parseTurn(turn, 'turn')),
    gen: parseGen(options.gen ?? 0),
  };
  const { cells } = readWorld(seed, { rule, edges: 'infinite' }, budget, stepOnPlane);
  return placed(cells, placement, { rule, step: stepOnPlane, budget });
}

export function offTheBoard({ x, y }: Point): LifeError {
  return new LifeError('bad-pattern', `The pattern has a cell at (${x}, ${y}), off the board. Place it further in.`);
}

/** Walls change how a pattern runs, so unlike a file's other marks they stay, wherever no cell has been put. */
function marksOf(cells: Cells, walls: Cells, budget: Budget): Cells {
  const marks = new StateTiles();
  walls.scanWords(EVERYWHERE, budget, (x, y, word) => marks.addWord(x, y, word, WALL_MARK, budget));
  return stacked([marks, cells], budget);
}

/** `game` with other cells, which become its new beginning. Its name, comments, colours and marks were of the old ones. */
export function editedGame({ world, generation }: Simulation, cells: Cells, budget: Budget): Simulation {
  // A window of `cols` or `rows` is centred on the frame, and an edit must not move it.
  const frame = world.cols || world.rows ? world.frame : fittedWindow(world, cells.bounds(budget));
  const walls = world.marks && wallsAmong(world.marks, budget);
  const marks = walls ? marksOf(cells, walls, budget) : undefined;
  const credits = { author: world.credits.author };
  return new Simulation({ ...world, cells, generation, frame, credits, parts: undefined, marks });
}
