// Which key of a JSON object holds its cells.

const SEED_KEYS = /^(seed|pattern)$/i;

export function isPoint(item: unknown): boolean {
  return (
    typeof item === 'object' && item !== null && (('x' in item && 'y' in item) || ('row' in item && 'col' in item))
  );
}

/** A row of marks, rather than one of an option's words. */
function isDrawnRow(item: unknown): boolean {
  return typeof item === 'string' && item !== '' && !/[a-np-wyz2-9]/i.test(item);
}

/** `cells` if there is such a key. Else every key with rows, pairs or points; or failing those, with drawn rows. */
export function keysWithCells(object: object): string[] {
  if ('cells' in object) return ['cells'];
  const keysListing = (isItem: (item: unknown) => boolean): string[] =>
    Object.entries(object).flatMap(([key, value]) => (Array.isArray(value) && isItem(value[0]) ? [key] : []));
  const keys = keysListing((item) => Array.isArray(item) || isPoint(item));
  return keys.length ? keys : keysListing(isDrawnRow);
}

/** Whether a JSON object is itself a seed, rather than options with a seed among them. */
export function isSeedObject(object: object): boolean {
  if ('cells' in object) return true;
  return !Object.keys(object).some((key) => SEED_KEYS.test(key)) && keysWithCells(object).length > 0;
}
