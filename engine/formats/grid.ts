// A pattern drawn in characters: `.cells` files, `.O./..O/OOO`, spaced marks, CSV and TSV.
import type { Budget } from '../base/budget.ts';
import { LifeError } from '../base/errors.ts';
import { quoted } from '../base/wording.ts';
import { readCredits } from './credits.ts';
import { drawnLines, splitIntoRows, strayIn } from './grid-lines.ts';
import { DEAD_MARKS, MARK_HELP, MARKS, patternOfRows, plainMark } from './marks.ts';
import type { Pattern, ReadContext } from './pattern.ts';
import { readPlaintextCredits } from './plaintext.ts';
import { characterAt, type Line, syntaxError } from './syntax.ts';

const DEAD_MARK = new RegExp(`[${DEAD_MARKS}]|false`, 'i');
const ONLY_MARKS = new RegExp(`^[${MARKS}]*$`);

function someMatch(lines: readonly Line[], pattern: RegExp): boolean {
  return lines.some(({ text }) => pattern.test(text));
}

function mixesDigitsWithLetters(lines: readonly Line[]): boolean {
  return someMatch(lines, /[01]/) && someMatch(lines, /[ox]/i);
}

export function isGrid(text: string, budget: Budget): boolean {
  const lines = budget.temporarily(() => drawnLines(text, budget));
  return lines.length > 0 && lines.every((line) => strayIn(line.text) < 0) && !mixesDigitsWithLetters(lines);
}

function checkCharacters(lines: readonly Line[], text: string): void {
  for (const line of lines) {
    const at = line.start + strayIn(line.text);
    if (at >= line.start) throw syntaxError(text, at, `${quoted(characterAt(text, at))} is not a cell. ${MARK_HELP}`);
  }
  const digits = mixesDigitsWithLetters(lines) && lines.find((line) => /[01]/.test(line.text));
  if (digits)
    throw syntaxError(
      text,
      digits.start + digits.text.search(/[01]/),
      `a grid can't mix digits with letters. ${MARK_HELP}`,
    );
}

/** Without dead marks, uneven spaces might be dead cells or only indentation. */
function checkSpacesMeanNothing(rows: readonly Line[], text: string): void {
  const drawn = rows.filter((row) => row.text.trim());
  if (someMatch(drawn, DEAD_MARK) || (someMatch(drawn, /x/i) && someMatch(drawn, /o/i))) return;
  const indentOf = (row: Line): number =>
    text[row.start - 1] && text[row.start - 1] !== '\n' ? -1 : row.text.search(/\S/);
  const hasGaps = someMatch(drawn, /\S \S/);
  const isUneven = (row: Line): boolean =>
    (indentOf(row) >= 0 && indentOf(row) !== indentOf(drawn[0])) ||
    /\S {2,}\S/.test(row.text) ||
    (hasGaps && /\S\S/.test(row.text));
  const uneven = drawn.find(isUneven);
  if (uneven)
    throw syntaxError(
      text,
      uneven.start,
      `a space is not a dead cell, and these rows are spaced unevenly. ${MARK_HELP}`,
    );
}

/** Splits a row into cells: at the sheet's delimiter, where an empty field is a dead cell, or else at spaces. */
function splitterFor(rows: readonly Line[]): ((row: string) => string[]) | undefined {
  const hasDeadMarks = someMatch(rows, DEAD_MARK);
  // Where dead cells are written out, what trails a row or indents all of them is not cells.
  const between = (delimiter: string): boolean =>
    rows.some(({ text }) => (hasDeadMarks || delimiter === '\t' ? text.trim().slice(0, -1) : text).includes(delimiter));
  const delimiter =
    ['\t', ';', '|', ','].find(between) ?? (!hasDeadMarks && someMatch(rows, /\S\t/) ? '\t' : undefined);
  if (!delimiter) return undefined;
  if (!hasDeadMarks) return (row) => row.split(delimiter);
  const indent = rows.reduce((least, { text }) => (text.trim() ? Math.min(least, text.search(/\S/)) : least), Infinity);
  return (row) =>
    row
      .slice(indent)
      .trimEnd()
      .replace(/[,;|]$/, '')
      .split(delimiter);
}

function marksOfRow(row: Line, split: ((row: string) => string[]) | undefined, text: string, budget: Budget): string {
  const trimmed = row.text.trim();
  if (!split && ONLY_MARKS.test(trimmed)) return trimmed;
  budget.spend(row.text.length * 100);
  budget.temporarily(() => budget.hold(row.text.length * 16));
  const fields = split
    ? split(row.text)
    : trimmed
        .replace(/[,;|]$/, '')
        .trimEnd()
        .split(/\s+/);
  const marks = fields.map((field) => plainMark(field.trim()));
  const wrong = marks.findIndex((mark) => (marks.length > 1 && mark.length > 1) || !ONLY_MARKS.test(mark));
  if (wrong < 0) return marks.map((mark) => mark || ' ').join('');
  const field = fields[wrong].trim();
  throw syntaxError(
    text,
    row.start + row.text.indexOf(field),
    `${quoted(field)} is not one cell. Separate every cell of a row, or none. ${MARK_HELP}`,
  );
}

export function readGrid(text: string, { budget }: ReadContext): Pattern {
  const lines = drawnLines(text, budget);
  if (!lines.length)
    throw new LifeError(
      'bad-pattern',
      'The seed is all comment and no cells. If its line breaks were lost, write them as %0A in a URL, or use curl --data-binary.',
    );
  checkCharacters(lines, text);
  const rows = splitIntoRows(lines, budget);
  const split = splitterFor(rows);
  if (!split) checkSpacesMeanNothing(rows, text);
  const marks = rows.map((row) => marksOfRow(row, split, text, budget));
  if (!marks.some(Boolean)) throw new LifeError('bad-pattern', `The seed has no cells. ${MARK_HELP}`);
  const credits = text.includes('!')
    ? readPlaintextCredits(text, budget)
    : readCredits(text.slice(0, lines[0].start), budget);
  return { ...patternOfRows(marks, false, budget), credits };
}
