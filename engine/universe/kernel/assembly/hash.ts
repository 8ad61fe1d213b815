// The multipliers are random, so that no file can be crafted to fill one bucket. They change only where things are
// filed, and so neither a result nor the work counted.
import { sumOfEach } from './lanes';

let multiplier: u64 = 0x9e3779b97f4a7c15;
/** A multiplier for each 16 bits of a key of up to two vectors. */
let firstWeights = i32x4.splat(0);
let secondWeights = i32x4.splat(0);

export function seedHashes(seed: f64): void {
  multiplier = (multiplier + <u64>(seed * 0xffffffffffff) * 0x2545f4914f6cdd1d) | 1;
  firstWeights = weightsFrom(1);
  secondWeights = weightsFrom(2);
}

function weightsFrom(salt: u64): v128 {
  return v128.or(i64x2(mix(salt, 1), mix(salt, 2)), i16x8.splat(1));
}

/** The high half of the result is the well-mixed one. @inline */
export function mix(a: u64, b: u64): u64 {
  const sum = a * multiplier + b * 0xc2b2ae3d27d4eb4f;
  return (sum ^ (sum >> 32)) * multiplier;
}

/** The key at `key`, of one vector or two, times the weights: four lanes whose sum `hashesOf` makes a hash of. @inline */
export function weigh(key: usize, isTwoVectors: bool): v128 {
  const first = i32x4.dot_i16x8_s(v128.load(key), firstWeights);
  return isTwoVectors ? i32x4.add(first, i32x4.dot_i16x8_s(v128.load(key, 16), secondWeights)) : first;
}

/** @inline */
function folded(lanes: v128): v128 {
  return v128.xor(lanes, i32x4.shr_u(lanes, 15));
}

/** The hashes of four weighed keys, a lane each. @inline */
export function hashesOf(a: v128, b: v128, c: v128, d: v128): v128 {
  return folded(i32x4.mul(folded(sumOfEach(a, b, c, d)), i32x4.splat(0x9e3779b1)));
}
