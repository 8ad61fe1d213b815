import { badOption, type Parser, textOf } from '../../base/values.ts';
import type { Hold } from '../figure.ts';
import { decimalOf, fieldsOf } from './entries.ts';

/** For any one hold or leg. A GIF's frame can last no more than 655. */
export const MOST_SECONDS = 300;

export const parseHold: Parser<Hold, number | readonly [first: number, last: number] | string> = (value, option) => {
  const seconds = (Array.isArray(value) ? value.map(textOf) : fieldsOf(textOf(value))).map(decimalOf);
  const [first, last = first] = seconds;
  if (seconds.length <= 2 && [first, last].every((end) => end >= 0 && end <= MOST_SECONDS)) return { first, last };
  throw badOption(option, value, `up to ${MOST_SECONDS} seconds for both ends, like 2, or for each, like 2,0`);
};
