// Every format of text, and how it is known. A new format is a file and a row here.
import { readApgcode } from './apgcode.ts';
import { hasStateLetters } from './file-rule.ts';
import { isUsualGrid, readGrid } from './grid/grid.ts';
import { type SortedLine, sortLines, withoutTitles } from './grid/lines.ts';
import { isPbm, readPbm } from './grid/pbm.ts';
import { isTable, readTable } from './grid/table.ts';
import { readJson } from './json.ts';
import { areBareBlocks, readBareBlocks, readLife105 } from './life105.ts';
import { readLife106 } from './life106.ts';
import { readMacrocell } from './macrocell.ts';
import { matrixStart, readMatrixText } from './matrix-text.ts';
import { readMCell } from './mcell.ts';
import { isPairList, readPairList } from './pair-list.ts';
import type { Pattern, ReadContext } from './pattern.ts';
import { isBareRle, isBareStateRle, readBareRle, readRle } from './rle.ts';
import { isInComment } from './syntax.ts';

interface HeadedFormat {
  /** Found at the start of a line. */
  readonly header: RegExp;
  /** `start` is where that line starts. */
  readonly read: (text: string, context: ReadContext, start: number) => Pattern;
}

// Whichever header comes first in the text decides.
const HEADED_FORMATS: readonly HeadedFormat[] = [
  { header: /\[M2\]/i, read: readMacrocell },
  { header: /#Life 1\.06/i, read: readLife106 },
  { header: /#Life 1\.05/i, read: readLife105 },
  { header: /#MCell/i, read: readMCell },
  { header: /x[ \t]*=(?![ \t]*(?:[[{]|np\.))/i, read: readRle },
];
const FIRST_HEADER = new RegExp(`^[ \\t]*(${HEADED_FORMATS.map(({ header }) => header.source).join('|')})`, 'im');
const JSON_START = /^\s*(\{|\[\s*\{\s*")/;
const COMMENTS_ABOVE_JSON = /^\s*((#|\/\/).*\n\s*){1,50}(?=\{\s*"[^"\n]*"\s*:)/;

/** A file with a header, or undefined. */
export function readHeaded(text: string, context: ReadContext): Pattern | undefined {
  const first = FIRST_HEADER.exec(text);
  if (!first) return undefined;
  return HEADED_FORMATS.find(({ header }) => header.test(first[1]))?.read(text, context, first.index);
}

/** A matrix or JSON, or undefined. */
export function readBracketed(text: string, context: ReadContext): Pattern | undefined {
  const start = /^\s*\[\s*\{\s*"\w*"\s*:/.test(text) ? -1 : matrixStart(text);
  if (start >= 0) return readMatrixText(text, context, start);
  const json = text.replace(COMMENTS_ABOVE_JSON, (comments) => comments.replace(/./g, ' '));
  return JSON_START.test(json) ? readJson(json, context) : undefined;
}

/** A text with no header, and what its lines are. */
interface Sheet extends ReadContext {
  readonly text: string;
  readonly lines: readonly SortedLine[];
  /** The text without its titles. */
  readonly body: string;
}

interface HeadlessFormat {
  readonly matches: (sheet: Sheet) => boolean;
  readonly read: (sheet: Sheet) => Pattern;
  /** Its lines could as well be those of a text seed or a layout, which then come first. */
  readonly isLoose?: true;
}

const APGCODE = /^(x[spq]\d+|ov|zz|yl\d+)_\w*$/i;
/** An RLE header that lost the line break before it. */
const BURIED_HEADER = /x ?= ?\d+ ?, ?y ?= ?\d/i;

function hasBuriedHeader({ text }: Sheet): boolean {
  const at = text.search(BURIED_HEADER);
  return at >= 0 && (!text.trim().includes('\n') || !isInComment(text, at));
}

/** A name that is not in the catalogue, or an address. */
function isWord({ text }: Sheet): boolean {
  const word = text.trim();
  if (word.includes('\n')) return false;
  return /^https?:/i.test(word) || (!/^[#!]|[/$]/.test(word) && /[^\P{L}ox]/iu.test(word) && !/\.\.|\*/.test(word));
}

const asGrid = ({ text, lines, budget }: Sheet): Pattern => readGrid(text, lines, budget);
const asRle = (sheet: Sheet): Pattern => readBareRle(sheet.body, sheet);

// The first match wins. Links depend on the order, since some texts would pass for two.
const HEADLESS_FORMATS: readonly HeadlessFormat[] = [
  { matches: ({ text }) => APGCODE.test(text.trim()), read: (sheet) => readApgcode(sheet.text, sheet) },
  { matches: hasBuriedHeader, read: (sheet) => readRle(sheet.text, sheet, sheet.text.search(BURIED_HEADER)) },
  { matches: ({ body }) => isTable(body), read: ({ body, budget }) => readTable(body, budget) },
  { matches: ({ text }) => isPbm(text), read: ({ text, budget }) => readPbm(text, budget) },
  { matches: ({ lines }) => areBareBlocks(lines), read: (sheet) => readBareBlocks(sheet.text, sheet.lines, sheet) },
  {
    matches: ({ lines, budget }) => isPairList(lines, budget),
    read: ({ text, lines, budget }) => readPairList(text, lines, budget),
    isLoose: true,
  },
  { matches: ({ lines }) => isUsualGrid(lines), read: asGrid },
  { matches: ({ body, budget }) => isBareRle(body, budget), read: asRle },
  {
    matches: (sheet) => hasStateLetters(sheet) && isBareStateRle(sheet.body, sheet.budget),
    read: asRle,
    isLoose: true,
  },
  {
    matches: ({ body }) => matrixStart(body) >= 0,
    read: (sheet) => readMatrixText(sheet.body, sheet, matrixStart(sheet.body)),
    isLoose: true,
  },
  // If it is no grid either, reading it as one finds the first thing wrong.
  { matches: (sheet) => !isWord(sheet), read: asGrid, isLoose: true },
];

/** A text with no header. Undefined if it is a word, or if only a loose format would take it and none may. */
export function readHeadless(text: string, context: ReadContext, mayBeLoose: boolean): Pattern | undefined {
  const { budget, options, ruleAbove, table } = context;
  const lines = sortLines(text, budget);
  const sheet = { budget, options, ruleAbove, table, text, lines, body: withoutTitles(text, lines) };
  return HEADLESS_FORMATS.find(({ matches, isLoose }) => (mayBeLoose || !isLoose) && matches(sheet))?.read(sheet);
}
