// Rows of marks, and the cells that they stand for.
import type { Budget } from '../../base/budget.ts';
import { rect, type Size } from '../../base/geometry.ts';
import { TileSet } from '../../cells/tile-set.ts';
import type { Pattern } from '../pattern.ts';
import { type Line, syntaxError } from '../syntax.ts';
import { type Legend, legendOf, type MarkFault } from './marks.ts';

export interface Drawing extends Size {
  /** One mark for each cell. A space is a cell left blank. */
  readonly rows: readonly string[];
  readonly legend: Legend;
  /** The lengths that its rows have, in cells. */
  readonly rowWidths: Set<number>;
}

/** Where `rows` came from, for errors. */
interface Source {
  readonly text: string;
  readonly lines: readonly Line[];
  readonly isRuledTable?: boolean;
}

export function drawingOf(
  rows: readonly string[],
  { text, lines, isRuledTable = false }: Source,
  budget: Budget,
): Drawing {
  const fault: MarkFault = (mark, problem) => {
    const line = lines.find((one) => one.text.includes(mark)) ?? lines[0];
    return syntaxError(text, line.start + Math.max(0, line.text.indexOf(mark)), problem);
  };
  const legend = legendOf(rows, isRuledTable, fault, budget);
  const hasWideMarks = legend.marks.some((mark) => mark.length > 1);
  const rowWidths = new Set(rows.map((row) => (hasWideMarks ? row.replace(/./gu, '.') : row).length));
  return { rows, legend, rowWidths, width: Math.max(1, ...rowWidths), height: Math.max(1, rows.length) };
}

export function patternOfDrawing({ rows, legend }: Drawing, { width, height }: Size, budget: Budget): Pattern {
  const cells = new TileSet();
  const live = new Set(legend.live);
  for (const [y, row] of rows.entries()) {
    let x = 0;
    let word = 0;
    for (const mark of row) {
      if (live.has(mark)) word |= 1 << x;
      if (++x % 32) continue;
      cells.addWord(x - 32, y, word, budget);
      word = 0;
    }
    cells.addWord(x - (x % 32), y, word, budget);
  }
  return { cells, frame: rect(0, 0, width, height), isWholeBoard: true };
}
