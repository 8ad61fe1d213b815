// The wasm steppers, for long jumps and big patterns.
import { createUniverse, sharedArena } from '../../engine/entries/widget.ts';
import type { Board } from '../board.ts';
import { steppers } from '../player.ts';

export function attach({ features }: Board): void {
  steppers.fastest ??= createUniverse;
  if (!sharedArena()) features.load('withoutWasm').catch(console.warn);
}
