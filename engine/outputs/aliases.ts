const ALIASES: Readonly<Record<string, string>> = {
  generation: 'gen',
  pattern: 'seed',
  colour: 'color',
  background: 'bg',
};

/** An option's own name, whatever its case or alias. */
export function canonicalName(given: string): string {
  const name = given.trim().toLowerCase();
  return Object.hasOwn(ALIASES, name) ? ALIASES[name] : name;
}
