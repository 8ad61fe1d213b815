import type { Budget } from '../base/budget.ts';
import { LifeError } from '../base/errors.ts';
import * as PRICES from '../base/prices/formats.ts';

export interface Line {
  readonly text: string;
  /** Where it starts in the whole text. */
  readonly start: number;
}

export function lineEnd(text: string, from: number): number {
  const end = text.indexOf('\n', from);
  return end < 0 ? text.length : end;
}

/** One at a time, since a file may be millions of empty lines. */
export function* linesOf(text: string, budget: Budget, from = 0): Generator<Line> {
  for (let start = from, end = 0; start < text.length; start = end + 1) {
    end = lineEnd(text, start);
    budget.spend(PRICES.line);
    yield { text: text.slice(start, end), start };
  }
}

/** A fault at `offset` of a seed's text, located by line and column. */
export function syntaxError(text: string, offset: number, problem: string): LifeError {
  let [line, lineStart] = [1, 0];
  for (let end = lineEnd(text, 0); end < offset && end < text.length; end = lineEnd(text, lineStart)) {
    line++;
    lineStart = end + 1;
  }
  const column = offset - lineStart + 1;
  return new LifeError('bad-pattern', `Line ${line}, column ${column}: ${problem}`, { line, column });
}

export function characterAt(text: string, offset: number): string {
  return String.fromCodePoint(text.codePointAt(offset) ?? 32);
}

/** Whether `offset` is on a line that starts with `#` or `!`. */
export function isInComment(text: string, offset: number): boolean {
  return /^[ \t]*[#!]/.test(text.slice(text.lastIndexOf('\n', offset) + 1, offset + 1));
}
