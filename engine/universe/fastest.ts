import type { Budget } from '../base/budget.ts';
import type { World } from '../seeds/world.ts';
import { AdaptivePlane } from './adaptive-plane.ts';
import { sharedArena } from './arena.ts';
import { Board } from './board.ts';
import { startScalarStepper } from './scalar-board.ts';
import { ScalarPlane } from './scalar-plane.ts';
import { simdStepper } from './simd-board.ts';
import type { Universe } from './universe.ts';

/** The fastest universe this realm can run: in wasm, or in plain JS where that is forbidden. */
export function createUniverse({ cells, rule, edges, board }: World, budget: Budget): Universe {
  const arena = sharedArena();
  if (board)
    return new Board(cells, rule, board, edges === 'wrap', arena ? simdStepper(arena) : startScalarStepper, budget);
  return arena ? new AdaptivePlane(arena, cells, rule, budget) : new ScalarPlane(cells, rule, budget);
}
