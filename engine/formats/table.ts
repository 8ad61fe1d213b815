// A grid between `|` bars: ruled with `+---+`, or a Markdown table.
import { quoted } from '../base/wording.ts';
import { MARK_HELP, MARKS, patternOfRows, plainMark } from './marks.ts';
import type { Pattern, ReadContext } from './pattern.ts';
import { type Line, linesOf, syntaxError } from './syntax.ts';

const ONE_MARK = new RegExp(`^[${MARKS}]?$`);

/** In a URL, a border's + signs arrive as spaces. */
function isBorder(line: string): boolean {
  return /^[-+= ]+$/.test(line) && /--|==|\+-\+/.test(line);
}

export function isTable(text: string): boolean {
  const table = text.trim();
  const border = /^[-+=\s]*/.exec(table)?.[0] ?? '';
  // Dashes straight before a bar, as in `---|-O-`, are a row of dead cells.
  if (table[border.length] === '|' && !/^-+$/.test(border)) return true;
  const [, second = ''] = table.split('\n', 2);
  return /^[-:| \t]+$/.test(second) && second.includes('|') && second.includes('---');
}

/** Puts back the line breaks of a table that has lost them. */
function withLineBreaks(text: string): string {
  if (text.trim().includes('\n')) return text;
  const parts = text.trim().split('|');
  // A border between two bars ends a row, and so does next to nothing.
  return parts.map((part) => (isBorder(part) ? `\n${part}\n` : part === '' || part === ' ' ? '\n' : part)).join('|');
}

function fieldsOf(line: Line): string[] {
  return line.text
    .trim()
    .replace(/^\||\|$/g, '')
    .split('|')
    .map((field) => plainMark(field.trim()));
}

export function readTable(original: string, { budget }: ReadContext): Pattern {
  const text = withLineBreaks(original);
  let isRuled = false;
  let lines: Line[] = [];
  for (const line of linesOf(text, budget)) {
    budget.hold(150);
    budget.spend(1000 + line.text.length * 120);
    if (isBorder(line.text.trim())) isRuled = true;
    else if (line.text.trim()) lines.push(line);
  }
  const second = lines.length > 1 ? fieldsOf(lines[1]) : [];
  // A row of single dashes is a row of dead cells only where dashes are used for dead cells.
  const usesDashes = lines.some((line, index) => index !== 1 && line.text.includes('-'));
  if (
    second.length &&
    second.every((field) => /^:?-+:?$/.test(field)) &&
    (second[0] !== '-' || !(usesDashes || isRuled))
  ) {
    const heading = fieldsOf(lines[0]);
    const isHeadingDrawn = heading.some(Boolean) && heading.every((field) => ONE_MARK.test(field));
    lines = [...(isHeadingDrawn ? [lines[0]] : []), ...lines.slice(2)];
  }
  let width: number | undefined;
  const rows = lines.map((line) => {
    const fields = fieldsOf(line);
    // Bars at the sides only: `|.O.|`.
    const marks = fields.length === 1 && fields[0] ? [...fields[0].replace(/(?<=\S) (?=\S)/g, '')] : fields;
    const stray = marks.find((mark) => !ONE_MARK.test(mark));
    if (stray)
      throw syntaxError(text, line.start + line.text.indexOf(stray), `${quoted(stray)} is not a cell. ${MARK_HELP}`);
    width ??= marks.length;
    if (text !== original && marks.length !== width)
      throw syntaxError(original, 0, "the table's line breaks are lost. In a URL, write them as %0A.");
    return marks.map((mark) => mark || ' ').join('');
  });
  return patternOfRows(rows, isRuled, budget);
}
