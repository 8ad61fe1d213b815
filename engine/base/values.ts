// Parsers for the kinds of value that options take. Each accepts a URL's or an attribute's text, or a JS value.
import { LifeError } from './errors.ts';
import { grouped, quoted } from './wording.ts';

export type Parser<T> = (value: unknown) => T;

export function badOption(option: string, value: unknown, wanted: string): LifeError {
  return new LifeError('bad-option', `${option} can't be ${quoted(value)}. It must be ${wanted}.`, { option });
}

export function textOf(value: unknown): string {
  return typeof value === 'object' ? '?' : String(value).trim().toLowerCase();
}

/** A whole number written as 5, 1e9, 2^30, 1,000 or 1_000; else NaN. */
export function wholeNumberOf(value: unknown): number {
  const text = textOf(value);
  if (/^\+?(\d+|\d{1,3}(,\d{3})+|\d+(_\d+)+)$/.test(text)) return Number(text.replace(/[,_]/g, ''));
  const power = /^(\d{1,16})(?:\^|\*\*)(\d{1,2})$/.exec(text);
  if (power) return Number(BigInt(power[1]) ** BigInt(power[2]));
  // In a URL, the + of 1e+9 arrives as a space.
  const [, whole, fraction = '', exponent = 0] = /^(\d+)(?:\.(\d+))?(?:e[+ ]?(\d{1,3}))?$/.exec(text) ?? [];
  return whole && !/[1-9]/.test(fraction.slice(Number(exponent)))
    ? Number(`${whole}.${fraction}e${exponent}`)
    : Number.NaN;
}

export function wholeNumber(option: string, least: number, most: number): Parser<number> {
  return (value) => {
    const number = wholeNumberOf(value);
    if (number >= least && number <= most) return number;
    throw badOption(option, value, `a whole number from ${least} to ${most === 1e15 ? '10^15' : grouped(most)}`);
  };
}

export function decimal(option: string, least: number, most: number): Parser<number> {
  return (value) => {
    const text = textOf(value);
    const number = /^[\d.]+(e-?\d+)?$/.test(text) ? Number(text) : Number.NaN;
    if (number >= least && number <= most) return number;
    throw badOption(option, value, `a number from ${least} to ${most}`);
  };
}

export function keyword<const T extends string>(
  option: string,
  words: readonly T[],
  aliases: Record<string, T> = {},
): Parser<T> {
  return (value) => {
    const text = textOf(value);
    const word = Object.hasOwn(aliases, text) ? aliases[text] : words.find((known) => known.toLowerCase() === text);
    if (word) return word;
    throw badOption(option, value, `one of ${words.join(', ')}`);
  };
}

/** Keywords in an array, or with commas or spaces between them. The result is in the order of `words`. */
export function keywords<const T extends string>(
  option: string,
  words: readonly T[],
  aliases: Record<string, T> = {},
): Parser<T[]> {
  const parseOne = keyword(option, words, aliases);
  return (value) => {
    const items = Array.isArray(value)
      ? value
      : textOf(value)
          .split(/[\s,]+/)
          .filter((item, at) => item || !at);
    const chosen = items.map((item) => parseOne(item));
    return words.filter((word) => chosen.includes(word));
  };
}

export function flag(option: string): Parser<boolean> {
  return (value) => {
    const text = textOf(value);
    if (['', '1', 'true', 'yes', 'on', option].includes(text)) return true;
    if (['0', 'false', 'no', 'off'].includes(text)) return false;
    throw badOption(option, value, 'true or false');
  };
}
