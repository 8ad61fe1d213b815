// The body of an RLE file: `2bo$3o!`.
import type { Budget } from '../base/budget.ts';
import { ORIGIN, type Point } from '../base/geometry.ts';
import { MAX_COORDINATE } from '../base/limits.ts';
import { lowBits } from '../cells/bits.ts';
import { WordList } from '../cells/word-list.ts';
import { tooFar } from './reach.ts';
import { isFirstOnLine, lineEnd, strayError, syntaxError } from './syntax.ts';

// In a soup, whether the next character is a digit, a live cell or a dead one is a coin toss, and branching on it
// costs more than all the rest. So each character has a meaning that arithmetic can apply:
//   bit 0: a cell    bit 1: a live one    bit 2: a space    bits 4-7: multiplies the count    bits 8-11: adds to it
const DEAD = 0x01;
const LIVE = 0x03;
const SPACE = 0x14;
const DIGIT = 0xa0;

const MEANINGS = new Uint16Array(128);
for (const mark of 'bB.') MEANINGS[mark.charCodeAt(0)] = DEAD;
// Old files mark some live cells with x, y or z.
for (const mark of 'oOAxXyYzZ') MEANINGS[mark.charCodeAt(0)] = LIVE;
for (const space of ' \t\n') MEANINGS[space.charCodeAt(0)] = SPACE;
for (let digit = 0; digit <= 9; digit++) MEANINGS['0'.charCodeAt(0) + digit] = DIGIT | (digit << 8);

/** Pairs of a word of cells and its length; and, first, how many entries are in use and the count in hand. */
const gathered = new Int32Array(512);

/** Gathers runs shorter than 32 cells into words. Returns the offset of the first character it leaves. */
function gatherShortRuns(text: string, start: number, meanings: Uint16Array, out: Int32Array): number {
  let count = 0;
  let hasNoCount = 1;
  let word = 0;
  let filled = 0;
  let used = 2;
  let at = start;
  for (const end = Math.min(text.length, start + out.length / 2 - 2); at < end; at++) {
    const code = text.charCodeAt(at);
    const meaning = code < 128 ? meanings[code] : 0;
    const length = (count + hasNoCount) & -(meaning & 1);
    const nextCount = (Math.imul(count, (meaning >> 4) & 15) + (meaning >> 8)) | 0;
    hasNoCount = (meaning | (hasNoCount & (meaning >> 2))) & 1;
    if ((nextCount + hasNoCount - 1) >>> 0 >= 31) break;
    count = nextCount;
    if (filled + length > 32) {
      out[used++] = word;
      out[used++] = filled;
      word = filled = 0;
    }
    word |= (~(-1 << length) & ((meaning << 30) >> 31)) << filled;
    filled = (filled + length) | 0;
  }
  out[used] = word;
  out[used + 1] = filled;
  out[0] = used + 2;
  out[1] = count;
  return at;
}

/** Reads from `start` to the `!` or the end, straight into words of 32 cells. */
export function readRuns(text: string, start: number, budget: Budget, corner: Point = ORIGIN): WordList {
  const cells = new WordList();
  let { x, y } = corner;
  let count = 0;
  for (let at = start; at < text.length; at++) {
    if (!count) {
      at = gatherShortRuns(text, at, MEANINGS, gathered);
      count = gathered[1];
      for (let entry = 2; entry < gathered[0]; entry += 2) {
        if (gathered[entry]) cells.addWord(x, y, gathered[entry], budget);
        x += gathered[entry + 1];
      }
    }
    const character = text[at];
    const meaning = MEANINGS[text.charCodeAt(at)];
    if (character === '!') return cells;
    if (meaning === LIVE || meaning === DEAD) {
      if (meaning === LIVE && x + count > MAX_COORDINATE + 1) throw tooFar();
      const length = count || 1;
      for (let done = 0; meaning === LIVE && done < length; done += 32)
        cells.addWord(x + done, y, lowBits(length - done), budget);
      x += length;
      count = 0;
    } else if ((meaning & DIGIT) === DIGIT) {
      count = count * 10 + (meaning >> 8);
      if (!count)
        throw syntaxError(text, at, "a run can't be 0 long. If this is a grid, don't mix digits with letters.");
    } else if (character === '$' || character === '/') {
      x = corner.x;
      y += count || 1;
      count = 0;
    } else if (character === '#' && isFirstOnLine(text, at)) {
      at = lineEnd(text, at);
    } else if (character && meaning !== SPACE) {
      throw strayError(text, at, 'is not RLE, where b is dead, o is live, $ ends a row and ! ends the pattern.');
    }
    // Well before numbers stop being exact.
    if (Math.max(Math.abs(x), Math.abs(y), count) > 4 * MAX_COORDINATE) throw tooFar();
  }
  if (count) throw syntaxError(text, text.trimEnd().length - 1, 'the pattern ends with a number. Was it cut short?');
  return cells;
}
