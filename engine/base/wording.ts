/** 1234567 as "1,234,567". Not `toLocaleString`, whose first call loads locale data for milliseconds. */
export function grouped(value: number | bigint): string {
  return value < 1000 ? String(value) : String(value).replace(/\B(?=(\d{3})+$)/g, ',');
}

export function counted(count: number | bigint, noun: string): string {
  return `${grouped(count)} ${noun}${Number(count) === 1 ? '' : 's'}`;
}

/** Users' text, short and in quotes, with control characters spelled out. */
export function quoted(value: unknown): string {
  const text = typeof value === 'object' && value ? (Array.isArray(value) ? '[...]' : '{...}') : String(value);
  return JSON.stringify(text.length > 40 ? `${text.slice(0, 37)}...` : text);
}

/** Reduces a name to what identifies it: case, spaces and punctuation don't matter. */
export function nameKey(name: string): string {
  return name.toLowerCase().replace(/[^\p{L}\d]/gu, '');
}
