// The multiplier is random, so that no file can be crafted to fill one bucket. It changes only where things are
// filed, and so neither a result nor the work counted.
let multiplier: u64 = 0x9e3779b97f4a7c15;

export function seedHashes(seed: f64): void {
  multiplier = (multiplier + <u64>(seed * 0xffffffffffff) * 0x2545f4914f6cdd1d) | 1;
}

/** The high half of the result is the well-mixed one. @inline */
export function mix(a: u64, b: u64): u64 {
  const sum = a * multiplier + b * 0xc2b2ae3d27d4eb4f;
  return (sum ^ (sum >> 32)) * multiplier;
}
