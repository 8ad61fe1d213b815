// Long jumps where the page's policy forbids wasm.
import {
  type Budget,
  createPlainHashLife,
  createUniverse,
  type Universe,
  type World,
} from '../../engine/entries/widget.ts';
import { steppers } from '../player.ts';

function createWithoutWasm(world: World, budget: Budget): Universe {
  return createPlainHashLife(world, budget) ?? createUniverse(world, budget);
}

export function attach(): void {
  steppers.fastest = createWithoutWasm;
}
