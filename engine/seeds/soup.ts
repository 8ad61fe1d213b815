// Links depend on these exact cells for ever. Change nothing here that could move one.

import type { Budget } from '../base/budget.ts';
import { LifeError } from '../base/errors.ts';
import { rect } from '../base/geometry.ts';
import * as PRICES from '../base/prices/seeds.ts';
import { TileSet } from '../cells/tile-set.ts';
import type { Pattern, SeedOptions } from '../formats/pattern.ts';
import { checkBoardSide } from './board-corner.ts';
import { symmetric } from './symmetry.ts';

const DEFAULT_SIDE = 32;
const DEFAULT_DENSITY = 0.35;
const MOST_COMBINING_MARKS = 1024;
const LONG_MARK_RUN = /\p{M}{16,1025}/gu;

/** The text that a soup grows from, if `seed` names one. */
export function soupText(seed: string): string | undefined {
  return /^(0|[1-9]\d*)$/.test(seed) ? seed : /^random:(.*)$/is.exec(seed)?.[1];
}

/** Normalising sorts each run of combining marks, in a time that grows with its square. */
function checkCombiningMarks(text: string, budget: Budget): void {
  budget.spend(text.length * PRICES.soupCharacter);
  for (const [run] of text.matchAll(LONG_MARK_RUN)) {
    const { length } = [...run];
    if (length > MOST_COMBINING_MARKS)
      throw new LifeError('too-large', "A soup's text may have 1,024 combining marks in a row at most.");
    budget.spend(((length * length) / 2) * PRICES.combiningMarkPair);
  }
}

function fnv1a(text: string): number {
  let hash = 0x811c9dc5;
  for (const byte of new TextEncoder().encode(text.normalize('NFC'))) hash = Math.imul(hash ^ byte, 0x01000193);
  return hash;
}

interface SoupContext {
  readonly budget: Budget;
  readonly options: Pick<SeedOptions, 'cols' | 'rows' | 'density' | 'symmetry'>;
}

export function growSoup(text: string, { budget, options }: SoupContext): Pattern {
  const { cols = DEFAULT_SIDE, rows = DEFAULT_SIDE, density = DEFAULT_DENSITY, symmetry = [] } = options;
  checkBoardSide(Math.max(cols, rows));
  checkCombiningMarks(text, budget);
  budget.spend(cols * rows * PRICES.soupCell);
  const cells = new TileSet();
  const threshold = density * 2 ** 32;
  let state = fnv1a(text) | 0;
  for (let y = 0; y < rows; y++) {
    for (let x = 0; x < cols; x += 32) {
      let word = 0;
      for (let bit = 0; bit < 32 && x + bit < cols; bit++) {
        // One draw of mulberry32.
        state = (state + 0x6d2b79f5) | 0;
        let mixed = Math.imul(state ^ (state >>> 15), state | 1);
        mixed ^= mixed + Math.imul(mixed ^ (mixed >>> 7), mixed | 61);
        word |= Number((mixed ^ (mixed >>> 14)) >>> 0 < threshold) << bit;
      }
      cells.addWord(x, y, word, budget);
    }
  }
  const frame = rect(0, 0, cols, rows);
  return {
    cells: symmetry.length ? symmetric(cells, frame, symmetry, budget) : cells,
    frame,
    isWholeBoard: true,
    credits: { name: 'Random soup' },
  };
}
