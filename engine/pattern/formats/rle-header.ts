// `x = 3, y = 3, rule = B3/S23`, and where the body starts when the line break after it is lost.
import type { Budget } from '../../budget.ts';
import { LifeError } from '../../errors.ts';
import { parseRule } from '../rule-parser.ts';
import { lineEnd, syntaxError } from '../syntax.ts';
import { readRuns } from './runs.ts';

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

function splitRuleFromBody(text: string, start: number, size: Omit<RleHeader, 'bodyStart'>, budget: Budget): RleHeader {
  const stretch = text.slice(start, start + LONGEST_RULE).split(/[$!\n]/)[0];
  const readings = Array.from({ length: stretch.length }, (_, index) => ({
    ...size,
    rule: stretch.slice(0, index + 1),
    bodyStart: start + index + 1,
  })).filter(({ rule }) => /[\w/]$/.test(rule) && holds(() => parseRule(rule.replace(/,$/, ''))));
  const firstWord = stretch.split(/,?[ \t]/)[0];
  const endsAtSpace = ({ rule }: RleHeader): boolean => /^,?[ \t]/.test(stretch.slice(rule?.length));
  const spaced =
    readings.filter(endsAtSpace).at(-1) ??
    (readings.length && firstWord === stretch
      ? undefined
      : { ...size, rule: firstWord, bodyStart: start + firstWord.length });
  if (spaced) return { ...spaced, bodyStart: spaced.bodyStart + (text[spaced.bodyStart] === ',' ? 1 : 0) };
  // B3 alone is a rule, but not when /S23 follows it.
  return onlyReading(
    text,
    start,
    readings.filter(({ bodyStart }) => !/[/:,s]/i.test(text[bodyStart])),
    budget,
  );
}

export function readRleHeader(text: string, start: number, budget: Budget): RleHeader {
  const match = matchAt(SIZE, text, start);
  if (!match) throw syntaxError(text, start, 'an RLE header looks like x = 3, y = 3, rule = B3/S23.');
  const size = { width: Number(match[1]), height: Number(match[2]) };
  const sizeEnd = start + match[0].length;
  const keysEnd = sizeEnd + (matchAt(OTHER_KEYS, text, sizeEnd)?.[0].length ?? 0);
  const ruleKey = matchAt(RULE_KEY, text, keysEnd);
  if (ruleKey) {
    const ruleStart = keysEnd + ruleKey[0].length;
    const bodyStart = lineEnd(text, ruleStart);
    const rest = text.slice(ruleStart, bodyStart);
    if (/^[^#]*[$!]|[ \t]\d*[bo][\dbo/]*[ \t]*$/.test(rest.slice(0, 2000)) || rest.length > 2000)
      return splitRuleFromBody(text, ruleStart, size, budget);
    return { ...size, rule: rest.replace(/[ \t]#.*|, ?[a-z]+ ?=.*|[,;][ \t]*$/i, ''), bodyStart };
  }
  if (!/[a-z.$]/i.test(text[keysEnd] ?? ''))
    return { ...size, bodyStart: keysEnd + (/[,;]/.test(text[keysEnd]) ? 1 : 0) };
  const digits = match[2].slice(0, 16);
  const readings = [...digits].map((_, index) => ({
    width: size.width,
    height: Number(digits.slice(0, index + 1)),
    bodyStart: sizeEnd - match[2].length + index + 1,
  }));
  return onlyReading(text, sizeEnd, readings, budget);
}
