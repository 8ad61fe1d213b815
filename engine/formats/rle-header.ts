// `x = 3, y = 3, rule = B3/S23`, and where the body starts when the line break after it is lost.
import { LifeError } from '../base/errors.ts';
import { ORIGIN, type Size } from '../base/geometry.ts';
import * as PRICES from '../base/prices/formats.ts';
import { isRuleText, ruleOfFile } from './file-rule.ts';
import type { ReadContext } from './pattern.ts';
import { readRleBody } from './rle-body.ts';
import { lineEnd, syntaxError } from './syntax.ts';

export interface RleHeader {
  readonly size: Size;
  readonly rule?: string;
  readonly bodyStart: number;
}

const SIZE = /[ \t]*x[ \t]*=[ \t]*(\d+)[ \t,;]*y[ \t]*=[ \t]*(\d+)/iy;
const OTHER_KEYS = /(?:[ \t,;]+(?!rule)[a-z]{1,8}[ \t]*=[ \t]*[-\w.]+){0,8}/iy;
const RULE_KEY = /[\s,;]*rules?[ \t]*[=:][ \t]*/iy;
/** Only the rule's key if a rule follows it. */
const SHORT_RULE_KEY = /([ \t,;]+r[ \t]*=[ \t]*)(\S{1,400}?)[,;]?(?!\S)/iy;
/** Long enough for a MAP rule and a board. */
const LONGEST_RULE = 120;
const LONGEST_RULE_LINE = 2000;
const MOST_HEIGHT_DIGITS = 16;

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

/** The rule as the file alone gives it, with no option to excuse a bad one. */
function ownRule(rule: string | undefined, context: ReadContext): ReturnType<typeof ruleOfFile> {
  context.budget.spend(PRICES.ruleTrial);
  return ruleOfFile(rule, { ...context, options: {} });
}

/** With no space before the body, `S232bo` may be S23 and 2bo, or S2 and 32bo. Only the stated size can tell. */
function onlyReading(text: string, at: number, readings: readonly RleHeader[], context: ReadContext): RleHeader {
  const { budget } = context;
  const fitsExactly = ({ size, rule, bodyStart }: RleHeader): boolean => {
    budget.spend(text.length * PRICES.rleTrialCharacter);
    const { cells } = readRleBody({ text, start: bodyStart, corner: ORIGIN }, ownRule(rule, context), context);
    const box = cells.bounds(budget);
    return box !== null && box.x + box.width === size.width && box.y + box.height === size.height;
  };
  const fits = (reading: RleHeader): boolean => holds(() => budget.temporarily(() => fitsExactly(reading)));
  const fitting = readings.length === 1 ? readings : readings.filter(fits);
  if (fitting.length === 1) return fitting[0];
  throw syntaxError(
    text,
    at,
    'the header runs into the pattern. Put a line break or a space between them: in a URL, %0A.',
  );
}

/** For a rule that starts at `start`, with the body on the same line. */
function splitRuleFromBody(text: string, start: number, size: Size, context: ReadContext): RleHeader {
  const stretch = text.slice(start, start + LONGEST_RULE).split(/[$!\n]/)[0];
  const readingOf = (length: number): RleHeader => {
    const comma = stretch[length] === ',' ? 1 : 0;
    return { size, rule: stretch.slice(0, length), bodyStart: start + length + comma };
  };
  const isRule = (length: number): boolean =>
    stretch.slice(0, length).trim() !== '' && holds(() => ownRule(stretch.slice(0, length), context));
  const lengths = Array.from(stretch, (_, index) => index + 1);
  // A rule's name may have spaces in it, so the longest that ends at one is taken.
  const spaced = lengths.findLast((length) => /^\S,?[ \t]/.test(stretch.slice(length - 1)) && isRule(length));
  if (spaced) return readingOf(spaced);
  const ruleLengths = /[ \t]/.test(stretch) ? [] : lengths.filter(isRule);
  // No rule that runs: the first word is left for the rule's parser to refuse.
  if (!ruleLengths.length) return readingOf(stretch.split(/,?[ \t]/)[0].length);
  // B3 alone is a rule, but not when /S23 follows it.
  const whole = ruleLengths.filter((length) => !/^[/:,s]/i.test(stretch.slice(length)));
  return onlyReading(text, start, whole.map(readingOf), context);
}

function readRuleOn(text: string, start: number, size: Size, context: ReadContext): RleHeader {
  const bodyStart = lineEnd(text, start);
  const rest = text.slice(start, bodyStart);
  const hasBody = rest.length > LONGEST_RULE_LINE || /^[^#]*[$!]|[ \t]\d*[bo][\dbo/]*[ \t]*$/.test(rest);
  if (hasBody) return splitRuleFromBody(text, start, size, context);
  // A comment or another key may follow the rule.
  return { size, rule: rest.replace(/[ \t]#.*|, ?[a-z]+ ?=.*|[,;][ \t]*$/i, ''), bodyStart };
}

export function readRleHeader(text: string, start: number, context: ReadContext): RleHeader {
  const match = matchAt(SIZE, text, start);
  if (!match) throw syntaxError(text, start, 'an RLE header looks like x = 3, y = 3, rule = B3/S23.');
  const [whole, width, height] = match;
  const size = { width: Number(width), height: Number(height) };
  const sizeEnd = start + whole.length;
  const keysEnd = sizeEnd + (matchAt(OTHER_KEYS, text, sizeEnd)?.[0].length ?? 0);
  const ruleKey = matchAt(RULE_KEY, text, keysEnd);
  if (ruleKey) return readRuleOn(text, keysEnd + ruleKey[0].length, size, context);
  const shortKey = matchAt(SHORT_RULE_KEY, text, sizeEnd);
  if (shortKey && isRuleText(shortKey[2], context))
    return readRuleOn(text, sizeEnd + shortKey[1].length, size, context);
  const next = text[keysEnd] ?? '';
  if (!/[a-z.$]/i.test(next)) return { size, bodyStart: keysEnd + (/[,;]/.test(next) ? 1 : 0) };
  // The body follows at once, so the height's last digits may be its first count.
  const readings = [...height.slice(0, MOST_HEIGHT_DIGITS)].map((_, index) => ({
    size: { width: size.width, height: Number(height.slice(0, index + 1)) },
    bodyStart: sizeEnd - height.length + index + 1,
  }));
  return onlyReading(text, sizeEnd, readings, context);
}
