import type { OptionName } from '../options/table.ts';
import { type Entry, type Question, readQuestion } from '../outputs/question.ts';
import type { Arguments } from './arguments.ts';
import { optionsOf, seedOf } from './input.ts';

/** The flags of any command that takes a seed, after its options. */
export const SEED_FLAGS = ['wrap', 'seed', 'budget', 'memory'];

/** What a route that takes `options` would have been asked. */
export async function questionOf(args: Arguments, options: readonly OptionName[]): Promise<Question> {
  const taken: readonly string[] = [...options, 'wrap'];
  const entries = optionsOf(args)
    .filter(({ name }) => taken.includes(name))
    .map(({ name, value }): Entry => [name, value]);
  return readQuestion([...entries, ['seed', await seedOf(args)]], { options });
}
