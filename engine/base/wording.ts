const LONGEST_QUOTE = 40;

/** 1234567 as "1,234,567". Not `toLocaleString`, whose first call loads locale data for milliseconds. */
export function grouped(value: number | bigint): string {
  return value < 1000 ? String(value) : String(value).replace(/\B(?=(\d{3})+$)/g, ',');
}

export function counted(count: number | bigint, noun: string): string {
  return `${grouped(count)} ${noun}${Number(count) === 1 ? '' : 's'}`;
}

/** Users' text, short and in quotes, with control characters spelled out. */
export function quoted(value: unknown): string {
  if (typeof value === 'object' && value) return Array.isArray(value) ? '"[...]"' : '"{...}"';
  const text = String(value);
  return JSON.stringify(text.length > LONGEST_QUOTE ? `${text.slice(0, LONGEST_QUOTE - 3)}...` : text);
}

/** Reduces a name to what identifies it: case, spaces and punctuation don't matter. */
export function nameKey(name: string): string {
  return name.toLowerCase().replace(/[^\p{L}\d]/gu, '');
}

/** "a, b or c". */
export function alternatives(words: readonly string[]): string {
  return words.length > 1 ? `${words.slice(0, -1).join(', ')} or ${words.at(-1)}` : words.join('');
}
