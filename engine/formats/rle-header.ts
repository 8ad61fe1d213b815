// `x = 3, y = 3, rule = B3/S23`, and where the body starts when the line break after it is lost.
import type { Budget } from '../base/budget.ts';
import { LifeError } from '../base/errors.ts';
import { parseRule } from '../rules/rule-parser.ts';
import { readRuns } from './runs.ts';
import { lineEnd, syntaxError } from './syntax.ts';

export interface RleHeader {
  readonly width: number;
  readonly height: number;
  readonly rule?: string;
  readonly bodyStart: number;
}

const SIZE = /[ \t]*x[ \t]*=[ \t]*(\d+)[ \t,;]*y[ \t]*=[ \t]*(\d+)/iy;
const OTHER_KEYS = /(?:[ \t,;]+(?!rule)[a-z]{1,8}[ \t]*=[ \t]*[-\w.]+){0,8}/iy;
const RULE_KEY = /[\s,;]*rules?[ \t]*[=:][ \t]*/iy;
const LONGEST_RULE = 60;
const LONGEST_RULE_LINE = 2000;

function matchAt(pattern: RegExp, text: string, at: number): RegExpExecArray | null {
  pattern.lastIndex = at;
  return pattern.exec(text);
}

function holds(check: () => unknown): boolean {
  try {
    return Boolean(check());
  } catch (error) {
    if (error instanceof LifeError && error.code !== 'over-budget') return false;
    throw error;
  }
}

/** With no space before the body, `S232bo` may be S23 and 2bo, or S2 and 32bo. Only the stated size can tell. */
function onlyReading(text: string, at: number, readings: readonly RleHeader[], budget: Budget): RleHeader {
  const fitsExactly = ({ width, height, rule = '', bodyStart }: RleHeader): boolean => {
    budget.spend(text.length * 15);
    const box = readRuns(text, bodyStart, budget, undefined, /history|super/i.test(rule)).bounds(budget);
    return box !== null && box.x + box.width === width && box.y + box.height === height;
  };
  const fitting =
    readings.length === 1
      ? readings
      : readings.filter((one) => holds(() => budget.temporarily(() => fitsExactly(one))));
  if (fitting.length === 1) return fitting[0];
  throw syntaxError(
    text,
    at,
    'the header runs into the pattern. Put a line break or a space between them: in a URL, %0A.',
  );
}

type Size = Pick<RleHeader, 'width' | 'height'>;

/** For a rule that starts at `start`, with the body on the same line. */
function splitRuleFromBody(text: string, start: number, size: Size, budget: Budget): RleHeader {
  const stretch = text.slice(start, start + LONGEST_RULE).split(/[$!\n]/)[0];
  const readingOf = (length: number): RleHeader => {
    const comma = stretch[length] === ',' ? 1 : 0;
    return { ...size, rule: stretch.slice(0, length), bodyStart: start + length + comma };
  };
  const ruleLengths = [...stretch]
    .map((_, index) => index + 1)
    .filter((length) => holds(() => parseRule(stretch.slice(0, length))));
  // A rule's name may have spaces in it, so the longest that ends at one is taken.
  const spaced = ruleLengths.findLast((length) => /^\S,?[ \t]/.test(stretch.slice(length - 1)));
  if (spaced) return readingOf(spaced);
  // No rule that runs: the first word is left for the rule's parser to refuse.
  if (!ruleLengths.length || /[ \t]/.test(stretch)) return readingOf(stretch.split(/,?[ \t]/)[0].length);
  // B3 alone is a rule, but not when /S23 follows it.
  return onlyReading(
    text,
    start,
    ruleLengths.filter((length) => !/^[/:,s]/i.test(stretch.slice(length))).map(readingOf),
    budget,
  );
}

function readRuleOn(text: string, start: number, size: Size, budget: Budget): RleHeader {
  const bodyStart = lineEnd(text, start);
  const rest = text.slice(start, bodyStart);
  const hasBody = rest.length > LONGEST_RULE_LINE || /^[^#]*[$!]|[ \t]\d*[bo][\dbo/]*[ \t]*$/.test(rest);
  if (hasBody) return splitRuleFromBody(text, start, size, budget);
  // A comment or another key may follow the rule.
  return { ...size, rule: rest.replace(/[ \t]#.*|, ?[a-z]+ ?=.*|[,;][ \t]*$/i, ''), bodyStart };
}

export function readRleHeader(text: string, start: number, budget: Budget): RleHeader {
  const match = matchAt(SIZE, text, start);
  if (!match) throw syntaxError(text, start, 'an RLE header looks like x = 3, y = 3, rule = B3/S23.');
  const [whole, width, height] = match;
  const size = { width: Number(width), height: Number(height) };
  const sizeEnd = start + whole.length;
  const keysEnd = sizeEnd + (matchAt(OTHER_KEYS, text, sizeEnd)?.[0].length ?? 0);
  const ruleKey = matchAt(RULE_KEY, text, keysEnd);
  if (ruleKey) return readRuleOn(text, keysEnd + ruleKey[0].length, size, budget);
  const next = text[keysEnd] ?? '';
  if (!/[a-z.$]/i.test(next)) return { ...size, bodyStart: keysEnd + (/[,;]/.test(next) ? 1 : 0) };
  // The body follows at once, so the height's last digits may be its first count.
  const readings = [...height.slice(0, 16)].map((_, index) => ({
    width: size.width,
    height: Number(height.slice(0, index + 1)),
    bodyStart: sizeEnd - height.length + index + 1,
  }));
  return onlyReading(text, sizeEnd, readings, budget);
}
