/** The next states of sixteen cells. `lives` says which would be born or survive, were they in state 0 or 1. @inline */
export function aged(cells: v128, lives: v128, lastState: v128): v128 {
  const one = i8x16.splat(1);
  const older = v128.andnot(i8x16.add(cells, i8x16.min_u(cells, one)), i8x16.eq(cells, lastState));
  return v128.bitselect(one, older, v128.and(lives, i8x16.le_u(cells, one)));
}
