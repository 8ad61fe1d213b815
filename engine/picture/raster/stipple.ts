// A GIF's pixel is opaque or clear. Mixed with a white page, a faint colour would glare on a dark one, so on a clear
// ground it becomes scattered dots of the full colour, which are faint on any page.
import type { Budget } from '../../base/budget.ts';
import * as PRICES from '../../base/prices/drawing.ts';
import type { Palette } from './palette.ts';
import type { PixelBuffer } from './pixel-buffer.ts';

/** The pattern repeats after this many pixels along any row or column, so that every line of a grid gets its share. */
const PERIOD = 5;
/** A stronger colour stays solid, since it may be a live cell of one pixel. */
const STRONGEST_STIPPLED = 127;

/** Whether a colour of the palette is drawn as dots. The soft edge of a letter is not. */
export function isStippled({ colors, edges }: Palette, index: number): boolean {
  return index > 0 && colors[index].alpha <= STRONGEST_STIPPLED && !edges.has(index);
}

/** Clears pixels of each faint colour, leaving a share of them that matches its opacity. */
export function stipple(buffer: PixelBuffer, palette: Palette, budget: Budget): void {
  const { pixels, words, stride, width, height, bands } = buffer;
  const kept = palette.colors.map(({ alpha }, index) =>
    isStippled(palette, index) ? Math.round((PERIOD * alpha) / 255) : PERIOD,
  );
  if (kept.every((dots) => dots === PERIOD)) return;
  budget.spend(stride * height * PRICES.scanPixel);
  for (let y = 0; y < height; y = bands.bottoms[y]) {
    if (buffer.isBlank(y)) continue;
    buffer.openRows(y, y + 1, 0, width);
    let visited = 0;
    for (let x = 0, at = bands.starts[y]; x < stride; x += 4, at += 4) {
      if (!words[at >> 2]) continue;
      visited += 4;
      // A knight's move from each dot to the next spreads them evenly.
      for (let next = 0; next < 4; next++)
        if ((x + next + 2 * y) % PERIOD >= kept[pixels[at + next]]) pixels[at + next] = 0;
    }
    budget.spend(visited * PRICES.visitSquare);
  }
}
