import { MAX_COORDINATE } from '../base/limits.ts';
import { badOption, keyword, keywords, textOf, wholeNumber } from '../base/values.ts';

export const THEME_NAMES = ['light', 'dark', 'github', 'github-dark', 'paper', 'neon', 'auto'] as const;
export const SHAPES = ['square', 'rounded', 'dot'] as const;
export const OVERLAYS = ['grid', 'neighbors', 'changes', 'trails', 'caption', 'none'] as const;

export type ThemeName = (typeof THEME_NAMES)[number];
export type CellShape = (typeof SHAPES)[number];
export type Overlay = (typeof OVERLAYS)[number];

export const parseTheme = keyword('theme', THEME_NAMES);
export const parseShape = keyword('shape', SHAPES);
export const parseShow = keywords('show', OVERLAYS, { neighbours: 'neighbors' });
export const parseCell = wholeNumber('cell', 1, MAX_COORDINATE);

/**
 * A colour as `#rrggbb` or `#rrggbbaa`, built from its digits and never from the text given.
 * `digitsOfName` knows the CSS names: a table on a server, the browser itself in the widget.
 */
export function parseColorWith(
  option: string,
  value: unknown,
  digitsOfName: (name: string) => string | undefined,
): string {
  const text = textOf(value);
  const hex = /^#?([\da-f]{3,4}|[\da-f]{6}|[\da-f]{8})$/.exec(text)?.[1];
  const digits = text === 'transparent' ? '0000' : (hex ?? (/^[a-z]+$/.test(text) ? digitsOfName(text) : undefined));
  if (digits) return `#${(digits.length < 6 ? digits.replace(/./g, '$&$&') : digits).replace(/(?<=.{6})ff/, '')}`;
  throw badOption(option, value, 'a CSS colour name, hex like 1f6feb, or transparent');
}
