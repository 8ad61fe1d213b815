import type { Budget } from '../base/budget.ts';
import type { Size } from '../base/geometry.ts';
import { readCredits } from './credits.ts';
import { ruleOfFile } from './file-rule.ts';
import { sizeOn } from './grid/size.ts';
import type { Pattern, ReadContext } from './pattern.ts';
import { readRleBody } from './rle-body.ts';
import { readRleHeader } from './rle-header.ts';
import { placeOfRle } from './rle-place.ts';
import { lineEnd, linesOf, syntaxError } from './syntax.ts';

interface Heading {
  readonly size?: Size;
  readonly rule?: string | undefined;
  readonly bodyStart: number;
}

/** How old files name their rule. */
const RULE_COMMENT = /^[ \t]*#r[ \t]+([bsBS]?\d*\/\S+)/m;

function readBelow({ size, rule, bodyStart }: Heading, text: string, context: ReadContext): Pattern {
  const above = text.slice(0, bodyStart);
  const universe = ruleOfFile(rule ?? RULE_COMMENT.exec(above)?.[1], context);
  const { corner, frame, origin } = placeOfRle(above, size);
  const { cells, marks } = readRleBody({ text, start: bodyStart, corner, size }, universe, context);
  return { cells, marks, frame, origin, universe, credits: readCredits(text, context.budget) };
}

export function readRle(text: string, context: ReadContext, start: number): Pattern {
  return readBelow(readRleHeader(text, start, context), text, context);
}

function firstRunAt(text: string, budget: Budget): number {
  for (const line of linesOf(text, budget)) if (/^[ \t]*[^#\s]/.test(line.text)) return line.start;
  return text.length;
}

function lacksRowEnds(body: string): boolean {
  return body.includes('\n') && !/[$/!]/.test(body);
}

/** RLE with no header needs a digit, `/`, `$` or `!`, or else it is only a word. */
export function isBareRle(text: string, budget: Budget): boolean {
  const body = text.slice(firstRunAt(text, budget)).trim();
  if (body === '!' || /^[\dbo.Axy\s]*\$/i.test(body)) return true;
  // A size above a grid of `o`.
  if (lacksRowEnds(body) && sizeOn({ text: body.slice(0, lineEnd(body, 0)), start: 0 })) return false;
  const runs = /^[\dbo/\s]*/i.exec(body)?.[0] ?? '';
  const hasCells = /[bo]/i.test(runs);
  if (runs === body) return hasCells && /[\d/]/.test(runs);
  return hasCells && (body[runs.length] === '!' || (/b/i.test(runs) && /[\d/]/.test(runs)) || /^\S*\$/.test(body));
}

/** Whether `text` is runs of states and nothing else. Only a rule of many states gives them a meaning. */
export function isBareStateRle(text: string, budget: Budget): boolean {
  const [body] = text.slice(firstRunAt(text, budget)).split('!', 1);
  const hasRowEnds = /[$/]/.test(body) || !body.trim().includes('\n');
  return hasRowEnds && /[A-X]/.test(body) && !/[^\d\s.bo$/p-yA-X]|[p-y](?![A-X\n])/.test(body);
}

export function readBareRle(text: string, context: ReadContext): Pattern {
  const bodyStart = firstRunAt(text, context.budget);
  if (lacksRowEnds(text.slice(bodyStart).trim()))
    throw syntaxError(
      text,
      text.indexOf('\n', bodyStart),
      "RLE rows end with $ or /, not a line break. If this is a grid, don't mix digits with letters.",
    );
  return readBelow({ bodyStart }, text, context);
}
