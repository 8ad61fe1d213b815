import type { Budget } from '../base/budget.ts';
import type { ByteWriter } from '../base/byte-writer.ts';
import { LifeError } from '../base/errors.ts';
import { contains, type Rect, rect } from '../base/geometry.ts';
import type { Cells } from '../cells/cells.ts';
import { forEachRun } from '../cells/listing.ts';
import { writeCredits } from './credits.ts';
import { gollyRule, inGollyCoordinates, type Setting } from './golly.ts';

const LINE_LENGTH = 70;
const GOLLY_RANGE = rect(-(2 ** 31) + 1, -(2 ** 31) + 1, 2 ** 32 - 2, 2 ** 32 - 2);

function forEachToken(cells: Cells, box: Rect, rowEnd: string, budget: Budget, visit: (token: string) => void): void {
  const run = (count: number, tag: string): void => {
    if (count) visit(count > 1 ? count + tag : tag);
  };
  let [nextX, row] = [box.x, box.y];
  forEachRun(cells, box, budget, (x, y, length) => {
    run(y - row, rowEnd);
    run(x - (y > row ? box.x : nextX), 'b');
    run(length, 'o');
    [nextX, row] = [x + length, y];
  });
}

export function writeRle(setting: Setting, liveCells: Cells, out: ByteWriter, budget: Budget): void {
  const cells = inGollyCoordinates(setting, liveCells, budget);
  const box = cells.bounds(budget) ?? rect(0, 0, 0, 0);
  if (!contains(GOLLY_RANGE, box) || Math.max(box.width, box.height) >= 2 ** 31)
    throw new LifeError('too-large', "The pattern reaches beyond 2^31, where Golly's RLE numbers wrap. Try /mc.");
  out.text(`#CXRLE Pos=${box.x},${box.y}\n${writeCredits(setting.credits)}`);
  out.text(`x = ${box.width}, y = ${box.height}, rule = ${gollyRule(setting)}\n`);
  let column = 0;
  const write = (token: string): void => {
    if (column + token.length > LINE_LENGTH) {
      out.text('\n');
      column = 0;
    }
    out.text(token);
    column += token.length;
  };
  forEachToken(cells, box, '$', budget, write);
  write('!');
  out.text('\n');
}

/** The cells in `box` as RLE that is safe in URLs, shells and Markdown. */
export function writeShareForm(cells: Cells, box: Rect | null, out: ByteWriter, budget: Budget): void {
  let [isEmpty, isWord] = [true, true];
  if (box)
    forEachToken(cells, box, '/', budget, (token) => {
      out.text(token);
      isEmpty = false;
      isWord &&= token === 'b' || token === 'o';
    });
  // Letters alone would read as a name.
  if (isWord) out.text(isEmpty ? 'b/' : '/');
}
