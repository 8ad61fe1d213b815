// PNG stores each byte as its difference from a guess, which is made from the bytes to its left and above it.

const [NONE, SUB, UP, AVERAGE, PAETH] = [0, 1, 2, 3, 4];

/** Whichever of the three is nearest to `left + up - corner`, and of equals the first. */
function paeth(left: number, up: number, corner: number): number {
  const fromLeft = Math.abs(up - corner);
  const fromUp = Math.abs(left - corner);
  const fromCorner = Math.abs(left + up - 2 * corner);
  if (fromLeft <= fromUp && fromLeft <= fromCorner) return left;
  return fromUp <= fromCorner ? up : corner;
}

/**
 * Undoes a row's filter in place, given the unfiltered row `above`. False if there is no such filter.
 * Both rows start with a blank pixel of `step` bytes, which stands for what is left of the picture.
 */
export function unfilter(filter: number, row: Uint8Array, above: Uint8Array, step: number): boolean {
  const end = row.length;
  switch (filter) {
    case SUB:
      for (let at = step; at < end; at++) row[at] += row[at - step];
      return true;
    case UP:
      for (let at = step; at < end; at++) row[at] += above[at];
      return true;
    case AVERAGE:
      for (let at = step; at < end; at++) row[at] += (row[at - step] + above[at]) >> 1;
      return true;
    case PAETH:
      for (let at = step; at < end; at++) row[at] += paeth(row[at - step], above[at], above[at - step]);
      return true;
    default:
      return filter === NONE;
  }
}
