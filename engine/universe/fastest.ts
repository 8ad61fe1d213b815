import type { Budget } from '../budget.ts';
import type { World } from '../pattern/world.ts';
import { AdaptivePlane } from './adaptive-plane.ts';
import { sharedArena } from './arena.ts';
import { Board } from './board.ts';
import { createScalarUniverse } from './scalar.ts';
import { simdStepper } from './simd-board.ts';
import type { Universe } from './universe.ts';

/** The fastest universe this realm can run. */
export function createUniverse(world: World, budget: Budget): Universe {
  const arena = sharedArena();
  if (!arena) return createScalarUniverse(world, budget);
  const { cells, rule, edges, board } = world;
  if (!board) return new AdaptivePlane(arena, cells, rule, budget);
  return new Board(cells, rule, board, edges === 'wrap', simdStepper(arena), budget);
}
