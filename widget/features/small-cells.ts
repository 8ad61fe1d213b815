// Cells that are too small to have a shape, or smaller than pixels.
import { shades } from '../../engine/entries/widget.ts';
import type { Board } from '../board.ts';
import { paintPixels } from '../canvas/pixels.ts';

export function attach({ renderer }: Board): void {
  renderer.parts.add(shades);
  renderer.brushes.paintBitmap = paintPixels;
}
