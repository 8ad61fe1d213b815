// The worlds that two-state universes can't run: those with a rule of their own kind, and those with walls.
import type { Budget } from '../base/budget.ts';
import { EVERYWHERE } from '../base/geometry.ts';
import { planesOf, StateTiles } from '../cells/states.ts';
import type { TileSet } from '../cells/tile-set.ts';
import { createStateUniverse } from './states/state-universe.ts';
import { twoStateTree, WALL } from './two-state-tree.ts';
import type { Setting, Universe } from './universe.ts';
import { wallsAmong } from './walls.ts';

/** Steps the walls as a third state, and shows only the live cells. */
function walledUniverse({ cells, rule, topology }: Setting, walls: TileSet, budget: Budget): Universe {
  const states = new StateTiles();
  cells.scanWords(EVERYWHERE, budget, (x, y, word) => states.addWord(x, y, word & ~walls.wordAt(x, y), 1, budget));
  walls.scanWords(EVERYWHERE, budget, (x, y, word) => states.addWord(x, y, word, WALL, budget));
  const tree = twoStateTree(rule, WALL + 1, budget);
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
