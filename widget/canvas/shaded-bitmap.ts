import { type Colors, channelsOf, type Layer, type Viewport } from '../../engine/entries/widget.ts';
import { paintPixels } from './pixels.ts';

/** Paints plain squares of many fills as one picture, however many states they have. */
export function paintShadedBitmap(
  context: CanvasRenderingContext2D,
  { cells, shading }: Layer,
  viewport: Viewport,
  colors: Colors,
): void {
  if (!shading) return;
  const bytes = shading.fills.flatMap(({ paint, opacity }) => {
    const { red, green, blue, alpha } = channelsOf(paint(colors));
    return [red, green, blue, alpha * opacity];
  });
  const palette = new Int32Array(Uint8ClampedArray.from(bytes).buffer);
  paintPixels(context, cells, viewport, (at) => palette[shading.indices[at]]);
}
