// Which lines of a text are a drawn grid's rows, and which are comments or a title.
import type { Budget } from '../base/budget.ts';
import { MARKS } from './marks.ts';
import { type Line, linesOf } from './syntax.ts';

const STRAY = new RegExp(`true|false|(?<=[01])e[-+]?0|([^${MARKS}\\s/|;,"'])`, 'gi');
const MOST_TITLE_LINES = 20;

/** The offset of the first character that can't be in a grid, or -1. */
export function strayIn(line: string): number {
  STRAY.lastIndex = 0;
  for (let match = STRAY.exec(line); match; match = STRAY.exec(line)) if (match[1]) return match.index;
  return -1;
}

function isComment(line: string): boolean {
  const first = line.trimStart()[0];
  return first === '!' || (first === '#' && strayIn(line) >= 0);
}

/** The lines that hold cells, and the empty ones between them. */
export function drawnLines(text: string, budget: Budget): Line[] {
  // A line of tabs is a spreadsheet's empty row, unless tabs only indent.
  const blank = /\S\t/.test(text) ? /^ *$/ : /^\s*$/;
  const lines: Line[] = [];
  for (const line of linesOf(text, budget)) {
    if (isComment(line.text) || (!lines.length && blank.test(line.text))) continue;
    budget.hold(150);
    budget.spend(1000 + line.text.length * 40);
    lines.push(line);
  }
  while (lines.length && blank.test(lines[lines.length - 1].text)) lines.pop();
  return lines;
}

/** Whether a line is words rather than cells or RLE: a third of it is letters that neither uses. */
function isTitle(line: string): boolean {
  const words = line.replace(/true|false/gi, '0').replace(/[\s,;"]/g, '');
  const letters = words.replace(/\P{L}|[box]/giu, '').length;
  // A row of cells with one bad value is a fault, and must not vanish as a title.
  const hasCells =
    /^\s*[.*]|(^|[,;\t])[ "]*([01.*]|true|false)[ "]*([,;\t]|$)|\s[01.*]\s+[01.*](\s|$)|^[01]\s|e[-+]0/i.test(line);
  return !hasCells && letters >= 2 && letters * 3 >= words.length && !/^[#!|]|\$/.test(words);
}

/** Blanks the words above a pattern that has no header: its title, or a spreadsheet's column names. */
export function withoutTitle(text: string, budget: Budget): string {
  let [titles, kept, from] = [0, '', 0];
  for (const line of linesOf(text, budget)) {
    if (!line.text.trim() || isComment(line.text)) continue;
    const isEmptyRow = titles > 0 && /^[\s,;]*$/.test(line.text);
    if (!isEmptyRow && !isTitle(line.text.slice(0, 1000))) return kept + text.slice(from);
    if (++titles > MOST_TITLE_LINES) break;
    kept += text.slice(from, line.start);
    from = line.start + line.text.length;
  }
  return text;
}

/** What ends a row within a line. */
function rowEndOf(lines: readonly Line[]): RegExp {
  if (lines.length > 1) return /\//;
  const { text } = lines[0];
  // Line breaks that became spaces or commas, as in `.O. ..O OOO`; but not `0.0, 1.0` or `true false`.
  const hasWholeRows =
    !/[/;|]/.test(text) &&
    /[^ ,][ ,]+[^ ,]/.test(text) &&
    /[^\s,"']{2}/.test(text.replace(/true|false|\b[01]\.0+(e[-+]?0+)?\b/gi, '0'));
  return hasWholeRows ? /(?<=[^ ,])[ ,]/ : /[/;|]/;
}

export function splitIntoRows(lines: readonly Line[], budget: Budget): Line[] {
  const rowEnd = rowEndOf(lines);
  const rows: Line[] = [];
  for (const line of lines) {
    for (let from = 0, length = 0; length >= 0; from += length + 1) {
      length = line.text.slice(from).search(rowEnd);
      const text = line.text.slice(from, length < 0 ? undefined : from + length);
      budget.hold(150);
      budget.spend(1000);
      // Nothing after the last separator is no row.
      if (length >= 0 || !from || text.trim()) rows.push({ text, start: line.start + from });
    }
  }
  return rows;
}
