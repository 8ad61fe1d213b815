// Every format and rule. Loaded when a seed is more than a name.
import type { Budget } from '../../engine/base/budget.ts';
import { LifeError } from '../../engine/base/errors.ts';
import type { Pattern, Seed } from '../../engine/formats/pattern.ts';
import { universeOptions } from '../../engine/options/seed-options.ts';
import type { Options } from '../../engine/options/table.ts';
import { parseRule } from '../../engine/rules/rule-parser.ts';
import { readPattern } from '../../engine/seeds/read.ts';
import { createWorld, type World } from '../../engine/seeds/world.ts';

export async function readFile(url: URL, response: Response | undefined): Promise<Uint8Array> {
  const refuse = (reason: string): LifeError =>
    new LifeError('bad-pattern', `Could not load ${url.href.slice(0, 200)}: ${reason}`, { option: 'src' });
  if (!response) throw refuse('check the address, and that its server allows other origins (CORS).');
  if (!response.ok) throw refuse(`its server answered ${response.status}.`);
  const bytes = new Uint8Array(await response.arrayBuffer());
  if (/^\s*<(!doctype|html)/i.test(String.fromCharCode(...bytes.subarray(0, 40))))
    throw refuse('it is a web page. Link to the raw file.');
  return bytes;
}

/** `known` is the pattern, if it has been made already. */
export function worldOf(
  seed: Seed | undefined,
  known: Pattern | undefined,
  rule: string | null | undefined,
  given: Options,
  budget: Budget,
): World {
  const options = universeOptions(rule ? { ...given, rule: parseRule(String(rule), 'rule') } : given);
  return createWorld(known ?? readPattern(seed ?? '', { budget, options }), options, budget);
}
