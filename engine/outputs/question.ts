// From options as people spell them to an output's bytes. The Worker, the command line and the playground all come
// through here, which is why they give the same bytes.
import type { Budget } from '../base/budget.ts';
import { LifeError } from '../base/errors.ts';
import type { Seed } from '../formats/pattern.ts';
import { ELEMENT_OPTIONS } from '../options/element-options.ts';
import { universeOptions } from '../options/seed-options.ts';
import { isOptionName, OPTION_NAMES, type Options, parseOption, unknownOption } from '../options/table.ts';
import { readWorld, SEED_EXAMPLE } from '../seeds/read.ts';
import type { World } from '../seeds/world.ts';
import { abandonGames } from '../universe/arena.ts';
import { Simulation } from '../universe/simulation.ts';
import { canonicalName } from './aliases.ts';
import type { Bytes, Job, Output } from './output.ts';

/** What is asked, however it was spelled. Equal questions give equal JSON. */
export interface Question {
  readonly seed: Seed;
  readonly options: Options;
}

export type Entry = readonly [name: string, value: unknown];

const LONGEST_LINK = 20_000;

/** Whether `name`, which is canonical, is one that a question may hold. */
export function isQuestionName(name: string): boolean {
  return name === 'seed' || name === 'wrap' || isOptionName(name);
}

/** Seeds that differ only in spacing, or in being JSON or its text, are one seed. */
function agree(a: unknown, b: unknown): boolean {
  const spelling = (value: unknown): string => {
    const text = typeof value === 'string' ? value.trim() : JSON.stringify(value);
    return /^[[{]/.test(text) ? text.replace(/\s/g, '') : text;
  };
  try {
    return spelling(a) === spelling(b);
  } catch {
    // Nested too deeply to write out, and so no seed.
    return false;
  }
}

/** Merges the seed and the options, which may repeat if they agree. A null value counts as absent. */
export function readQuestion(entries: Iterable<Entry>, output: Output): Question {
  const values = new Map<string, unknown>();
  const set = (option: string, value: unknown): void => {
    if (values.has(option) && !agree(values.get(option), value))
      throw new LifeError('bad-option', `${option} is given twice, with different values. Give it once.`, { option });
    values.set(option, value);
  };
  for (const [given, value] of entries) {
    const name = canonicalName(given);
    if (value == null) continue;
    if (name === 'seed') set(name, value);
    else if (name === 'wrap') set(name, ELEMENT_OPTIONS.wrap.parse(value, name));
    else if (!isOptionName(name)) throw unknownOption(name, ['seed', ...OPTION_NAMES]);
    else if (output.options.includes(name)) set(name, parseOption(name, value));
  }
  if (values.get('wrap')) set('edges', 'wrap');
  if (values.get('wrap') === false && values.get('edges') === 'wrap') set('edges', 'infinite');
  if (!values.has('seed')) throw new LifeError('bad-option', `A seed is needed. ${SEED_EXAMPLE}`, { option: 'seed' });
  const options: Record<string, unknown> = {};
  for (const name of output.options) if (values.has(name)) options[name] = values.get(name);
  return { seed: values.get('seed') as Seed, options };
}

/** Whether a seed looks like part of a link that was escaped once too often. */
function isEscaped(seed: Seed): seed is string {
  return (
    typeof seed === 'string' &&
    seed.length < LONGEST_LINK &&
    seed.includes('%') &&
    /^([^%\s]|%[0-7][\da-f])+$/i.test(seed)
  );
}

export function worldOf({ seed, options }: Question, budget: Budget): World {
  try {
    return readWorld(seed, universeOptions(options), budget);
  } catch (error) {
    if (!(error instanceof LifeError) || !isEscaped(seed)) throw error;
    return readWorld(decodeURIComponent(seed), universeOptions(options), budget);
  }
}

/** Reads the seed, and writes `output` of it. */
export async function answer(question: Question, output: Output, job: Job): Promise<Bytes> {
  try {
    // Nothing awaits before the games are abandoned, or another question would first have to save them.
    return output.write(new Simulation(worldOf(question, job.budget)), question.options, job);
  } finally {
    abandonGames(job.budget);
  }
}
