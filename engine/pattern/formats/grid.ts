// A pattern drawn in characters: `.cells` files, `.O./..O/OOO`, spaced marks, CSV and TSV.
import type { Budget } from '../../budget.ts';
import { LifeError } from '../../errors.ts';
import { quoted } from '../../wording.ts';
import type { Pattern, ReadContext } from '../pattern.ts';
import { characterAt, type Line, linesOf, syntaxError } from '../syntax.ts';
import { readCredits } from './header-lines.ts';
import { DEAD_MARKS, MARK_HELP, MARKS, patternOfRows, plainMark } from './marks.ts';
import { readPlaintextCredits } from './plaintext.ts';

const STRAY = new RegExp(`true|false|([^${MARKS}\\s/|;,"'])`, 'gi');
const DEAD_MARK = new RegExp(`[${DEAD_MARKS}]`);
const MOST_TITLE_LINES = 5;

function strayIn(line: string): number {
  for (const match of line.matchAll(STRAY)) if (match[1]) return match.index;
  return -1;
}

function isComment(line: string): boolean {
  const first = line.trimStart()[0];
  return first === '!' || (first === '#' && strayIn(line) >= 0);
}

/** The lines that hold cells, and the empty ones between them. */
function drawnLines(text: string, budget: Budget): Line[] {
  const lines: Line[] = [];
  for (const line of linesOf(text, budget)) {
    if (isComment(line.text) || (!lines.length && !/[^ ]/.test(line.text))) continue;
    budget.hold(150);
    budget.spend(1000 + line.text.length * 80);
    lines.push(line);
  }
  while (lines.length && !/[^ ]/.test(lines[lines.length - 1].text)) lines.pop();
  return lines;
}

function mixesDigitsWithLetters(lines: readonly Line[]): boolean {
  return lines.some(({ text }) => /[01]/.test(text)) && lines.some(({ text }) => /[ox]/i.test(text));
}

export function isGrid(text: string, budget: Budget): boolean {
  const lines = budget.temporarily(() => drawnLines(text, budget));
  return lines.length > 0 && lines.every((line) => strayIn(line.text) < 0) && !mixesDigitsWithLetters(lines);
}

/** Blanks the words above a pattern that has no header: its title, or a spreadsheet's column names. */
export function withoutTitle(text: string, budget: Budget): string {
  let [titles, end] = [0, 0];
  for (const line of linesOf(text, budget)) {
    const words = line.text.trim().replace(/true|false/gi, '0');
    if (!words || (titles && /^[,;]+$/.test(words))) continue;
    const letters = words.replace(/\P{L}|[box]/giu, '').length;
    const isTitle = letters >= 2 && !/^[#!|]|\$/.test(words) && letters * 3 >= words.replace(/[\s,;"]/g, '').length;
    if (!isTitle)
      return text.slice(0, line.start * Number(end > 0)).replace(/[^\n]+/g, '') + text.slice(end ? line.start : 0);
    if (++titles > MOST_TITLE_LINES) break;
    end = line.start + line.text.length;
  }
  return text;
}

function splitIntoRows(lines: readonly Line[], budget: Budget): Line[] {
  const isOneLine = lines.length === 1;
  let rowEnd = isOneLine ? /[/;|]/ : /\//;
  // Line breaks that became spaces or commas: `.O. ..O OOO`.
  const words = isOneLine && !rowEnd.test(lines[0].text) ? lines[0].text.trim().split(/[ ,]+/, 3) : [];
  if (words.length > 1 && words.some((word) => plainMark(word).length > 1)) rowEnd = /(?<=[^ ,])[ ,]/;
  return lines.flatMap((line) => {
    const rows: Line[] = [];
    for (let from = 0; ; ) {
      const length = line.text.slice(from).search(rowEnd);
      const text = line.text.slice(from, length < 0 ? undefined : from + length);
      budget.hold(150);
      budget.spend(1000);
      if (length >= 0 || !from || text.trim()) rows.push({ text, start: line.start + from });
      if (length < 0) return rows;
      from += length + 1;
    }
  });
}

/** The character between a row's cells, if it is not a space. A tab that only indents is none. */
function delimiterOf(rows: readonly Line[]): string | undefined {
  const hasDeadMarks = rows.some(({ text }) => DEAD_MARK.test(text));
  const separates = (delimiter: string): boolean =>
    rows.some(({ text }) => (delimiter === '\t' || hasDeadMarks ? text.trim().slice(0, -1) : text).includes(delimiter));
  return ['\t', ';', '|', ','].find(separates);
}

function marksOfRow(row: Line, delimiter: string | undefined, isRagged: boolean, text: string): string {
  const trimmed = row.text.trim().replace(/[,;|]$/, '');
  const fields = delimiter
    ? (isRagged && delimiter === '\t' ? trimmed : row.text).split(delimiter)
    : trimmed.split(/\s+/);
  if (delimiter && isRagged && !fields[fields.length - 1].trim()) fields.pop();
  const marks = fields.length > 1 || /["'e]/i.test(trimmed) ? fields.map((field) => plainMark(field.trim())) : fields;
  const crowded = marks.findIndex(
    (mark) =>
      (marks.length > 1 && mark.length > 1) || /[^ ]*[,;|"'a-np-wyz]/i.test(mark.slice(0, 1)) || /[,;|"'e]/i.test(mark),
  );
  if (crowded >= 0) {
    const at = row.start + row.text.indexOf(fields[crowded].trim());
    throw syntaxError(
      text,
      at,
      `${quoted(fields[crowded].trim())} is not one cell. Separate every cell of a row, or none. ${MARK_HELP}`,
    );
  }
  return trimmed ? marks.map((mark) => mark || ' ').join('') : '';
}

/** Without dead marks, uneven spaces might be dead cells or only indentation. */
function checkSpacesMeanNothing(lines: readonly Line[], text: string): void {
  const drawn = lines.filter((line) => line.text.trim());
  const some = (pattern: RegExp): boolean => drawn.some((line) => pattern.test(line.text));
  if (some(DEAD_MARK) || some(/[,;|]|\S\t|false/i) || (some(/x/i) && some(/o/i))) return;
  const indent = (line: Line): number => line.text.search(/\S/);
  const hasGaps = some(/\S \S/);
  const uneven = drawn.find(
    (line) =>
      indent(line) !== indent(drawn[0]) ||
      /\S {2,}\S/.test(line.text) ||
      (hasGaps && drawn.length > 1 && /\S\S/.test(line.text)),
  );
  if (uneven)
    throw syntaxError(
      text,
      uneven.start,
      `a space is not a dead cell, and these rows are spaced unevenly. ${MARK_HELP}`,
    );
}

export function readGrid(text: string, { budget }: ReadContext): Pattern {
  const lines = drawnLines(text, budget);
  if (!lines.length)
    throw new LifeError(
      'bad-pattern',
      'The seed is all comment and no cells. If its line breaks were lost, write them as %0A in a URL, or use curl --data-binary.',
    );
  for (const line of lines) {
    const at = line.start + strayIn(line.text);
    if (at >= line.start) throw syntaxError(text, at, `${quoted(characterAt(text, at))} is not a cell. ${MARK_HELP}`);
  }
  if (mixesDigitsWithLetters(lines)) {
    const line = lines.find((candidate) => /[01]/.test(candidate.text)) ?? lines[0];
    throw syntaxError(
      text,
      line.start + line.text.search(/[01]/),
      `a grid can't mix digits with letters. ${MARK_HELP}`,
    );
  }
  checkSpacesMeanNothing(lines, text);
  const rows = splitIntoRows(lines, budget);
  const delimiter = delimiterOf(rows);
  const isRagged = rows.some((row) => DEAD_MARK.test(row.text) || /false/i.test(row.text));
  const marks = rows.map((row) => marksOfRow(row, delimiter, isRagged, text));
  if (!marks.some(Boolean)) throw new LifeError('bad-pattern', `The seed has no cells. ${MARK_HELP}`);
  const credits = /^[ \t]*!/m.test(text)
    ? readPlaintextCredits(text, budget)
    : readCredits(lines[0].start ? text.slice(0, lines[0].start) : '', budget);
  return { ...patternOfRows(marks, false, budget), credits };
}
