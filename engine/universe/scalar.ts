import type { Budget } from '../budget.ts';
import type { World } from '../pattern/world.ts';
import { Board } from './board.ts';
import { startScalarStepper } from './scalar-board.ts';
import { ScalarPlane } from './scalar-plane.ts';
import type { Universe } from './universe.ts';

/** A universe that needs no wasm. */
export function createScalarUniverse({ cells, rule, edges, board }: World, budget: Budget): Universe {
  if (!board) return new ScalarPlane(cells, rule, budget);
  return new Board(cells, rule, board, edges === 'wrap', startScalarStepper, budget);
}
