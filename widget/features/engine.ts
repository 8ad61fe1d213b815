// The wasm steppers, for long jumps and big patterns.
import { createUniverse } from '../../engine/entries/widget.ts';
import { steppers } from '../player.ts';

export function attach(): void {
  steppers.fastest = createUniverse;
}
