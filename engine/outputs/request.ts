// From options as people spell them to an output's bytes. The Worker, the command line and the playground all come
// through here, which is why they give the same bytes.
import { Budget } from '../base/budget.ts';
import { LifeError } from '../base/errors.ts';
import * as PRICES from '../base/prices/outputs.ts';
import { textOf } from '../base/values.ts';
import { openFile } from '../formats/bytes.ts';
import type { Seed } from '../formats/pattern.ts';
import { ELEMENT_OPTIONS } from '../options/element-options.ts';
import {
  type FigureTexts,
  numberedSeed,
  onItsLine,
  pictureOptionsUnder,
  readFrontMatter,
} from '../options/front-matter.ts';
import {
  canonicalName,
  isOptionName,
  OPTION_NAMES,
  type OptionName,
  type Options,
  parseOption,
  unknownOption,
} from '../options/table.ts';
import type { Rule } from '../rules/rule.ts';
import { readWorld, universeOptions } from '../seeds/read.ts';
import { SEED_EXAMPLE } from '../seeds/read-seed.ts';
import type { World } from '../seeds/world.ts';
import { abandonGames } from '../universe/arena.ts';
import { Simulation, stepOnPlane } from '../universe/simulation.ts';
import type { Bytes, Output, OutputContext } from './output.ts';

/** A seed and parsed options: what a URL, a command line or the playground asks an output for. */
export interface OutputRequest {
  readonly seed: Seed;
  readonly options: Options;
  /** The options as one text, which is the same for all the ways to write them. */
  readonly canonicalOptions: string;
  /** What the seed's front matter said and no other option beat, whether or not the output takes it. */
  readonly frontMatter: FigureTexts;
}

/** An option or the seed, by any of its names, before it is parsed. */
export type Parameter = readonly [name: string, value: unknown];

const LONGEST_LINK = 20_000;

/** Whether `name`, which is canonical, is one that a request may hold. */
export function isParameterName(name: string): boolean {
  return name === 'seed' || name === 'wrap' || isOptionName(name);
}

/** Seeds that differ only in spacing, or in being JSON or its text, are one seed. */
function isSameSeed(a: unknown, b: unknown): boolean {
  // A binary file is the same as no other seed, and writing out its bytes to compare them would be slow.
  if (a instanceof Uint8Array || b instanceof Uint8Array) return false;
  const spelling = (seed: unknown): string => {
    const text = typeof seed === 'string' ? seed.trim() : JSON.stringify(seed);
    return /^[[{]/.test(text) ? text.replace(/\s/g, '') : text;
  };
  try {
    return spelling(a) === spelling(b);
  } catch {
    // Nested too deeply to write out, and so no seed.
    return false;
  }
}

function isRule(part: unknown): part is Rule {
  return typeof part === 'object' && part !== null && 'phases' in part;
}

/** One text for all the ways to write a value. JSON would drop a function, so the text given stands for it. */
function spellingOf(value: unknown, given: unknown): string {
  if (typeof value !== 'object' && typeof value !== 'function') return JSON.stringify(value);
  return JSON.stringify(value, (_key, part) => {
    if (typeof part === 'function') return textOf(given);
    return isRule(part) ? (part.definition ?? part.text) : part;
  });
}

function givenTwice(option: string): LifeError {
  return new LifeError('bad-option', `${option} is given twice, with different values. Give it once.`, { option });
}

/**
 * Merges the seed, the options, which may repeat if they agree, and the seed's front matter, which they beat.
 * A null value counts as absent. `budget` pays for long lists, for opening a file, and for taking off its front matter.
 */
export function parseRequest(
  entries: Iterable<Parameter>,
  output: Pick<Output, 'options' | 'lenient'>,
  budget = new Budget(),
): OutputRequest {
  let seed: unknown;
  const givenNames: string[] = [];
  const options: Record<string, unknown> = {};
  const spellings = new Map<string, string>();
  const agree = (name: string, spelling: string): void => {
    if ((spellings.get(name) ?? spelling) !== spelling) throw givenTwice(name);
    spellings.set(name, spelling);
  };
  const set = (name: OptionName, given: unknown): void => {
    try {
      const value = parseOption(name, given);
      if (Array.isArray(value)) budget.spend(value.length * PRICES.readListEntry);
      agree(name, spellingOf(value, given));
      options[name] = value;
    } catch (error) {
      if (!(error instanceof LifeError && output.lenient?.includes(name))) throw error;
    }
  };
  for (const [alias, given] of entries) {
    const name = canonicalName(alias);
    if (given == null) continue;
    givenNames.push(name);
    if (name === 'seed') {
      if (seed !== undefined && !isSameSeed(seed, given)) throw givenTwice(name);
      seed = given;
    } else if (name === 'wrap') agree(name, String(ELEMENT_OPTIONS.wrap.parse(given, name)));
    else if (!isOptionName(name)) throw unknownOption(name, ['seed', ...OPTION_NAMES]);
    else if (output.options.includes(name)) set(name, given);
  }
  if (spellings.get('wrap') === 'true') set('edges', 'wrap');
  if (spellings.get('wrap') === 'false' && spellings.get('edges') === spellingOf(parseOption('edges', 'wrap'), 'wrap'))
    throw givenTwice('edges');
  if (seed === undefined) throw new LifeError('bad-option', `A seed is needed. ${SEED_EXAMPLE}`, { option: 'seed' });
  if (seed instanceof Uint8Array) seed = openFile(seed, budget);
  const front = typeof seed === 'string' ? readFrontMatter(seed, false, budget) : undefined;
  const frontMatter = front ? pictureOptionsUnder(front.options, givenNames) : {};
  if (front) {
    seed = numberedSeed(front);
    try {
      for (const name of output.options) if (name in frontMatter) set(name, frontMatter[name]);
    } catch (error) {
      throw onItsLine(error, front);
    }
  }
  const canonicalOptions = Object.keys(options)
    .sort()
    .map((name) => `${name}=${spellings.get(name)}`)
    .join('&');
  return { seed: seed as Seed, options, canonicalOptions, frontMatter };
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

export function worldOf({ seed, options }: OutputRequest, budget: Budget): World {
  try {
    return readWorld(seed, universeOptions(options), budget, stepOnPlane);
  } catch (error) {
    if (!(error instanceof LifeError) || !isEscaped(seed)) throw error;
    return readWorld(decodeURIComponent(seed), universeOptions(options), budget, stepOnPlane);
  }
}

/** Reads the seed, and writes `output` of it. */
export async function answer(request: OutputRequest, output: Output, context: OutputContext): Promise<Bytes> {
  try {
    // Nothing awaits before the games are abandoned, or another request would first have to save them.
    return output.write(new Simulation(worldOf(request, context.budget)), request.options, context);
  } finally {
    abandonGames(context.budget);
  }
}
