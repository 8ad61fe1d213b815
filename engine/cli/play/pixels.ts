// A character is two pixels, one above the other, which makes them about square.
import { Budget } from '../../base/budget.ts';
import type { Rect, Size } from '../../base/geometry.ts';
import type { Cells } from '../../cells/cells.ts';
import { densityOf } from '../../cells/density.ts';
import { planesOf } from '../../cells/states.ts';
import type { Inks } from './inks.ts';

export const PIXELS_PER_LINE = 2;
/** By which halves are lit: the upper counts 1, and the lower 2. */
const HALF_BLOCKS = [' ', '▀', '▄', '█'];
const RESET = '\x1b[0m';

/** A state for each pixel, row by row. Where a pixel is several cells, it is lit if any of them is. */
export interface Pixels extends Size {
  readonly states: Uint8Array;
}

/** `view` is a whole number of pixels, each `scale` cells across. */
export function pixelsOf(cells: Cells, view: Rect, scale: number): Pixels {
  const width = view.width / scale;
  const height = view.height / scale;
  const states = new Uint8Array(width * height);
  // The states of several cells would add up to one that none of them has.
  for (const [bit, plane] of (scale === 1 ? planesOf(cells) : [cells]).entries())
    densityOf(plane, view, scale, new Budget()).forEach((count, at) => {
      if (count) states[at] |= 1 << bit;
    });
  return { width, height, states };
}

function lineOf(upper: Uint8Array, lower: Uint8Array, inks: Inks): string {
  let line = '';
  let pen = RESET;
  for (const [x, top] of upper.entries()) {
    const bottom = lower[x];
    // Two colours need the character's background, which can't have the terminal's own text colour.
    const isSplit = top > 0 && bottom > 0 && inks[top] !== inks[bottom];
    const isUpperInFront = top > 0 && !(isSplit && !inks[bottom]);
    const isLowerInFront = bottom > 0 && !(isSplit && isUpperInFront);
    const front = inks[isUpperInFront ? top : bottom];
    const back = isSplit && inks[isUpperInFront ? bottom : top];
    const wanted = RESET + (front ? `\x1b[3${front}m` : '') + (back ? `\x1b[4${back}m` : '');
    if (wanted !== pen) line += wanted;
    pen = wanted;
    line += HALF_BLOCKS[Number(isUpperInFront) + 2 * Number(isLowerInFront)];
  }
  return pen === RESET ? line.trimEnd() : line + RESET;
}

export function linesOf({ width, height, states }: Pixels, inks: Inks): string[] {
  const row = (y: number): Uint8Array => states.subarray(y * width, (y + 1) * width);
  return Array.from({ length: height / PIXELS_PER_LINE }, (_, line) =>
    lineOf(row(PIXELS_PER_LINE * line), row(PIXELS_PER_LINE * line + 1), inks),
  );
}
