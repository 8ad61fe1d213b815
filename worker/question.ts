import type { Budget } from '../engine/base/budget.ts';
import { LifeError } from '../engine/base/errors.ts';
import { flag } from '../engine/base/values.ts';
import { quoted } from '../engine/base/wording.ts';
import { parseJson } from '../engine/formats/cell-list.ts';
import type { Seed } from '../engine/formats/pattern.ts';
import {
  isOptionName,
  OPTION_NAMES,
  type OptionName,
  type Options,
  parseOption,
  unknownOption,
} from '../engine/options/table.ts';
import { SEED_EXAMPLE } from '../engine/seeds/read.ts';
import { canonicalName } from './query.ts';

/** What a request asks, however it was spelled. */
export interface Question {
  readonly seed: Seed;
  readonly options: Options;
}

type Entry = readonly [name: string, value: unknown];

const parseFlag = flag();
const CUT_AT_HASH = 'A # cuts a URL short: write it as %23';

function checkNotCut(name: string, value: string): void {
  const text = value.trim();
  if (name === 'seed' && (!text || (/^[-._□0, ]+$/.test(text) && /\D/.test(text))))
    throw new LifeError('bad-pattern', `The seed ${quoted(text)} has no live cell. ${CUT_AT_HASH}. ${SEED_EXAMPLE}`, {
      option: name,
    });
  if ((name === 'color' || name === 'bg') && !text)
    throw new LifeError('bad-option', `${name} is empty. ${CUT_AT_HASH}, or leave it out: ${name}=1f6feb.`, {
      option: name,
    });
}

/** A body is the seed, unless it is a JSON object without `cells`. */
function bodyEntries(body: string, budget: Budget): Entry[] {
  if (!body.trim()) return [];
  if (!body.trimStart().startsWith('{')) return [['seed', body]];
  const object = parseJson(body, { budget }) as object;
  if ('cells' in object) return [['seed', object]];
  return Object.entries(object).flatMap(([name, value]): Entry[] =>
    value === null ? [] : [[canonicalName(name), value]],
  );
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

/** Merges a query with a body. Options outside `applicable` are known but ignored. */
export function readQuestion(
  query: readonly [string, string][],
  body: string,
  applicable: readonly OptionName[],
  budget: Budget,
): Question {
  const values = new Map<string, unknown>();
  const set = (name: string, value: unknown): void => {
    if (values.has(name) && !agree(values.get(name), value))
      throw new LifeError('bad-option', `${name} is given twice, with different values. Give it once.`, {
        option: name,
      });
    values.set(name, value);
  };
  for (const [name, value] of query) checkNotCut(name, value);
  for (const [name, value] of [...query, ...bodyEntries(body, budget)]) {
    if (name === 'seed') set(name, value);
    else if (name === 'wrap') set(name, parseFlag(value, name));
    else if (!isOptionName(name)) throw unknownOption(name, ['seed', ...OPTION_NAMES]);
    else if (applicable.includes(name)) set(name, parseOption(name, value));
  }
  if (values.get('wrap')) set('edges', 'wrap');
  if (values.get('wrap') === false && values.get('edges') === 'wrap') set('edges', 'infinite');
  if (!values.has('seed')) throw new LifeError('bad-option', `A seed is needed. ${SEED_EXAMPLE}`, { option: 'seed' });
  // In the route's own order, so that equal questions serialise alike.
  const options: Record<string, unknown> = {};
  for (const name of applicable) if (values.has(name)) options[name] = values.get(name);
  return { seed: values.get('seed') as Seed, options };
}
