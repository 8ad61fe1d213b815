/** The least whole number of at least `least` that is 1, 2 or 5 times a power of ten. */
export function tickStep(least: number): number {
  const rough = Math.max(1, least);
  // Not `10 **`, which is inexact for large powers.
  const power = Number(`1e${Math.floor(Math.log10(rough))}`);
  return power * ([1, 2, 5].find((times) => times * power >= rough) ?? 10);
}
