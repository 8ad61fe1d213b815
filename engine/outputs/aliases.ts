const ALIASES: Readonly<Record<string, string>> = {
  generation: 'gen',
  pattern: 'seed',
  colour: 'color',
  background: 'bg',
};

/** An option's own name, whatever its case or alias. */
export function canonicalName(given: string): string {
  // A link that went through HTML's escaping has `&amp;` between its options.
  const name = given
    .trim()
    .toLowerCase()
    .replace(/^(amp;)+/, '');
  return Object.hasOwn(ALIASES, name) ? ALIASES[name] : name;
}
