// Life 1.06: a line of `x y` for each live cell.

import { MAX_COORDINATE } from '../base/limits.ts';
import { TileSet } from '../cells/tile-set.ts';
import { readCredits } from './credits.ts';
import { afterHeader, readRuleLine } from './header-lines.ts';
import type { Pattern, ReadContext } from './pattern.ts';
import { tooFar } from './reach.ts';
import { linesOf, syntaxError } from './syntax.ts';

export function readLife106(text: string, context: ReadContext, start: number): Pattern {
  const { budget } = context;
  const universe = readRuleLine(text, context);
  const cells = new TileSet();
  for (const line of linesOf(text, budget, afterHeader(text, start, /^#Life 1\.06$/i))) {
    const row = line.text.trim().replaceAll('\u2212', '-');
    if (!row || row.startsWith('#')) continue;
    budget.spend(300);
    const pair = /^([-+]?\d+)[\s,]+([-+]?\d+)$/.exec(row);
    if (!pair) throw syntaxError(text, line.start, 'each line of Life 1.06 is two whole numbers, like -1 2.');
    const [x, y] = [Number(pair[1]), Number(pair[2])];
    if (Math.max(Math.abs(x), Math.abs(y)) > MAX_COORDINATE) throw tooFar();
    cells.addWord(x, y, 1, budget);
  }
  return { cells, origin: 'centre', universe, credits: readCredits(text, budget) };
}
