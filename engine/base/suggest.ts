import { alternatives, nameKey } from './wording.ts';

const LONGEST_WORD = 40;

/** Insertions, deletions, replacements and swaps of neighbours that turn `a` into `b`. */
function editDistance(a: string, b: string): number {
  let twoAbove: number[] = [];
  let above = Array.from({ length: b.length + 1 }, (_, column) => column);
  for (let i = 1; i <= a.length; i++) {
    const row = [i];
    for (let j = 1; j <= b.length; j++) {
      row[j] = Math.min(above[j] + 1, row[j - 1] + 1, above[j - 1] + (a[i - 1] === b[j - 1] ? 0 : 1));
      if (i > 1 && j > 1 && a[i - 1] === b[j - 2] && a[i - 2] === b[j - 1])
        row[j] = Math.min(row[j], twoAbove[j - 2] + 1);
    }
    twoAbove = above;
    above = row;
  }
  return above[b.length];
}

/** A sentence, with a space before it, that offers the candidates nearest to `word`; or nothing. */
export function didYouMean(word: string, candidates: readonly string[]): string {
  const key = nameKey(word.slice(0, LONGEST_WORD));
  const tolerance = Math.max(1, Math.floor(key.length / 3));
  const distanceTo = (other: string): number => {
    const overlaps = Math.min(key.length, other.length) >= 3 && (other.includes(key) || key.includes(other));
    const edits = Math.abs(other.length - key.length) > tolerance ? Infinity : editDistance(key, other);
    return Math.min(edits, overlaps ? tolerance : Infinity);
  };
  const near = candidates
    .map((candidate) => ({ candidate, distance: distanceTo(nameKey(candidate)) }))
    .filter(({ distance }) => key && distance <= tolerance)
    .sort((a, b) => a.distance - b.distance);
  return near.length ? ` Did you mean ${alternatives(near.slice(0, 3).map(({ candidate }) => candidate))}?` : '';
}
