// Gathers a block and compares the result, as plain-block.ts does, sixteen cells at a time.
import { AROUND, BLOCK, CHANGED, RESULT } from '../layout';

export let side: usize = 0;
export let range: usize = 0;
export let margin: usize = 0;
export let pitch: usize = 0;

export function setBlock(patchSide: usize, ruleRange: usize, blockMargin: usize): void {
  side = patchSide;
  range = ruleRange;
  margin = blockMargin;
  pitch = side + 2 * margin;
}

/** May write up to fifteen bytes too many, so a block is filled from its start to its end. @inline */
function copy(to: usize, from: usize, length: usize): void {
  for (let at: usize = 0; at < length; at += 16) v128.store(to + at, v128.load(from + at));
}

export function gather(top: usize, bottom: usize): void {
  const area = side * side;
  copy(RESULT, AROUND + 4 * area, area);
  for (let row = top; row < bottom + 2 * range; row++) {
    // Counted from the top of the three patches above.
    const y = row + side - range;
    const west = AROUND + 3 * area * (y >> ctz(side)) + (y & (side - 1)) * side;
    const to = BLOCK + row * pitch;
    copy(to, west + side - margin, margin);
    copy(to + margin, west + area, side);
    copy(to + margin + side, west + 2 * area, margin);
  }
}

/** Returns whether any cell changed. */
export function compare(top: usize, bottom: usize, width: i32): bool {
  const patch = AROUND + 4 * side * side;
  const lanes = i8x16(0, 1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13, 14, 15);
  let left = <i32>side;
  let right = 0;
  let first = bottom;
  let end = top;
  for (let x = 0; x < <i32>side; x += 16) {
    const isOnBoard = i8x16.lt_s(lanes, i8x16.splat(<i8>max(0, min(16, width - x))));
    let columns = 0;
    for (let y = top; y < bottom; y++) {
      const at = y * side + x;
      const cells = v128.and(v128.load(RESULT + at), isOnBoard);
      v128.store(RESULT + at, cells);
      const differing = i8x16.bitmask(i8x16.ne(cells, v128.load(patch + at)));
      columns |= differing;
      first = select(min(first, y), first, differing);
      end = select(max(end, y + 1), end, differing);
    }
    if (!columns) continue;
    left = min(left, x + ctz(columns));
    right = x + 32 - clz(columns);
  }
  store<i32>(CHANGED, left);
  store<u32>(CHANGED, first, 4);
  store<i32>(CHANGED, right, 8);
  store<u32>(CHANGED, end, 12);
  return right > 0;
}
