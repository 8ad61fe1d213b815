// A character is two pixels, one above the other, which makes them about square.
import { Budget } from '../../base/budget.ts';
import type { Rect, Size } from '../../base/geometry.ts';
import type { Cells } from '../../cells/cells.ts';
import { densityOf } from '../../cells/density.ts';
import { planesOf } from '../../cells/states.ts';

export const PIXELS_PER_LINE = 2;
/** By which halves are lit: the upper counts 1, and the lower 2. */
const HALF_BLOCKS = [' ', '▀', '▄', '█'];
const RESET = '\x1b[0m';

/** A state for each pixel, row by row. Where a pixel is several cells, it is lit if any of them is. */
export interface Pixels extends Size {
  readonly states: Uint8Array;
}

/** For each state, the code of an ANSI colour, less its first digit. Undefined for the terminal's own. */
export type Inks = readonly (string | undefined)[];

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

/** A colour as `Inks` holds it, on a terminal of this many bits a colour. */
export function inkOf(channels: readonly number[], depth: number): string | undefined {
  const [red, green, blue] = channels;
  if (depth >= 24) return `8;2;${red};${green};${blue}`;
  // The 256 colours have a 6 x 6 x 6 cube from number 16 on, and the first 8 have a bit for each channel.
  const level = (channel: number, most: number): number => Math.round((channel / 255) * most);
  if (depth >= 8) return `8;5;${16 + 36 * level(red, 5) + 6 * level(green, 5) + level(blue, 5)}`;
  return depth >= 4 ? String(level(red, 1) + 2 * level(green, 1) + 4 * level(blue, 1)) : undefined;
}

function lineOf(upper: Uint8Array, lower: Uint8Array, inks: Inks): string {
  let line = '';
  let pen = RESET;
  for (const [x, top] of upper.entries()) {
    const bottom = lower[x];
    const front = inks[top || bottom];
    const back = top && bottom && inks[bottom] !== front ? inks[bottom] : undefined;
    const wanted = RESET + (front ? `\x1b[3${front}m` : '') + (back ? `\x1b[4${back}m` : '');
    if (wanted !== pen) line += wanted;
    pen = wanted;
    line += HALF_BLOCKS[Number(top > 0) + 2 * Number(bottom > 0 && !back)];
  }
  return pen === RESET ? line.trimEnd() : line + RESET;
}

export function linesOf({ width, height, states }: Pixels, inks: Inks): string[] {
  const row = (y: number): Uint8Array => states.subarray(y * width, (y + 1) * width);
  return Array.from({ length: height / PIXELS_PER_LINE }, (_, line) =>
    lineOf(row(PIXELS_PER_LINE * line), row(PIXELS_PER_LINE * line + 1), inks),
  );
}
