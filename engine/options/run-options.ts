import { type Rect, rect } from '../base/geometry.ts';
import { MAX_COORDINATE, MAX_GENERATION } from '../base/limits.ts';
import { badOption, decimal, textOf, wholeNumber, wholeNumberOf } from '../base/values.ts';

/** How far from the origin a cell can get. */
const REACH = MAX_COORDINATE + MAX_GENERATION;

export interface GenerationRange {
  readonly first: number;
  readonly last: number;
}

export const parseStep = wholeNumber('step', 1, MAX_GENERATION);
export const parseFps = decimal('fps', 0.1, 1000);

export function parseGens(value: unknown): GenerationRange {
  const ends = (Array.isArray(value) ? value : textOf(value).split(/-|\u2013|\.\./)).map(wholeNumberOf);
  const [first, last] = ends.length === 1 ? [0, ends[0]] : ends;
  if (ends.length <= 2 && first <= last && last <= MAX_GENERATION) return { first, last };
  throw badOption('gens', value, 'a range of generations up to 10^15, earliest first, like 0-30');
}

export function parseView(value: unknown): Rect {
  const box = value as Partial<Rect> | null;
  const parts: unknown[] = Array.isArray(value)
    ? value
    : typeof value === 'object'
      ? [box?.x, box?.y, box?.width, box?.height]
      : textOf(value).split(textOf(value).includes(',') ? ',' : /\s+/);
  const [x, y, width, height] = parts.map((part) => {
    const text = textOf(part);
    return text.startsWith('-') ? 0 - wholeNumberOf(text.slice(1)) : wholeNumberOf(text);
  });
  const fits = (start: number, length: number): boolean =>
    length > 0 && start >= -2 * REACH && start + length <= 2 * REACH;
  if (parts.length === 4 && fits(x, width) && fits(y, height)) return rect(x, y, width, height);
  throw badOption('view', value, 'x,y,width,height in whole cells, like -2,-2,48,32');
}
