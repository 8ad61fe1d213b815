// A figure as one text: options between two lines of `---`, above the seed. It is not YAML, so no value needs quotes.
import { flagNames, jsonOnlyNames, optionNames } from '#options';
import type { Budget } from '../base/budget.ts';
import { LifeError } from '../base/errors.ts';
import * as PRICES from '../base/prices/formats.ts';
import { flag } from '../base/values.ts';
import { FIRST_HEADER } from '../formats/headers.ts';
import { canonicalName, unknownOption } from './names.ts';

/** Options as text, under their own names. A flag is the empty text if it is on, and `false` if it is off. */
export type FigureTexts = Readonly<Record<string, string>>;

export interface FrontMatter {
  readonly options: FigureTexts;
  /** The line of each option, counted from 1. */
  readonly lines: Readonly<Record<string, number>>;
  /** What follows the front matter, without its indentation. */
  readonly seed: string;
  /** The line on which `seed` starts. */
  readonly seedLine: number;
}

interface Entry {
  readonly name: string;
  readonly line: number;
  /** Undefined for a name that stands alone. */
  value: string | undefined;
}

const RULER = '---';
const LONGEST_BLOCK = 2 ** 18;
const NAMES: readonly string[] = ['caption', ...optionNames.filter((name) => name !== 'src')];
const JSON_ONLY: readonly string[] = jsonOnlyNames;
/** What a fence may set. It is drawn, so the options of `find` and `json` would do nothing there. */
export const FENCE_NAMES = NAMES.filter((name) => !JSON_ONLY.includes(name));
const FLAGS: readonly string[] = flagNames;
/** Whoever wrote the text may be a stranger, who must not choose what is read, written or spent. */
const FORBIDDEN = ['seed', 'src', 'budget', 'memory', 'output', 'o'];
/** The options that can't go with each one. */
const RIVALS: Readonly<Record<string, readonly string[]>> = {
  gen: ['gens', 'tour'],
  gens: ['gen', 'tour'],
  view: ['tour'],
  tour: ['gen', 'gens', 'view'],
  step: ['panels'],
  panels: ['step'],
  edges: ['wrap'],
};

/** Signs of a pattern inside other text: an RLE header in the middle of a line, a code fence, or code tags. */
const EMBEDDED_PATTERN = /x\s?=\s?\d+\s?,\s?y\s?=|```|~~~|\[code|<(pre|code)>/i;
const ANY_BREAK = /[\n\r\u2028]|\\n/g;
const OPENING = /^\s*(?:(`{3,9}|~{3,9}) ?(\w*)\s+)?---(?:[^\S\n\r\u2028]*[\n\r\u2028]|(?:\\r)?\\n)/;

function indentOf(line: string): number {
  return line.length - line.trimStart().length;
}

function countBreaks(text: string): number {
  return text.length - text.replaceAll('\n', '').length;
}

function faultAt(line: number, message: string, option?: string, code: LifeError['code'] = 'bad-option'): LifeError {
  return new LifeError(code, `Line ${line}: ${message}`, { option, line });
}

/** `text` with plain line breaks, however it was saved. A text of one line may spell them `\n`. */
function withPlainBreaks(text: string): string {
  const plain = text.replace(/\r\r?\n|[\r\u2028]/g, '\n');
  return plain.trim().includes('\n') ? plain : plain.replace(/(\\r)?\\n/g, '\n');
}

/** The entries of the block that `lines` start with, and how many lines it takes, if it is closed. */
function entriesOf(lines: readonly string[], firstLine: number): { entries: Entry[]; length?: number } {
  const margin = Math.max(indentOf(lines[0]), indentOf(lines[1]));
  const entries: Entry[] = [];
  for (let index = 1; index < lines.length; index++) {
    const text = lines[index].trim();
    if (!text) continue;
    const last = entries.at(-1);
    if (last && indentOf(lines[index]) > margin) last.value = last.value ? `${last.value}\n${text}` : text;
    else if (text === RULER) return { entries, length: index + 1 };
    else {
      const [name, ...rest] = text.split(':');
      const value = rest.length ? rest.join(':').trim() : undefined;
      entries.push({ name: canonicalName(name), line: firstLine + index, value });
    }
  }
  return { entries };
}

/** An entry as an option's name and text, or undefined if it says nothing. */
function optionOf({ name, value }: Entry, known: readonly string[]): readonly [name: string, text: string] | undefined {
  const refuse = (message: string): LifeError => new LifeError('bad-option', message, { option: name });
  if (FORBIDDEN.includes(name)) throw refuse(`Front matter may not set ${name}.`);
  if (!NAMES.includes(name)) throw unknownOption(name, known);
  if (!known.includes(name)) throw refuse(`${name} does nothing in a figure.`);
  if (!FLAGS.includes(name)) {
    if (!value) throw refuse(`${name} needs a value, after a colon.`);
    return [name, value];
  }
  const isOn = flag()(value ?? '', name);
  if (name === 'wrap') return isOn ? ['edges', 'wrap'] : undefined;
  return [name, isOn ? '' : 'false'];
}

function optionsOf(entries: readonly Entry[], known: readonly string[]): Pick<FrontMatter, 'options' | 'lines'> {
  const options: Record<string, string> = {};
  const lines: Record<string, number> = {};
  for (const entry of entries) {
    try {
      const [name, text = ''] = optionOf(entry, known) ?? [];
      if (!name) continue;
      if ((options[name] ?? text) !== text)
        throw new LifeError('bad-option', `${name} is already set on line ${lines[name]}.`, { option: name });
      options[name] = text;
      lines[name] = entry.line;
    } catch (error) {
      throw error instanceof LifeError ? faultAt(entry.line, error.message, error.option) : error;
    }
  }
  return { options, lines };
}

/** `text` without the indentation that all its lines share, up to `most`. A seed may be drawn in spaces. */
function dedented(text: string, most: number): string {
  let common = most;
  for (const [indent] of most ? text.matchAll(/^[^\S\n]*(?=\S)/gm) : []) common = Math.min(common, indent.length);
  return common ? text.replace(new RegExp(`^[^\\S\\n]{1,${common}}`, 'gm'), '') : text;
}

/**
 * The front matter that `given` starts with, if any. Its values are not parsed. The text may still be in its fence, as
 * when it was pasted. `isFence` says that it came out of one, where a block is never a file's title.
 */
export function readFrontMatter(given: string, isFence = false, budget?: Budget): FrontMatter | undefined {
  const [opening, fence, language] = OPENING.exec(given) ?? [];
  if (!opening) return undefined;
  if (budget) for (const _ of given.matchAll(ANY_BREAK)) budget.spend(PRICES.line);
  const text = withPlainBreaks(given);
  const start = text.lastIndexOf('\n', text.indexOf(RULER)) + 1;
  const firstLine = countBreaks(text.slice(0, start)) + 1;
  const end = fence ? text.lastIndexOf(fence) : -1;
  const body = text.slice(start, end > start ? text.lastIndexOf('\n', end) : undefined);
  const lines = body.slice(0, LONGEST_BLOCK).split('\n');
  const second = lines[1]?.trim() ?? '';
  if (!/^[a-z][\w-]*[ \t]*:/i.test(second) && !NAMES.includes(canonicalName(second))) return undefined;

  const { entries, length } = entriesOf(lines, firstLine);
  const isKnown = ({ name }: Entry): boolean => NAMES.includes(name) || FORBIDDEN.includes(name);
  const isFigure = isFence || language === 'life';
  const mayBeTitle = !isFigure && !(length && entries.every(isKnown));
  const below = (length ? body.slice(lines.slice(0, length).join('\n').length + 1) : body).trimEnd();
  if (mayBeTitle && (FIRST_HEADER.test(body) || EMBEDDED_PATTERN.test(below))) return undefined;
  if (!length) {
    if (mayBeTitle && !isKnown(entries[0])) return undefined;
    throw faultAt(firstLine, `The front matter is never closed. End it with a line of ${RULER}.`);
  }
  const seedStart = below.lastIndexOf('\n', indentOf(below)) + 1;
  return {
    ...optionsOf(entries, isFigure ? FENCE_NAMES : NAMES),
    seed: dedented(below.slice(seedStart), indentOf(lines[length - 1])),
    seedLine: firstLine + length + countBreaks(below.slice(0, seedStart)),
  };
}

/** The seed with empty lines where the front matter was, so that a fault in it is reported on the right line. */
export function numberedSeed({ seed, seedLine }: FrontMatter): string {
  return '\n'.repeat(seedLine - 1) + seed;
}

/** `error` with its line, if it is about one of the front matter's options. */
export function onItsLine(error: unknown, { lines }: Pick<FrontMatter, 'lines'>): unknown {
  if (!(error instanceof LifeError) || error.line || !error.option || !Object.hasOwn(lines, error.option)) return error;
  return faultAt(lines[error.option], error.message, error.option, error.code);
}

/** Those of `options` that still apply when the options named `given` beat them: `gen` beats `gens` too. */
export function optionsUnder<Value>(
  options: Readonly<Record<string, Value>>,
  given: readonly string[],
): Record<string, Value> {
  const beaten = given.flatMap((name) => (name === 'wrap' ? [name, 'edges'] : [name, ...(RIVALS[name] ?? [])]));
  return Object.fromEntries(Object.entries(options).filter(([name]) => !beaten.includes(name)));
}

/** As `optionsUnder`, for a picture: in front matter, `gens` and `tour` mean an animation unless there are `panels`. */
export function pictureOptionsUnder(options: FigureTexts, given: readonly string[]): FigureTexts {
  const left = optionsUnder(options, given);
  const has = (name: string): boolean => name in left || given.includes(name);
  const isRun = ['gens', 'tour'].some((name) => name in options) && (has('gens') || has('tour'));
  return isRun && !has('panels') && !has('animate') ? { ...left, animate: '' } : left;
}

/** A seed and its options as one text, which `readFrontMatter` reads back. What front matter may not set is left out. */
export function writeFigure({ seed = '', ...given }: FigureTexts): string {
  const own = readFrontMatter(seed);
  const options = { ...optionsUnder(own?.options ?? {}, Object.keys(given)), ...given };
  const lines = Object.entries(options).flatMap(([name, value]) => {
    const text = value.trim().split(/[\n\r\u2028]+/);
    if (!NAMES.includes(name) || !(text[0] || FLAGS.includes(name))) return [];
    return text[0] ? `${name}: ${text.join('\n  ')}` : name;
  });
  const below = own?.seed ?? seed;
  return lines.length ? [RULER, ...lines, RULER, below].join('\n') : below;
}
