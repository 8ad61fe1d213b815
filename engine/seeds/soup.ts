// Links depend on these exact cells for ever. Change nothing here that could move one.

import { rect } from '../base/geometry.ts';
import { TileSet } from '../cells/tile-set.ts';
import type { Pattern, ReadContext } from '../formats/pattern.ts';
import { checkBoardSide } from './board-corner.ts';

const DEFAULT_SIDE = 32;
const DEFAULT_DENSITY = 0.35;

/** The text that a soup grows from, if `seed` names one. */
export function soupText(seed: string): string | undefined {
  return /^(0|[1-9]\d*)$/.test(seed) ? seed : /^random:(.*)$/is.exec(seed)?.[1];
}

function fnv1a(text: string): number {
  let hash = 0x811c9dc5;
  for (const byte of new TextEncoder().encode(text.normalize('NFC'))) hash = Math.imul(hash ^ byte, 0x01000193);
  return hash;
}

export function growSoup(text: string, { budget, options }: ReadContext): Pattern {
  const { cols = DEFAULT_SIDE, rows = DEFAULT_SIDE, density = DEFAULT_DENSITY } = options;
  checkBoardSide(Math.max(cols, rows));
  budget.spend(cols * rows * 5);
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
  return { cells, frame: rect(0, 0, cols, rows), isWholeBoard: true, credits: { name: 'Random soup' } };
}
