// The worlds that two-state universes can't run: those with a rule of their own kind, and those with walls.
import type { Budget } from '../base/budget.ts';
import { EVERYWHERE } from '../base/geometry.ts';
import * as PRICES from '../base/prices/universe.ts';
import type { Cells } from '../cells/cells.ts';
import { planesOf, StateTiles } from '../cells/states.ts';
import { TileSet } from '../cells/tile-set.ts';
import type { Rule } from '../rules/rule.ts';
import type { TreeTransition } from '../rules/states/transitions.ts';
import { treeAmongWalls, WALL } from '../rules/walls.ts';
import { createStateUniverse } from './states/state-universe.ts';
import type { Setting, Universe } from './universe.ts';

/** The state of a wall among a LifeHistory file's marks. */
const WALL_MARK = 6;
/** The highest bit plane that has it, where there are the fewest other cells to look through. */
const WALL_PLANE = 2;

const trees = new WeakMap<Rule, TreeTransition>();

/** Null if there are none. */
function wallsAmong(marks: Cells, budget: Budget): TileSet | null {
  const planes = planesOf(marks);
  const box = planes[WALL_PLANE]?.bounds(budget);
  if (!box) return null;
  const copies = planes.map((plane) => TileSet.from(plane, budget, box));
  const walls = new TileSet();
  copies[WALL_PLANE].scanWords(box, budget, (x, y, word) => {
    const matching = (plane: TileSet, bit: number): number =>
      (WALL_MARK >> bit) & 1 ? plane.wordAt(x, y) : ~plane.wordAt(x, y);
    walls.addWord(
      x,
      y,
      copies.reduce((same, plane, bit) => same & matching(plane, bit), word),
      budget,
    );
  });
  return walls.bounds(budget) && walls;
}

/** Steps the walls as a third state, and shows only the live cells. */
function walledUniverse({ cells, rule, topology }: Setting, walls: TileSet, budget: Budget): Universe {
  const states = new StateTiles();
  cells.scanWords(EVERYWHERE, budget, (x, y, word) => states.addWord(x, y, word & ~walls.wordAt(x, y), 1, budget));
  walls.scanWords(EVERYWHERE, budget, (x, y, word) => states.addWord(x, y, word, WALL, budget));
  if (!trees.has(rule)) budget.spend(PRICES.buildWallTree);
  const tree = trees.get(rule) ?? treeAmongWalls(rule);
  trees.set(rule, tree);
  const inner = createStateUniverse(states, { ...rule, states: WALL + 1 }, tree, topology, budget);
  return {
    get age() {
      return inner.age;
    },
    cells: (paying) => planesOf(inner.cells(paying))[0],
    advance: (generations, paying) => inner.advance(generations, paying),
  };
}

/** Null if a two-state universe will do. */
export function createManyStateUniverse(setting: Setting, budget: Budget): Universe | null {
  const { cells, rule, topology, marks } = setting;
  if (rule.stateTransition) return createStateUniverse(cells, rule, rule.stateTransition, topology, budget);
  // Golly has no walls under B0, where they would have to flash with the background.
  const walls = marks && !rule.hasB0 && wallsAmong(marks, budget);
  return walls ? walledUniverse(setting, walls, budget) : null;
}
