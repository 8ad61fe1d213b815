// The many-state steppers keep cells in JS memory as bytes, four to a word with the leftmost lowest. This converts
// between those and bits, and says how much memory they may take.

import type { Budget } from '../../base/budget.ts';
import { bitLength, nonZeroBytes } from '../../cells/bits.ts';
import type { Cells } from '../../cells/cells.ts';
import { States } from '../../cells/states.ts';

const ONE_IN_EACH_BYTE = 0x01010101;

/** As a mask, every state but 0. */
const ANY_STATE = 0xff;

/** Eight bits, for the bytes of two words that have any bit of `mask`. */
export function bitsOfBytes(first: number, second: number, mask: number): number {
  const masks = Math.imul(mask, ONE_IN_EACH_BYTE);
  // The product lines the eight flags up in the top byte.
  return Math.imul(nonZeroBytes(first & masks) | (nonZeroBytes(second & masks) << 4), 0x01020408) >>> 24;
}

/** Four bytes, each 1 or 0, for the lowest four of `bits`. */
export function bytesOfBits(bits: number): number {
  return Math.imul(bits & 15, 0x00204081) & ONE_IN_EACH_BYTE;
}

/** Eight bits, for the nibbles of `word` that have any bit of `mask`. */
function bitsOfNibbles(word: number, mask: number): number {
  const kept = word & Math.imul(mask & 15, 0x11111111);
  const flags = ((((kept & 0x77777777) + 0x77777777) | kept) >>> 3) & 0x11111111;
  // The product lines the four pairs of flags up in the top byte.
  return Math.imul((flags | (flags >>> 3)) & 0x03030303, 0x01041040) >>> 24;
}

/** Eight nibbles, each 1 or 0, for the lowest eight of `bits`. */
function nibblesOfBits(bits: number): number {
  const fours = (bits & 15) | ((bits & 0xf0) << 12);
  const pairs = (fours | (fours << 6)) & 0x03030303;
  return (pairs | (pairs << 3)) & 0x11111111;
}

/** The shape of a HashLife leaf, each of whose rows is one word. */
export interface LeafFormat {
  /** A leaf is 2^level cells across. */
  readonly level: number;
  /** A bit for each cell of a row, set if its state has any bit of `mask`. */
  bitsOf(row: number, mask: number): number;
  /** A row whose cells are in state 1 or 0, for the lowest of `bits`. */
  rowOf(bits: number): number;
}

export const BYTE_LEAVES: LeafFormat = {
  level: 2,
  bitsOf: (row, mask) => bitsOfBytes(row, 0, mask),
  rowOf: bytesOfBits,
};
/** For rules of up to sixteen states. */
export const NIBBLE_LEAVES: LeafFormat = { level: 3, bitsOf: bitsOfNibbles, rowOf: nibblesOfBits };

/** The cells of a rule of `states` states, from a way to get those whose state has any bit of a mask. */
export function cellsByMask(states: number, cellsWith: (mask: number) => Cells): Cells {
  const occupied = cellsWith(ANY_STATE);
  if (states === 2) return occupied;
  const planes = Array.from({ length: bitLength(states - 1) }, (_, bit) => cellsWith(1 << bit));
  return new States(occupied, planes);
}

/** The share of the free memory that is for cells. The rest is for a copy, a picture or a file. */
const SHARE_OF_FREE_MEMORY = 0.8;

/**
 * The memory that a many-state universe may keep. It is JS memory, which is given back, unlike a second wasm
 * arena's; and it outlasts a call, so it is measured at each one rather than held.
 */
export function mostBytes(budget: Budget): number {
  return budget.freeBytes * SHARE_OF_FREE_MEMORY;
}
