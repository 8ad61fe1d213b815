// The `#` lines that several formats share.
import type { Budget } from '../base/budget.ts';
import { parseFileRule, type RuleSpec } from '../rules/rule-parser.ts';
import type { Credits, ReadContext } from './pattern.ts';
import { lineEnd, syntaxError } from './syntax.ts';

/** The lines that start with `#`, found without looking at the others. */
function* hashLines(text: string): Generator<string> {
  for (let at = text.indexOf('#'); at >= 0; at = text.indexOf('#', lineEnd(text, at)))
    if (!text.slice(text.lastIndexOf('\n', at) + 1, at).trim()) yield text.slice(at, lineEnd(text, at));
}

/** Reads the `#N`, `#O` and `#C` lines of RLE, Life 1.05 and macrocell files. */
export function readCredits(text: string, budget: Budget): Credits {
  let name: string | undefined;
  let author: string | undefined;
  const comments: string[] = [];
  for (const line of hashLines(text)) {
    budget.hold(line.length + 100);
    budget.spend(400);
    const [, tag, rest] = /^#(?!CXRLE)([NOCD ])(.*)/is.exec(line) ?? [];
    if (!tag) continue;
    const kind = tag.toUpperCase();
    if (kind === 'N' && !name) name = rest.trim() || undefined;
    else if (kind === 'O' && !author) author = rest.trim() || undefined;
    else comments.push(rest.replace(/^ /, '').trimEnd());
  }
  return { name, author, comments };
}

/** The same lines, each ended by a line break. */
export function writeCredits({ name, author, comments = [] }: Credits): string {
  const lines = [name && `#N ${name}`, author && `#O ${author}`, ...comments.map((comment) => `#C ${comment}`)];
  return lines.map((line) => (line ? `${line.trimEnd()}\n` : '')).join('');
}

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
