// One generation of 128 cells at once. A bit position is a cell, and a number is spread over several vectors,
// one per binary digit: a name ending in 1 is a ones digit, and in 2 a twos digit. Each row is first summed
// sideways, into `beside` (the two cells either side) and `own` (those and the cell).
import { CHOICES, RULE_TERMS } from '../layout';

/** The carry of a + b + c, given a ^ b and a & b. @inline */
export function carryOf(either: v128, both: v128, c: v128): v128 {
  return v128.or(both, v128.and(either, c));
}

/**
 * Life in 12 gates. Rows are stepped in pairs: `near` is the sum of the other row of the pair, and `far` of the row
 * on the other side. Both rows of a pair compute `own ^ near` alike, so the compiler does it once. The circuit came
 * from a search, and a test holds it to all 512 neighbourhoods.
 * @inline
 */
function nextLife(
  cell: v128,
  beside1: v128,
  beside2: v128,
  own1: v128,
  own2: v128,
  near1: v128,
  near2: v128,
  far1: v128,
  far2: v128,
): v128 {
  const outer1 = v128.xor(near1, far1);
  const onesDiffer = v128.or(v128.xor(own1, near1), outer1);
  // Clear when the nine cells hold 0, 3, 4, 7 or 8.
  const isWrongTotal = v128.xor(onesDiffer, v128.xor(v128.xor(own2, near2), far2));
  // What is left to rule out is a total of 0, 7 or 8, and a dead cell with four neighbours.
  const isOddOrAlive = v128.or(v128.xor(beside1, outer1), v128.andnot(cell, v128.and(beside2, near1)));
  return v128.andnot(v128.andnot(isOddOrAlive, v128.and(near2, far2)), isWrongTotal);
}

// Any other rule is a sum (xor) of nine terms, one for each count: the product (and) of the digits set in that
// count, times a factor that is nothing, the cell, everything or the cell's opposite. The four choices lie side by
// side at CHOICES, so the rule is nine offsets, and choosing costs a load rather than gates.

export function setCounts(birth: i32, survival: i32): void {
  for (let count = 0; count <= 8; count++) {
    let everything = 0;
    let cell = 0;
    for (let subset = 0; subset <= count; subset++) {
      if ((subset & count) !== subset) continue;
      everything ^= birth >> subset;
      cell ^= (birth ^ survival) >> subset;
    }
    store<usize>(RULE_TERMS + count * 4, CHOICES + (everything & 1) * 32 + (cell & 1) * 16);
  }
  v128.store(CHOICES + 32, i32x4.splat(-1));
}

/** Where the factor of a count's term will be. @inline */
function termOf(count: usize): usize {
  return load<usize>(RULE_TERMS + count * 4);
}

/** @inline */
function plusProduct(term: v128, digit: v128, factor: v128): v128 {
  return v128.xor(term, v128.and(digit, factor));
}

/** @inline */
function fourTerms(count: usize, ones: v128, twos: v128): v128 {
  const low = plusProduct(v128.load(termOf(count)), ones, v128.load(termOf(count + 1)));
  return plusProduct(low, twos, plusProduct(v128.load(termOf(count + 2)), ones, v128.load(termOf(count + 3))));
}

/** @inline */
function nextAny(cell: v128, beside1: v128, beside2: v128, near1: v128, near2: v128, far1: v128, far2: v128): v128 {
  v128.store(CHOICES + 16, cell);
  v128.store(CHOICES + 48, v128.not(cell));
  const outer1 = v128.xor(near1, far1);
  const ones = v128.xor(outer1, beside1);
  const carry = carryOf(outer1, v128.and(near1, far1), beside1);
  const outer2 = v128.xor(near2, far2);
  const pairs = v128.xor(outer2, beside2);
  const twoPairs = carryOf(outer2, v128.and(near2, far2), beside2);
  const twos = v128.xor(pairs, carry);
  const carriedPair = v128.and(pairs, carry);
  const fours = v128.xor(twoPairs, carriedPair);
  const eights = v128.and(twoPairs, carriedPair);
  const upToSeven = plusProduct(fourTerms(0, ones, twos), fours, fourTerms(4, ones, twos));
  return plusProduct(upToSeven, eights, v128.load(termOf(8)));
}

/** The next state of `cell`. `life` is a constant at each call, so only one circuit is compiled. @inline */
export function next(
  life: bool,
  cell: v128,
  beside1: v128,
  beside2: v128,
  own1: v128,
  own2: v128,
  near1: v128,
  near2: v128,
  far1: v128,
  far2: v128,
): v128 {
  if (life) return nextLife(cell, beside1, beside2, own1, own2, near1, near2, far1, far2);
  return nextAny(cell, beside1, beside2, near1, near2, far1, far2);
}
