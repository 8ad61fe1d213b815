// What the characters of a drawn grid mean.
import type { Budget } from '../base/budget.ts';
import { rect } from '../base/geometry.ts';
import { TileSet } from '../cells/tile-set.ts';
import type { Pattern } from './pattern.ts';

const LIVE_MARKS = '*OoXx#1█■';
/** For use inside a character class. */
export const DEAD_MARKS = '.0_□\\-';
export const MARKS = LIVE_MARKS + DEAD_MARKS;
export const MARK_HELP = 'Draw live cells as O, * or 1, and dead ones as . or 0.';

/** A spreadsheet's way of writing a cell, as a mark. */
export function plainMark(field: string): string {
  if (field.length < 2) return field;
  const bare = field.replace(/^["']|["']$/g, '').trim();
  return /^(true|1([.,]0+)?(e[-+]?0+)?)$/i.test(bare)
    ? '1'
    : /^(false|0([.,]0+)?(e[-+]?0+)?)$/i.test(bare)
      ? '0'
      : bare;
}

/** Rows of marks as a pattern. Among noughts and crosses, and in a ruled table, it is the crosses that live. */
export function patternOfRows(rows: readonly string[], isRuledTable: boolean, budget: Budget): Pattern {
  const some = (pattern: RegExp): boolean => rows.some((row) => pattern.test(row));
  const isNoughtsAndCrosses = isRuledTable || (some(/x/i) && !some(/[^xo ]/i));
  const live = new Set(
    [...(isNoughtsAndCrosses ? LIVE_MARKS.replace(/o/gi, '') : LIVE_MARKS)].map((mark) => mark.charCodeAt(0)),
  );
  const cells = new TileSet();
  let width = 1;
  rows.forEach((row, y) => {
    width = Math.max(width, row.length);
    for (let x = 0; x < row.length; x += 32) {
      let word = 0;
      for (let bit = 0; bit < 32 && x + bit < row.length; bit++)
        word |= Number(live.has(row.charCodeAt(x + bit))) << bit;
      cells.addWord(x, y, word, budget);
    }
  });
  return { cells, frame: rect(0, 0, width, Math.max(1, rows.length)), isWholeBoard: true };
}
