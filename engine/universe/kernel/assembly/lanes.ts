// Work across the lanes of four vectors at once. Wasm can't combine the lanes of one vector, but for four together
// that takes few shuffles each.

/** @inline */
function combine(isSum: bool, a: v128, b: v128): v128 {
  return isSum ? i32x4.add(a, b) : i32x4.min_u(a, b);
}

/** `isSum` is a constant at each call. @inline */
function combineEach(isSum: bool, a: v128, b: v128, c: v128, d: v128): v128 {
  const ab = combine(isSum, v128.shuffle<u32>(a, b, 0, 4, 1, 5), v128.shuffle<u32>(a, b, 2, 6, 3, 7));
  const cd = combine(isSum, v128.shuffle<u32>(c, d, 0, 4, 1, 5), v128.shuffle<u32>(c, d, 2, 6, 3, 7));
  return combine(isSum, v128.shuffle<u64>(ab, cd, 0, 2), v128.shuffle<u64>(ab, cd, 1, 3));
}

/** The sum of the lanes of each of four vectors. @inline */
export function sumOfEach(a: v128, b: v128, c: v128, d: v128): v128 {
  return combineEach(true, a, b, c, d);
}

/** The least lane, unsigned, of each of four vectors. @inline */
export function leastOfEach(a: v128, b: v128, c: v128, d: v128): v128 {
  return combineEach(false, a, b, c, d);
}

/** Stores the transpose of four vectors: their first lanes at `toA`, their second at `toB`, and so on. @inline */
export function storeTransposed(
  a: v128,
  b: v128,
  c: v128,
  d: v128,
  toA: usize,
  toB: usize,
  toC: usize,
  toD: usize,
): void {
  const upperLow = v128.shuffle<u32>(a, b, 0, 4, 1, 5);
  const upperHigh = v128.shuffle<u32>(a, b, 2, 6, 3, 7);
  const lowerLow = v128.shuffle<u32>(c, d, 0, 4, 1, 5);
  const lowerHigh = v128.shuffle<u32>(c, d, 2, 6, 3, 7);
  v128.store(toA, v128.shuffle<u64>(upperLow, lowerLow, 0, 2));
  v128.store(toB, v128.shuffle<u64>(upperLow, lowerLow, 1, 3));
  v128.store(toC, v128.shuffle<u64>(upperHigh, lowerHigh, 0, 2));
  v128.store(toD, v128.shuffle<u64>(upperHigh, lowerHigh, 1, 3));
}

/** The same, to four vectors in a row. @inline */
export function storeTransposedAt(a: v128, b: v128, c: v128, d: v128, to: usize): void {
  storeTransposed(a, b, c, d, to, to + 16, to + 32, to + 48);
}
