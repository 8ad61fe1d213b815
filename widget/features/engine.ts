// The wasm steppers, for long jumps and big patterns.
import { createUniverse, sharedArena } from '../../engine/entries/widget.ts';
import type { Board } from '../board.ts';
import { steppers } from '../player.ts';
import { showTubes } from './tubes.ts';

export function attach(board: Board): void {
  showTubes(board);
  steppers.fastest ??= createUniverse;
  if (!sharedArena()) board.features.load('withoutWasm').catch(console.warn);
}
