// Cells that are smaller than pixels.
import { shades } from '../../engine/entries/widget.ts';
import type { Board } from '../board.ts';

export function attach({ renderer }: Board): void {
  renderer.parts.push(shades);
}
