// Gathers a block and compares the result, as js-kernels.ts does, sixteen cells at a time.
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

export function gather(top: usize, bottom: usize, reach: usize): void {
  const width = side;
  const edge = margin;
  const area = width * width;
  const above = width - range;
  copy(RESULT, AROUND + 4 * area, area);
  const first = top + range - reach;
  const end = bottom + range + reach;
  for (let row = first, to = BLOCK + first * pitch; row < end; row++, to += width + 2 * edge) {
    // Counted from the top of the three patches above.
    const y = row + above;
    const west = AROUND + 3 * area * (y >> ctz(width)) + (y & (width - 1)) * width;
    copy(to, west + width - edge, edge);
    copy(to + edge, west + area, width);
    copy(to + edge + width, west + 2 * area, edge);
  }
}

/** @inline */
function isRowSame(patch: usize, start: usize): bool {
  let differences = i8x16.splat(0);
  for (let at = start, end = start + side; at < end; at += 16)
    differences = v128.or(differences, v128.xor(v128.load(at, RESULT), v128.load(patch + at)));
  return !v128.any_true(differences);
}

/** Returns whether any cell changed. */
export function compare(top: usize, bottom: usize, width: i32): bool {
  const stride = side;
  const patch = AROUND + 4 * stride * stride;
  if (<usize>width < stride)
    for (let y = top; y < bottom; y++) memory.fill(RESULT + y * stride + width, 0, stride - width);
  let first = top;
  let end = bottom;
  while (first < end && isRowSame(patch, first * stride)) first++;
  if (first === end) return false;
  while (isRowSame(patch, (end - 1) * stride)) end--;
  let left = <i32>stride;
  let right = 0;
  for (let x = 0; x < <i32>stride; x += 16) {
    let differences = i8x16.splat(0);
    for (let at = first * stride + x; at < end * stride; at += stride)
      differences = v128.or(differences, v128.xor(v128.load(at, RESULT), v128.load(patch + at)));
    const columns = i8x16.bitmask(i8x16.ne(differences, i8x16.splat(0)));
    if (!columns) continue;
    left = min(left, x + ctz(columns));
    right = x + 32 - clz(columns);
  }
  store<i32>(CHANGED, left);
  store<u32>(CHANGED, first, 4);
  store<i32>(CHANGED, right, 8);
  store<u32>(CHANGED, end, 12);
  return true;
}
