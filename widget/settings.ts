// The element's attributes, through the same parsers as a URL's options.

import { flag, type Parser } from '../engine/base/values.ts';
import type { LOOK_ATTRIBUTES } from '../engine/options/attributes.ts';
import { parseCell, parseColorWith, parseShape, parseShow, parseTheme } from '../engine/options/look-options.ts';
import { parseFps, parseStep, parseView } from '../engine/options/run-options.ts';
import { parseCols, parseDensity, parseEdges, parseGen, parseRows } from '../engine/options/universe-options.ts';
import type { Options } from '../engine/options/vocabulary.ts';

export type Looks = Pick<Options, (typeof LOOK_ATTRIBUTES)[number] | 'cols' | 'rows'>;

let scratch: CanvasRenderingContext2D | null | undefined;

/** The hex digits of an opaque sRGB colour, as the browser reads it. */
export function digitsOfColor(color: string): string | undefined {
  scratch ??= document.createElement('canvas').getContext('2d');
  if (!scratch) return undefined;
  scratch.fillStyle = 'transparent';
  scratch.fillStyle = color;
  return /^#(.*)/.exec(String(scratch.fillStyle))?.[1];
}

function parseAll(values: object, parsers: Record<string, Parser<unknown>>): Options {
  const options: Record<string, unknown> = {};
  for (const [name, parse] of Object.entries(parsers)) {
    const value: unknown = Reflect.get(values, name);
    if (value != null && value !== '') options[name] = parse(value);
  }
  return options;
}

const SIZE = { cols: parseCols, rows: parseRows };

export function parseUniverse(element: object): Omit<Options, 'rule'> {
  return parseAll(element, { ...SIZE, edges: parseEdges, density: parseDensity, gen: parseGen });
}

export function parseLooks(element: object): Looks {
  return parseAll(element, {
    ...SIZE,
    view: parseView,
    cell: parseCell,
    fps: parseFps,
    step: parseStep,
    theme: parseTheme,
    color: (value) => parseColorWith('color', value, digitsOfColor),
    bg: (value) => parseColorWith('bg', value, digitsOfColor),
    shape: parseShape,
    show: parseShow,
    label: String,
  });
}

/** As in HTML, a flag is on by being there; but `controls="false"` is off, as in a URL. */
export function isFlagOn(value: string | null): boolean {
  try {
    return value !== null && flag('')(value);
  } catch {
    return true;
  }
}
