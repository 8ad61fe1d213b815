// Finds a character's cells in the sheets, and puts accents on letters.
import { lowBits } from '../cells/bits.ts';
import { ACCENTS, LETTERS, type Sheet } from './font-sheets.ts';

export interface Glyph {
  readonly width: number;
  /** The y of its first row, where capitals start at 0. */
  readonly top: number;
  /** Bit 0 of each is the leftmost cell. */
  readonly rows: readonly number[];
}

const SPACE: Glyph = { width: 3, top: 0, rows: [] };
const LATIN_1_LETTER = /^[\u00c0-\u00ff]$/;
const CEDILLA = '\u0327';
/** The rows of an accent's sheet end just above the small letters. Over a capital, it is this much higher. */
const CAPITAL_RISE = 3;

function glyphsOf(sheets: readonly Sheet[]): Map<string, Glyph> {
  const glyphs = new Map<string, Glyph>();
  for (const { characters, top, rows } of sheets) {
    const drawings = rows.map((row) => row.split(' '));
    for (const [index, character] of [...characters].entries()) {
      const wordOf = (row: string[]): number =>
        [...row[index]].reduce((word, mark, x) => word | (Number(mark === '#') << x), 0);
      glyphs.set(character, { width: drawings[0][index].length, top, rows: drawings.map(wordOf) });
    }
  }
  return glyphs;
}

/** With its middle column doubled, so that it can be centred on a letter whose width is odd if its own is even. */
function widened({ width, top, rows }: Glyph): Glyph {
  const middle = width >> 1;
  const widen = (word: number): number => (word & lowBits(middle + 1)) | ((word >> middle) << (middle + 1));
  return { width: width + 1, top, rows: rows.map(widen) };
}

/** Both glyphs, each centred in the wider one's width. */
function overlaid(letter: Glyph, drawn: Glyph): Glyph {
  const accent = (letter.width - drawn.width) % 2 ? widened(drawn) : drawn;
  const width = Math.max(letter.width, accent.width);
  const top = Math.min(letter.top, accent.top);
  const bottom = Math.max(letter.top + letter.rows.length, accent.top + accent.rows.length);
  const wordAt = (glyph: Glyph, y: number): number => (glyph.rows[y - glyph.top] ?? 0) << ((width - glyph.width) >> 1);
  const rows = Array.from({ length: bottom - top }, (_, row) => wordAt(letter, top + row) | wordAt(accent, top + row));
  return { width, top, rows };
}

let letters: Map<string, Glyph> | undefined;
let accents: Map<string, Glyph> | undefined;

export function glyphOf(character: string): Glyph | undefined {
  letters ??= glyphsOf(LETTERS).set(' ', SPACE);
  accents ??= glyphsOf(ACCENTS);
  if (letters.has(character) || !LATIN_1_LETTER.test(character)) return letters.get(character);
  const [base, mark] = character.normalize('NFD');
  const letter = letters.get(base);
  const accent = accents.get(mark);
  if (!letter || !accent) return undefined;
  if (mark === CEDILLA) return overlaid(letter, accent);
  if (base === base.toUpperCase()) return overlaid(letter, { ...accent, top: accent.top - CAPITAL_RISE });
  // An accent takes the place of an i's dot.
  return overlaid({ ...letter, rows: letter.rows.map((word, y) => (y < CAPITAL_RISE ? 0 : word)) }, accent);
}
