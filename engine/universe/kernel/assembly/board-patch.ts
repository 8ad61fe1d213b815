// Steps one patch of a board (board.ts) from one bank to the other. `stride` is the bytes from a row to the next.
// A patch that `isCut` overhangs the board's east edge. A step that `isBlind` doesn't look for changes.
import { LAST_STRIP_MASK, LIFE_CIRCUIT, LOOKUP_CIRCUIT, QUADS, QUESTIONS } from '../layout';
import { carryOf, next } from './adders';
import { ask, bricksOf, highHalves, lowHalves } from './lookup';
import { circuit, phase } from './rule';
import { answerQuestions } from './unrolled';

/** Each cell's west neighbour. Loading a byte early brings in the bit that a shift alone would lose. @inline */
function westAt(at: usize): v128 {
  return v128.or(i64x2.shl(v128.load(at), 1), i64x2.shr_u(v128.load(at - 1), 7));
}

/** @inline */
function eastAt(at: usize): v128 {
  return v128.or(i64x2.shr_u(v128.load(at), 1), i64x2.shl(v128.load(at, 1), 7));
}

/** Writes a row of a strip, and returns how it differs from what was there. @inline */
function overwrite(at: usize, cells: v128, isCut: bool, isBlind: bool): v128 {
  const kept = isCut ? v128.and(cells, v128.load(LAST_STRIP_MASK)) : cells;
  const before = isBlind ? kept : v128.load(at);
  v128.store(at, kept);
  return isBlind ? i32x4.splat(0) : v128.xor(kept, before);
}

/** Whether any of these cells of a row of a strip is on the board. @inline */
function isOnBoard(cells: v128, isCut: bool): bool {
  return v128.any_true(isCut ? v128.and(cells, v128.load(LAST_STRIP_MASK)) : cells);
}

/**
 * Steps a patch two rows at a time, and returns whether it differs from what it overwrote.
 * The flags are constants at each call, so only their own branches are compiled.
 * @inline
 */
function countPatch(life: bool, isCut: bool, isBlind: bool, from: usize, to: usize, stride: usize, rows: i32): bool {
  const above = v128.load(from - stride);
  const aboveEither = v128.xor(westAt(from - stride), eastAt(from - stride));
  let above1 = v128.xor(aboveEither, above);
  let above2 = carryOf(aboveEither, v128.and(westAt(from - stride), eastAt(from - stride)), above);
  let upper = v128.load(from);
  let upperEither = v128.xor(westAt(from), eastAt(from));
  let upperBoth = v128.and(westAt(from), eastAt(from));
  let upper1 = v128.xor(upperEither, upper);
  let upper2 = carryOf(upperEither, upperBoth, upper);
  let changes = i32x4.splat(0);
  for (let at = from + stride, target = to, left = rows; left > 0; left -= 2) {
    const lower = v128.load(at);
    const lowerEither = v128.xor(westAt(at), eastAt(at));
    const lowerBoth = v128.and(westAt(at), eastAt(at));
    const lower1 = v128.xor(lowerEither, lower);
    const lower2 = carryOf(lowerEither, lowerBoth, lower);
    changes = v128.or(
      changes,
      overwrite(
        target,
        next(life, upper, upperEither, upperBoth, upper1, upper2, lower1, lower2, above1, above2),
        isCut,
        isBlind,
      ),
    );
    if (left === 1) break;
    at += stride;
    target += stride;
    upper = v128.load(at);
    upperEither = v128.xor(westAt(at), eastAt(at));
    upperBoth = v128.and(westAt(at), eastAt(at));
    const below1 = v128.xor(upperEither, upper);
    const below2 = carryOf(upperEither, upperBoth, upper);
    const result = next(life, lower, lowerEither, lowerBoth, lower1, lower2, upper1, upper2, below1, below2);
    changes = v128.or(changes, overwrite(target, result, isCut, isBlind));
    upper1 = below1;
    upper2 = below2;
    above1 = lower1;
    above2 = lower2;
    at += stride;
    target += stride;
  }
  return isBlind || isOnBoard(changes, isCut);
}

/** @inline */
function countPatchUnder(
  life: bool,
  isCut: bool,
  isBlind: bool,
  from: usize,
  to: usize,
  stride: usize,
  rows: i32,
): bool {
  if (isCut) return countPatch(life, true, false, from, to, stride, rows) || isBlind;
  if (isBlind) return countPatch(life, false, true, from, to, stride, rows);
  return countPatch(life, false, false, from, to, stride, rows);
}

/** The answers for two rows: for each byte of them its first quad, then likewise its second, third and fourth. */
const PAIR_ANSWER_BYTES = 64;

/** Asks about the squares that start in bits 0 and 4 of each byte of four rows. @inline */
function askTwice(a: v128, b: v128, c: v128, d: v128, answer: usize, question: usize): usize {
  return ask(highHalves(a, b), highHalves(c, d), answer + 32, ask(lowHalves(a, b), lowHalves(c, d), answer, question));
}

function askAboutPatch(from: usize, stride: usize, rows: i32): usize {
  let question: usize = QUESTIONS;
  for (let row = 0, answer: usize = QUADS; row < rows; row += 2, answer += PAIR_ANSWER_BYTES) {
    const b = from + row * stride;
    const a = b - stride;
    const c = b + stride;
    const d = c + stride;
    question = askTwice(westAt(a), westAt(b), westAt(c), westAt(d), answer, question);
    question = askTwice(eastAt(a), eastAt(b), eastAt(c), eastAt(d), answer + 16, question);
  }
  return question;
}

function lookUpPatch(isCut: bool, from: usize, to: usize, stride: usize, rows: i32): bool {
  answerQuestions(askAboutPatch(from, stride, rows), phase);
  let changes = i32x4.splat(0);
  for (let row = 0, answer: usize = QUADS; row < rows; row += 2, answer += PAIR_ANSWER_BYTES) {
    const west = bricksOf(v128.load(answer), v128.load(answer, 16));
    const east = bricksOf(v128.load(answer, 32), v128.load(answer, 48));
    const target = to + row * stride;
    changes = v128.or(changes, overwrite(target, lowHalves(west, east), isCut, false));
    if (row + 1 < rows) changes = v128.or(changes, overwrite(target + stride, highHalves(west, east), isCut, false));
  }
  return isOnBoard(changes, isCut);
}

/** Returns whether the patch may differ from what it overwrote. */
export function stepPatch(isCut: bool, isBlind: bool, from: usize, to: usize, stride: usize, rows: i32): bool {
  if (circuit === LOOKUP_CIRCUIT) return lookUpPatch(isCut, from, to, stride, rows) || isBlind;
  if (circuit === LIFE_CIRCUIT) return countPatchUnder(true, isCut, isBlind, from, to, stride, rows);
  return countPatchUnder(false, isCut, isBlind, from, to, stride, rows);
}
