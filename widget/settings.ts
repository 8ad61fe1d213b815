// The element's attributes, through the same parsers as a URL's options.

import { flag } from '../engine/base/values.ts';
import type { LOOK_ATTRIBUTES } from '../engine/options/attributes.ts';
import { LOOK_OPTIONS } from '../engine/options/look-options.ts';
import { RUN_OPTIONS } from '../engine/options/run-options.ts';
import { SEED_OPTIONS } from '../engine/options/seed-options.ts';
import { type OptionSpecs, type Parsed, parseWith } from '../engine/options/spec.ts';
import type { Options } from '../engine/options/table.ts';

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

function parseAll<Specs extends OptionSpecs>(element: object, specs: Specs): Parsed<Specs> {
  const values = Object.keys(specs).map((name): [string, unknown] => [name, Reflect.get(element, name)]);
  return parseWith(specs, Object.fromEntries(values.filter(([, value]) => value !== '')));
}

export function parseUniverse(element: object): Omit<Options, 'rule'> {
  return parseAll(element, SEED_OPTIONS);
}

export function parseLooks(element: object): Looks {
  const { cols, rows } = SEED_OPTIONS;
  const { view, fps, step } = RUN_OPTIONS;
  const { width: _width, height: _height, ...looks } = LOOK_OPTIONS;
  return parseAll(element, { cols, rows, view, fps, step, ...looks });
}

/** As in HTML, a flag is on by being there; but `controls="false"` is off, as in a URL. */
export function isFlagOn(value: string | null): boolean {
  try {
    return value !== null && flag()(value, '');
  } catch {
    return true;
  }
}
