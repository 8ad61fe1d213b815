// Catagolue's codes, like xq4_153. After the prefix come strips five cells tall, ended by z. A character
// from 0 to v is one column, top cell lowest; w and x are two and three blank columns; y0 to yz are 4 to 39.

import { LifeError } from '../base/errors.ts';
import * as PRICES from '../base/prices/formats.ts';
import { counted, quoted } from '../base/wording.ts';
import { TileSet } from '../cells/tile-set.ts';
import type { Pattern, ReadContext } from './pattern.ts';
import { syntaxError } from './syntax.ts';

export const STRIP_ROWS = 5;
const DIGITS = '0123456789abcdefghijklmnopqrstuvwxyz';
const SHORT_GAPS = ['', '0', 'w', 'x'];

export function readApgcode(text: string, { budget }: ReadContext): Pattern {
  const code = text.trimEnd().toLowerCase();
  const prefix = /x([spq])(\d+)_/.exec(code);
  if (!prefix || prefix.index !== code.search(/\S/))
    throw new LifeError(
      'bad-pattern',
      `The apgcode ${quoted(code.trim())} names a kind of object, not its cells. Only xs, xp and xq codes hold cells.`,
    );
  budget.spend(code.length * PRICES.apgcodeCharacter);
  const cells = new TileSet();
  let x = 0;
  let top = 0;
  let population = 0;
  for (let at = prefix.index + prefix[0].length; at < code.length; at++) {
    const mark = code[at];
    const value = Number.parseInt(mark === 'y' ? (code[++at] ?? '') : mark, 36);
    if (Number.isNaN(value)) throw syntaxError(text, at, 'an apgcode needs a digit or a letter here.');
    if (mark === 'z') {
      x = 0;
      top += STRIP_ROWS;
    } else if (mark === 'y') x += 4 + value;
    else if (mark === 'w' || mark === 'x') x += mark === 'w' ? 2 : 3;
    else {
      for (let row = 0; row < STRIP_ROWS; row++) {
        cells.addWord(x, top + row, (value >> row) & 1, budget);
        population += (value >> row) & 1;
      }
      x++;
    }
  }
  if (prefix[1] === 's' ? population !== Number(prefix[2]) : !population)
    throw new LifeError(
      'bad-pattern',
      `The apgcode ${quoted(code.trim())} has ${counted(population, 'cell')}, which its prefix denies. Was it cut short?`,
    );
  return { cells };
}

function blankColumns(count: number): string {
  if (count > 39) return `yz${blankColumns(count - 39)}`;
  return count >= 4 ? `y${DIGITS[count - 4]}` : SHORT_GAPS[count];
}

/** Cells whose box starts at (0,0), cut into strips. Each strip has `width` of `columns`, and each of those five bits. */
export interface ApgcodeStrips {
  readonly columns: ArrayLike<number>;
  readonly width: number;
  readonly count: number;
}

/** The part of an apgcode after its prefix. */
export function writeStrips({ columns, width, count }: ApgcodeStrips): string {
  let text = '';
  for (let strip = 0; strip < count; strip++) {
    if (strip) text += 'z';
    for (let x = 0, next = 0; x < width; x++) {
      const column = columns[strip * width + x];
      if (!column) continue;
      text += blankColumns(x - next) + DIGITS[column];
      next = x + 1;
    }
  }
  return text;
}
