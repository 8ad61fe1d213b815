import { channelsOf } from '../../drawing/color.ts';
import type { LookOptions } from '../../drawing/look.ts';
import { stateFills } from '../../drawing/state-colors.ts';
import { styleOf } from '../../drawing/themes.ts';
import type { Rule } from '../../rules/rule.ts';

/** For each state, the code of an ANSI colour, less its first digit. Undefined for the terminal's own. */
export type Inks = readonly (string | undefined)[];

/** `depth` is the terminal's bits for a colour. */
function inkOf(color: string, depth: number): string | undefined {
  const { red, green, blue } = channelsOf(color);
  if (depth >= 24) return `8;2;${red};${green};${blue}`;
  // The 256 colours have a 6 x 6 x 6 cube from number 16 on, and the first 8 have a bit for each channel.
  const level = (channel: number, most: number): number => Math.round((channel / 255) * most);
  if (depth >= 8) return `8;5;${16 + 36 * level(red, 5) + 6 * level(green, 5) + level(blue, 5)}`;
  return depth >= 4 ? String(level(red, 1) + 2 * level(green, 1) + 4 * level(blue, 1)) : undefined;
}

/** Unless a colour or theme is asked for, live cells are the terminal's text colour, which suits its ground. */
export function inksOf(rule: Rule, { theme, color }: LookOptions, depth: number): Inks {
  const { colors } = styleOf({ theme: theme ?? 'dark', color });
  return stateFills(rule).map(({ paint }, state) => {
    const own = paint(colors);
    return !state || (own === colors.cell && !theme && !color) ? undefined : inkOf(own, depth);
  });
}
