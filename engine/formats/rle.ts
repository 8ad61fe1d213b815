import type { Budget } from '../base/budget.ts';
import { parseFileRule } from '../rules/rule-parser.ts';
import { readCredits } from './credits.ts';
import type { Pattern, ReadContext } from './pattern.ts';
import { type RleHeader, readRleHeader } from './rle-header.ts';
import { placeOfRle } from './rle-place.ts';
import { readRuns } from './runs.ts';
import { linesOf, syntaxError } from './syntax.ts';

function readBody(
  text: string,
  header: Partial<RleHeader>,
  bodyStart: number,
  { budget, options }: ReadContext,
): Pattern {
  const above = text.slice(0, bodyStart);
  const ruleText = header.rule ?? /^[ \t]*#r[ \t]+([bsBS]?\d*\/\S+)/m.exec(above)?.[1];
  const universe = parseFileRule(ruleText, options.rule !== undefined);
  const { width, height = 0 } = header;
  const { corner, ...place } = placeOfRle(above, width === undefined ? undefined : { width, height });
  const cells = readRuns(text, bodyStart, budget, corner, universe?.hasMarkedStates);
  return { cells, ...place, universe, credits: readCredits(text, budget) };
}

export function readRle(text: string, context: ReadContext, start: number): Pattern {
  const header = readRleHeader(text, start, context.budget);
  return readBody(text, header, header.bodyStart, context);
}

function firstRunAt(text: string, budget: Budget): number {
  for (const line of linesOf(text, budget)) if (/^[ \t]*[^#\s]/.test(line.text)) return line.start;
  return text.length;
}

/** RLE with no header needs a digit, `/`, `$` or `!`, or else it is only a word. */
export function isBareRle(text: string, budget: Budget): boolean {
  const body = text.slice(firstRunAt(text, budget)).trim();
  if (body === '!' || /^[\dbo.Axy\s]*\$/i.test(body)) return true;
  const runs = /^[\dbo/\s]*/i.exec(body)?.[0] ?? '';
  const hasCells = /[bo]/i.test(runs);
  if (runs === body) return hasCells && /[\d/]/.test(runs);
  return hasCells && (body[runs.length] === '!' || (/b/i.test(runs) && /[\d/]/.test(runs)) || /^\S*\$/.test(body));
}

export function readBareRle(text: string, context: ReadContext): Pattern {
  const start = firstRunAt(text, context.budget);
  const body = text.slice(start).trim();
  if (body.includes('\n') && !/[$/!]/.test(body))
    throw syntaxError(
      text,
      text.indexOf('\n', start),
      "RLE rows end with $ or /, not a line break. If this is a grid, don't mix digits with letters.",
    );
  return readBody(text, {}, start, context);
}
