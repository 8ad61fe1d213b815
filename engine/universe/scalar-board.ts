import { modulo } from '../base/geometry.ts';
import { lowBits } from '../cells/bits.ts';
import type { StartStepper } from './board.ts';

/** Steps a board in plain JS, a column of words at a time. */
export const startScalarStepper: StartStepper = (bitmap, rule, wraps) => {
  const { width, height, stride, words } = bitmap;
  const next = new Int32Array(words.length);
  const rows = new Int32Array(height + 2);
  const sides = new Int32Array(height + 2);

  const stepWords = (column: number): void => {
    const cellCount = Math.min(32, width - column * 32);
    const westX = modulo(column * 32 - 1, width);
    const eastX = (column * 32 + cellCount) % width;
    const hasWest = wraps || column > 0;
    const hasEast = wraps || column < stride - 1;
    for (let row = wraps ? 0 : 1; row <= (wraps ? height + 1 : height); row++) {
      const y = row === 0 ? height - 1 : row > height ? 0 : row - 1;
      const east = hasEast ? bitmap.get(eastX, y) : 0;
      // In a partial word, the cell to the east sits just past the last one.
      rows[row] = words[y * stride + column] | (cellCount < 32 ? east << cellCount : 0);
      sides[row] = (hasWest ? bitmap.get(westX, y) : 0) | (east << 31);
    }
    if (!wraps) rows[0] = 0;
    rule.phases[0].stepColumn(rows, sides, height);
    for (let y = 0; y < height; y++) next[y * stride + column] = rows[y] & lowBits(cellCount);
  };

  return {
    step(generations) {
      for (let done = 0; done < generations; done++) {
        for (let column = 0; column < stride; column++) stepWords(column);
        words.set(next);
      }
      return generations * (words.length * rule.phases[0].wordWork + 100);
    },
    state: () => words,
    finish() {},
  };
};
