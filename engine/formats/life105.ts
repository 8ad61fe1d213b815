// Life 1.05: blocks of `.` and `*`, each placed by a `#P x y` line.

import { MAX_COORDINATE } from '../base/limits.ts';
import { quoted } from '../base/wording.ts';
import { TileSet } from '../cells/tile-set.ts';
import { readCredits } from './credits.ts';
import { afterHeader, readRuleLine } from './header-lines.ts';
import type { Pattern, ReadContext } from './pattern.ts';
import { tooFar } from './reach.ts';
import { characterAt, linesOf, syntaxError } from './syntax.ts';

export function readLife105(text: string, context: ReadContext, start: number): Pattern {
  const { budget } = context;
  const universe = readRuleLine(text, context);
  const cells = new TileSet();
  let [left, y] = [0, 0];
  for (const line of linesOf(text, budget, afterHeader(text, start, /^#Life 1\.05$/i))) {
    const row = line.text.trim();
    if (/^#P(?![a-z])/i.test(row)) {
      const place = /^#P(?:\s*([-+]?\d+)[\s,]+([-+]?\d+))?$/i.exec(row);
      if (!place) throw syntaxError(text, line.start, 'a block is placed by two whole numbers, like #P -1 -1.');
      [left, y] = [Number(place[1] ?? 0), Number(place[2] ?? 0)];
      if (Math.max(Math.abs(left), Math.abs(y)) > MAX_COORDINATE) throw tooFar();
    }
    if (!row || row.startsWith('#')) continue;
    const stray = row.search(/[^.*o]/i);
    if (stray >= 0) {
      const at = line.start + line.text.search(/\S/) + stray;
      throw syntaxError(
        text,
        at,
        `${quoted(characterAt(text, at))} is not a cell. Life 1.05 has * for live and . for dead.`,
      );
    }
    for (let x = 0; x < row.length; x++) if (row[x] !== '.') cells.addWord(left + x, y, 1, budget);
    y++;
  }
  return { cells, origin: 'centre', universe, credits: readCredits(text, budget) };
}
