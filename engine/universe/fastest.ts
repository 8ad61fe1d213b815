import type { Budget } from '../base/budget.ts';
import { ruleFrom } from '../rules/rule.ts';
import { isBoard, PLANE } from '../topology/topology.ts';
import { AdaptiveUniverse } from './adaptive-universe.ts';
import { sharedArena } from './arena.ts';
import { BoardUniverse } from './board-universe.ts';
import { startPlainStepper } from './plain-board.ts';
import { PlainUniverse } from './plain-universe.ts';
import { simdStepper } from './simd-board.ts';
import { TubeUniverse } from './tube/tube-universe.ts';
import type { Setting, Universe } from './universe.ts';

/**
 * The fastest two-state universe that this realm can run: in wasm, or in plain JS where that is forbidden.
 * `generation` is the one that the cells are at.
 */
export function createUniverse(setting: Setting, budget: Budget, generation = 0): Universe {
  const { cells, topology } = setting;
  const rule = ruleFrom(setting.rule, generation);
  const arena = sharedArena();
  if (topology.suffix === PLANE.suffix)
    return arena ? new AdaptiveUniverse(arena, cells, rule, budget) : new PlainUniverse(cells, rule, budget);
  const Bounded = isBoard(topology) ? BoardUniverse : TubeUniverse;
  return new Bounded(cells, rule, topology, arena ? simdStepper(arena) : startPlainStepper, budget);
}
