// What a saved file needs, beside its live cells, to have the same future; and the names of what a format must leave out.
import type { Budget } from '../base/budget.ts';
import { EVERYWHERE, type Rect } from '../base/geometry.ts';
import type { Cells } from '../cells/cells.ts';
import { mapPlanes, StateTiles } from '../cells/states.ts';
import { TileSet } from '../cells/tile-set.ts';
import type { FileSetting } from '../formats/golly.ts';
import { isLife, type Rule, rhythmOf } from '../rules/rule.ts';
import type { World } from '../seeds/world.ts';
import { WALL_MARK, wallsOf } from '../universe/walls.ts';

/** As `Life-Ignored` names it. `phase` is which half of a flashing B0 rule's cycle comes next. */
export type Omission = 'walls' | 'board' | 'rule' | 'rule-table' | 'states' | 'phase' | 'cells-outside-the-window';

const STATE_COUNTS = { History: 7, Super: 26 };

/** `rule` with Golly's further states for marks, as in `LifeHistory`. */
export function markedRule(rule: Rule, variant: keyof typeof STATE_COUNTS): Rule {
  return { ...rule, text: (isLife(rule) ? 'Life' : rule.text) + variant, states: STATE_COUNTS[variant] };
}

/** All that the future of `world` depends on at `generation`, beside two-state cells on the plane and a rule's name. */
export function dependenciesOf(world: World, generation: number, budget: Budget): Omission[] {
  const { rule, topology } = world;
  const holds = {
    walls: wallsOf(world, budget),
    board: topology.suffix,
    'rule-table': rule.definition,
    states: rule.states > 2,
    phase: generation % rhythmOf(rule),
  };
  return (Object.keys(holds) as (keyof typeof holds)[]).filter((name) => holds[name]);
}

/** What the writers of RLE and macrocell files are given. */
export interface GollyFile {
  readonly setting: FileSetting;
  readonly cells: Cells;
}

/** Whether the name of `rule` can take `History`, whose states include the wall. */
export function canHoldWalls(rule: Rule): boolean {
  return rule.states === 2 && !rule.definition;
}

/** The live cells as state 1 and the walls as theirs, as a LifeHistory file holds them. */
export function withWalls(live: Cells, walls: Cells, budget: Budget): Cells {
  const states = new StateTiles();
  live.scanWords(EVERYWHERE, budget, (x, y, word) => states.addWord(x, y, word, 1, budget));
  walls.scanWords(EVERYWHERE, budget, (x, y, word) => states.addWord(x, y, word, WALL_MARK, budget));
  return states;
}

/** The file for `live`, which are the cells of `world` at `generation`. With `view`, it holds only what is in there. */
export function gollyFileOf(world: World, generation: number, live: Cells, budget: Budget, view?: Rect): GollyFile {
  const { rule, topology, credits } = world;
  const walls = canHoldWalls(rule) ? wallsOf(world, budget) : null;
  const cells = walls ? withWalls(live, walls, budget) : live;
  const statedGeneration = generation % rhythmOf(rule) ? generation : undefined;
  return {
    setting: { rule: walls ? markedRule(rule, 'History') : rule, topology, credits, statedGeneration },
    cells: view ? mapPlanes(cells, (plane) => TileSet.from(plane, budget, view)) : cells,
  };
}
