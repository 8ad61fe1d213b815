// The state, read by the same parsers as a link or a tag.
import {
  type Attributes,
  Budget,
  forImage,
  LifeError,
  OPTION_NAMES,
  type Rule,
  readQuestion,
  type World,
  worldOf,
} from '../../../engine/entries/editor.ts';
import { areSame, EMPTY_SEED, only, WORLD_ATTRIBUTES } from './state.ts';

const READING_WORK = 1e9;
const READING_BYTES = 512 * 2 ** 20;

export const readingBudget = (): Budget => new Budget(READING_WORK, READING_BYTES);

/** A `src` is not fetched here, so its options are read with no cells. */
const questionOf = (attributes: Attributes): ReturnType<typeof readQuestion> =>
  readQuestion(Object.entries({ seed: EMPTY_SEED, ...forImage(attributes) }), { options: OPTION_NAMES });

export function readWorld(attributes: Attributes): World {
  return worldOf(questionOf(attributes), readingBudget());
}

export function readRule(rule: string): Rule | undefined {
  return unlessBad(() => questionOf({ rule }).options.rule?.rule);
}

export function faultOf(task: () => unknown): LifeError | undefined {
  try {
    task();
    return undefined;
  } catch (error) {
    if (error instanceof LifeError) return error;
    throw error;
  }
}

/** What `read` gives, or nothing if its input is bad. */
export function unlessBad<T>(read: () => T): T | undefined {
  let value: T | undefined;
  faultOf(() => {
    value = read();
  });
  return value;
}

/** What changing the option `name` would break. A fault that a link came with doesn't count, so it can be mended in any order. */
export function faultOfChange(before: Attributes, after: Attributes, name: string): LifeError | undefined {
  const own = faultOf(() => questionOf(only(after, [name])));
  const worlds = { before: only(before, WORLD_ATTRIBUTES), after: only(after, WORLD_ATTRIBUTES) };
  if (own || areSame(worlds.before, worlds.after)) return own;
  const fault = faultOf(() => readWorld(worlds.after));
  const isOld = fault && fault.message === faultOf(() => readWorld(worlds.before))?.message;
  return isOld ? undefined : fault;
}
