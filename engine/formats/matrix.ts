import { LifeError } from '../base/errors.ts';
import { rect } from '../base/geometry.ts';
import { counted, quoted } from '../base/wording.ts';
import { TileSet } from '../cells/tile-set.ts';
import type { Pattern, ReadContext } from './pattern.ts';
import { syntaxError } from './syntax.ts';

const EXAMPLE = 'A matrix is rows of 0 and 1, all of one length, like [[0,1],[1,0]].';

function unevenRow(y: number, length: number, width: number): string {
  return `row ${y + 1} has ${counted(length, 'cell')}${y ? `, but the first has ${width}` : ''}. ${EXAMPLE}`;
}

export function readMatrix(matrix: readonly unknown[], { budget }: ReadContext): Pattern {
  const fault = (problem: string): LifeError => new LifeError('bad-pattern', `In the matrix, ${problem}`);
  if (!matrix.length) throw fault(`there are no rows. ${EXAMPLE}`);
  const cells = new TileSet();
  const width = Array.isArray(matrix[0]) ? matrix[0].length : 0;
  for (const [y, row] of matrix.entries()) {
    if (!Array.isArray(row)) throw fault(`row ${y + 1} is ${quoted(row)}, not a list. ${EXAMPLE}`);
    if (!width || row.length !== width) throw fault(unevenRow(y, row.length, width));
    budget.spend(width * 20);
    for (let x = 0; x < width; x++) {
      const cell: unknown = row[x];
      if (cell === 1 || cell === true) cells.addWord(x, y, 1, budget);
      else if (cell !== 0 && cell !== false) throw fault(`row ${y + 1}, cell ${x + 1} is ${quoted(cell)}. ${EXAMPLE}`);
    }
  }
  return { cells, frame: rect(0, 0, width, matrix.length), isWholeBoard: true };
}

/** A matrix as written in JSON, JavaScript or Python, with or without trailing commas. */
export function readMatrixText(text: string, { budget }: ReadContext): Pattern {
  budget.spend(text.length * 60);
  const tokens = /\s*([\w.]+|\S|$)/y;
  tokens.lastIndex = text.indexOf('[', text.slice(0, 80).indexOf('=') + 1) + 1;
  let token = '';
  const next = (): void => {
    token = tokens.exec(text)?.[1] ?? '';
  };
  const fault = (problem: string): LifeError => syntaxError(text, tokens.lastIndex - token.length, problem);
  const unexpected = (): LifeError =>
    fault(`${token ? `${quoted(token)} doesn't belong here` : 'the matrix is cut short'}. ${EXAMPLE}`);
  /** Reads the items of a list whose `[` has been read, and stops on its `]`. */
  const readItems = (readItem: (index: number) => void): number => {
    let count = 0;
    for (next(); token !== ']'; count++) {
      readItem(count);
      next();
      if (token === ',') next();
    }
    return count;
  };

  const cells = new TileSet();
  let width = 0;
  const height = readItems((y) => {
    if (token !== '[') throw unexpected();
    const length = readItems((x) => {
      if (token === '1' || /^(true|1\.0*)$/i.test(token)) cells.addWord(x, y, 1, budget);
      else if (token !== '0' && !/^(false|0\.0*)$/i.test(token)) throw unexpected();
    });
    width ||= length;
    if (!length || length !== width) throw fault(unevenRow(y, length, width));
  });
  if (!height) throw fault(`the matrix has no rows. ${EXAMPLE}`);
  next();
  if (token === ';') next();
  if (token) throw unexpected();
  return { cells, frame: rect(0, 0, width, height), isWholeBoard: true };
}
