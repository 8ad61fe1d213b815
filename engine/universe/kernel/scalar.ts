import { isLife, type Rule } from '../../rules/rule.ts';

/**
 * Steps a column of 32-cell words in plain JS, by the same bit-sliced adders as the wasm kernels.
 * `rows` holds `height + 2` words, from the row above the first to the row below the last. Bit 0 of a word of
 * `sides` is the cell west of that row, and bit 31 the cell east of it. Row n's result replaces `rows[n]`.
 */
export function stepColumn(rows: Int32Array, sides: Int32Array, height: number, rule: Rule): void {
  const { birth, survival } = rule;
  const life = isLife(rule);
  let [above1, above2, own1, own2, beside1, beside2, cells] = [0, 0, 0, 0, 0, 0, 0];
  for (let row = 0; row < height + 2; row++) {
    const lower = rows[row];
    const west = (lower << 1) | (sides[row] & 1);
    const east = (lower >>> 1) | (sides[row] & (1 << 31));
    const below1 = west ^ east ^ lower;
    const below2 = (west & east) | ((west ^ east) & lower);
    if (row >= 2) {
      const ones = above1 ^ below1 ^ beside1;
      const carry = (above1 & below1) | ((above1 ^ below1) & beside1);
      const pairs = above2 ^ below2 ^ beside2;
      const twoPairs = (above2 & below2) | ((above2 ^ below2) & beside2);
      const twos = pairs ^ carry;
      let next = life ? twos & ~twoPairs & (ones | cells) : 0;
      for (let count = 0; !life && count <= 8; count++) {
        const wanted = (-((birth >> count) & 1) & ~cells) | (-((survival >> count) & 1) & cells);
        const lowDigits = (count & 1 ? ones : ~ones) & (count & 2 ? twos : ~twos);
        const quads =
          count & 8 ? twoPairs & pairs & carry : count & 4 ? twoPairs ^ (pairs & carry) : ~(twoPairs | (pairs & carry));
        next |= wanted & lowDigits & quads;
      }
      rows[row - 2] = next;
    }
    above1 = own1;
    above2 = own2;
    own1 = below1;
    own2 = below2;
    beside1 = west ^ east;
    beside2 = west & east;
    cells = lower;
  }
}

/** The work of stepping one word. */
export function scalarWordWork(rule: Rule): number {
  return isLife(rule) ? 12 : 45;
}
