// How options are spelled in a URL, beyond their own names.

const ALIASES: Readonly<Record<string, string>> = {
  generation: 'gen',
  pattern: 'seed',
  colour: 'color',
  background: 'bg',
};
/** Trackers and cache busters, which others add to links. */
const IGNORED = /^(utm_.*|fbclid|gclid|v|t|_|)$/;

export function canonicalName(given: string): string {
  const name = given
    .trim()
    .toLowerCase()
    .replace(/^(amp;)+/, '');
  return Object.hasOwn(ALIASES, name) ? ALIASES[name] : name;
}

/** A query's options under their own names, in order, without those that are ignored. */
export function queryEntries(url: string): [name: string, value: string][] {
  const start = url.indexOf('?');
  const entries: [string, string][] = [];
  if (start < 0) return entries;
  new URLSearchParams(url.slice(start + 1)).forEach((value, given) => {
    const name = canonicalName(given);
    if (!IGNORED.test(name)) entries.push([name, value]);
  });
  return entries;
}
