// RLE's letters for states: `.` is 0, `A` to `X` are 1 to 24, `pA` is 25, and so on to `yO`.

export const LETTERS = 24;
export const FIRST_LETTER = 'A'.charCodeAt(0);
export const FIRST_PREFIX = 'p'.charCodeAt(0);

export function lettersOfState(state: number): string {
  if (!state) return '.';
  const prefixes = Math.floor((state - 1) / LETTERS);
  const prefix = prefixes ? String.fromCharCode(FIRST_PREFIX + prefixes - 1) : '';
  return prefix + String.fromCharCode(FIRST_LETTER + ((state - 1) % LETTERS));
}
