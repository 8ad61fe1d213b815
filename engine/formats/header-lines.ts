// The `#` lines that several formats share.
import { parseFileRule, type RuleSpec } from '../rules/rule-parser.ts';
import type { ReadContext } from './pattern.ts';
import { lineEnd, syntaxError } from './syntax.ts';

/** The rule on a `#R` line, as Life 1.05, Life 1.06 and macrocell files give it. */
export function readRuleLine(text: string, { options }: ReadContext): RuleSpec | undefined {
  return parseFileRule(/^[ \t]*#R[ \t](.*)/im.exec(text)?.[1], options.rule !== undefined);
}

/** Where a file's second line starts. If there is none and the first is not just a header, its breaks were lost. */
export function afterHeader(text: string, start: number, bareHeader: RegExp): number {
  const end = lineEnd(text, start);
  if (!text.slice(end).trim() && !bareHeader.test(text.slice(start, end).trim()))
    throw syntaxError(
      text,
      start,
      "the file's line breaks are lost. Write them as %0A in a URL, or use curl --data-binary.",
    );
  return end + 1;
}
