// Which key of a JSON object holds its cells.

const SEED_KEYS = /^(seed|pattern)$/i;

export function isPoint(item: unknown): boolean {
  return (
    typeof item === 'object' && item !== null && (('x' in item && 'y' in item) || ('row' in item && 'col' in item))
  );
}

/** Rows, pairs or points; not a list of options' words, nor of numbers. */
function isListOfCells(value: unknown): boolean {
  if (!Array.isArray(value)) return false;
  const [first] = value;
  return Array.isArray(first) || isPoint(first) || (typeof first === 'string' && /^[^a-np-wyz2-9]+$/i.test(first));
}

/** `cells` if there is such a key, else every key whose value could be a matrix or a list of cells. */
export function keysWithCells(object: object): string[] {
  if ('cells' in object) return ['cells'];
  return Object.entries(object).flatMap(([key, value]) => (isListOfCells(value) ? [key] : []));
}

/** Whether a JSON object is itself a seed, rather than options with a seed among them. */
export function isSeedObject(object: object): boolean {
  if ('cells' in object) return true;
  return !Object.keys(object).some((key) => SEED_KEYS.test(key)) && keysWithCells(object).length > 0;
}
