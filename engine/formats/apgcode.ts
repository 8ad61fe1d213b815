// Catagolue's codes, like xq4_153. After the prefix come strips five cells tall, ended by z. A character
// from 0 to v is one column, top cell lowest; w and x are two and three blank columns; y0 to yz are 4 to 39.

import { LifeError } from '../base/errors.ts';
import * as PRICES from '../base/prices/formats.ts';
import { counted, quoted } from '../base/wording.ts';
import type { Cell } from '../cells/listing.ts';
import { TileSet } from '../cells/tile-set.ts';
import type { Pattern, ReadContext } from './pattern.ts';
import { syntaxError } from './syntax.ts';

const STRIP_ROWS = 5;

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
  return count >= 4 ? `y${(count - 4).toString(36)}` : ['', '0', 'w', 'x'][count];
}

/** The part of an apgcode after its prefix, for cells whose box starts at (0,0). */
export function writeStrips(cells: readonly Cell[]): string {
  const strips: number[][] = [];
  for (const [x, y] of cells) {
    const index = Math.floor(y / STRIP_ROWS);
    strips[index] ??= [];
    strips[index][x] |= 1 << (y % STRIP_ROWS);
  }
  const stripText = (columns: number[] = []): string => {
    let text = '';
    let next = 0;
    columns.forEach((column, x) => {
      text += blankColumns(x - next) + column.toString(36);
      next = x + 1;
    });
    return text;
  };
  return Array.from(strips, (columns) => stripText(columns)).join('z');
}
