// A seed of any kind becomes a Pattern. Its content decides which kind it is, and so which parser is loaded.
// read.ts runs this at once, and lazy-read.ts runs it for the element.
import { LifeError } from '../base/errors.ts';
import * as PRICES from '../base/prices/formats.ts';
import { openSeed } from '../base/prices/seeds.ts';
import { quoted } from '../base/wording.ts';
import { scriptIn } from '../formats/credits.ts';
import { findRuleLine, hasStateLetters, ruleMentionsIn, ruleOfFile, splitOffTable } from '../formats/file-rule.ts';
import { readBracketed, readHeaded } from '../formats/formats.ts';
import type { Pattern, ReadContext, Seed } from '../formats/pattern.ts';
import { awaited, type ParserLoader, type Task } from '../formats/task.ts';
import { onFirstLine, unwrap } from '../formats/unwrap.ts';
import type { LayoutContext } from './layout.ts';
import type * as parsers from './parsers.ts';
import { couldBeName, isPlainName, looksLikeLayout, soupText, TEXT_PREFIX, typedSoupText } from './signatures.ts';

export interface SeedContext extends ReadContext, LayoutContext, ParserLoader<typeof parsers> {
  /** Set while a layout's part is read, which can't be another layout. */
  readonly isPart?: boolean;
}

export const SEED_EXAMPLE = 'Try seed=glider, seed=bo/2bo/3o or seed=random:alice.';

/** A line that only a file has. What is wrong with such a text is then wrong with a file. */
const FILE_LINE = /^[ \t]*(#[A-Za-z ]|!|x[ \t]*=[^@\n]*$|\[M2\])/m;

/** A layout's place with a label after it, to the end of the line. */
const LABELS = /@[ \t]{0,9}[-+]?\d{1,30}[ \t]{0,9},[^:;@\n]{1,1000}:.*/g;
/** A line that starts with the quotes, fence or tags that a seed was copied with, or with a script. */
const WRAPPED = /^[ \t]*["'`~[<>]/m;

function* readSoupOrName(word: string, context: SeedContext): Task<Pattern | undefined> {
  const { budget, load } = context;
  // Below a rule, as below any title, these digits are a row.
  if (context.ruleAbove && /^[01]+$/.test(word)) return undefined;
  const soup = soupText(word);
  if (soup !== undefined) return (yield* awaited(load('soup'))).growSoup(soup, context);
  if (/^\d+$/.test(word))
    throw new LifeError(
      'bad-pattern',
      `${quoted(word)} could be a grid or a soup. Put / between a grid's rows, like 010/001/111; or write random: before it.`,
    );
  // Punctuation doesn't count in a name, but the states `pI/` are not the pi-heptomino.
  const isShareForm =
    word.includes('/') && hasStateLetters(context) && (yield* awaited(load('rle'))).isBareStateRle(word, budget);
  if (word.includes('\n') || isShareForm || !couldBeName(word)) return undefined;
  return (yield* awaited(load('classicNames'))).findClassicName(word, budget);
}

/** `pattern` under the rule of a line above it or a table below it, unless it names its own. */
function withStatedRule(pattern: Pattern, context: SeedContext): Pattern {
  if (pattern.universe?.rule || !(context.ruleAbove || context.table)) return pattern;
  return { ...pattern, universe: { ...ruleOfFile(undefined, context), ...pattern.universe } };
}

/** Anything but a text or a layout. `text` is `file` without the line that names its rule. */
function* readCells(file: string, text: string, context: SeedContext, mayBeLoose: boolean): Task<Pattern | undefined> {
  const pattern =
    (yield* readHeaded(file, context)) ??
    (yield* readBracketed(text, context)) ??
    (yield* readSoupOrName(text.trim(), context)) ??
    (yield* (yield* awaited(context.load('headlessFormats'))).readHeadless(text, context, mayBeLoose));
  return pattern && withStatedRule(pattern, context);
}

function* readLayoutSeed(text: string, context: SeedContext): Task<Pattern> {
  const { budget, step, load, parseRule, loadRules } = context;
  const { parseLayout, readLayout } = yield* awaited(load('layout'));
  return yield* readLayout(parseLayout(text) ?? [], ruleOfFile(undefined, context), context, (seed, options) =>
    readText(seed, { budget, options, step, load, parseRule, loadRules, isPart: true }),
  );
}

/** `isBelowRule` is whether a line above the text may have named its rule. */
function* readTextSeed(text: string, context: SeedContext, isBelowRule: boolean): Task<Pattern> {
  const { drawText } = yield* awaited(context.load('text'));
  const pattern = drawText(text.replace(TEXT_PREFIX, ''), context.budget);
  return isBelowRule ? { ...pattern, universe: ruleOfFile(undefined, context) } : pattern;
}

/** The seed as it was typed, if it has a text or a label: tidying would change that text's quotes, tags and `\n`. */
function untidied(raw: string, context: ReadContext): string | undefined {
  const { file } = splitOffTable(raw.replace(/\r\n?/g, '\n'), context);
  const typed = findRuleLine(file, context)?.rest ?? file;
  const hasLabel = typed.search(LABELS) >= 0 && !WRAPPED.test(typed);
  return hasLabel || /(^|[;\n])[ \t\ufeff]*text:/i.test(typed) ? typed : undefined;
}

/** The task that would read a text or a layout, if the seed looks like one. `raw` is as it was typed. */
function composedReading(raw: string, tidied: string, context: SeedContext): Task<Pattern> | undefined {
  const isLayout = (text: string): boolean =>
    !context.isPart && looksLikeLayout(text) && !(text.includes('\n') && FILE_LINE.test(text));
  // Below `text:`, even a line that names a rule is to be drawn.
  if (TEXT_PREFIX.test(raw) && !isLayout(raw)) return readTextSeed(raw, context, false);
  const text = (((/text:/i.test(raw) || looksLikeLayout(raw)) && untidied(raw, context)) || tidied).trim();
  if (isLayout(text)) return readLayoutSeed(text, context);
  return TEXT_PREFIX.test(text) ? readTextSeed(text, context, true) : undefined;
}

/** Whether `raw` has a label, and no line but those that start with a placed part. */
function isLabelledThroughout(raw: string): boolean {
  return looksLikeLayout(raw) && raw.search(LABELS) >= 0 && !/^(?![^!#=@\n]*@|[ \t\r]*$)/m.test(raw);
}

/** What `task` gives, or undefined if it finds the seed at fault. */
function* unlessRefused(task: Task<Pattern | undefined>): Task<Pattern | undefined> {
  try {
    return yield* task;
  } catch (error) {
    if (error instanceof LifeError && error.code !== 'over-budget') return undefined;
    throw error;
  }
}

/** The rarer names are tried last of all, so that adding one never changes what a seed means. */
function* readAnyName(text: string, context: SeedContext): Task<Pattern | undefined> {
  const name = text.trim();
  const named = (yield* awaited(context.load('catalogue'))).findInCatalogue(name, context.budget);
  return named && withStatedRule(isPlainName(name) ? { ...named, layout: `${name}@0,0` } : named, context);
}

function* readTidied(raw: string, tidied: string, outer: SeedContext): Task<Pattern> {
  if (outer.loadRules)
    yield* awaited(outer.loadRules(ruleMentionsIn(raw === tidied ? raw : `${raw}\n${tidied}`, outer.budget)));
  const { file, table } = splitOffTable(tidied, outer);
  // Copying an object with new keys costs as much as reading a small seed, so it is done only where there are any.
  const withTable = table ? { ...outer, table } : outer;
  const ruleLine = findRuleLine(file, withTable);
  const context = ruleLine ? { ...withTable, ruleAbove: ruleLine.rule } : withTable;
  const text = ruleLine?.rest ?? file;
  if (!text.trim()) throw new LifeError('bad-pattern', `The seed is empty. ${SEED_EXAMPLE}`);
  // A label may hold what looks like a header or a row of cells, so there the layout is tried first.
  const asLayout = isLabelledThroughout(raw) && composedReading(raw, text, context);
  const labelled = asLayout ? yield* unlessRefused(asLayout) : undefined;
  if (labelled?.labels) return labelled;
  const composed = composedReading(raw, text, context);
  // A file may have a title that starts with `text:` or holds `@3,4`, so a file comes first.
  if (composed) return (yield* unlessRefused(readCells(file, text, context, false))) ?? (yield* composed);
  // A word that is refused as cells may yet be a name: `b52bomber` is no RLE with a typo.
  const plain =
    isPlainName(raw) &&
    ((yield* unlessRefused(readCells(file, text, context, true))) ?? (yield* readAnyName(text, context)));
  const pattern = plain || ((yield* readCells(file, text, context, true)) ?? (yield* readAnyName(text, context)));
  if (pattern) return pattern;
  throw (yield* awaited(context.load('unknownPattern'))).unknownPattern(text.trim());
}

function* readText(raw: string, context: SeedContext): Task<Pattern> {
  const { budget, load } = context;
  budget.spend(openSeed + raw.length * PRICES.character);
  // Most seeds are a name, which needs no tidying and could be nothing else.
  const named = isPlainName(raw) && (yield* awaited(load('classicNames'))).findClassicName(raw, budget);
  // With the spread first, V8 makes a new hidden class each time, which doubles what a glider costs.
  if (named) return { layout: `${raw.trim()}@0,0`, ...named };
  const soup = typedSoupText(raw);
  if (soup !== undefined) return (yield* awaited(load('soup'))).growSoup(soup, context);
  const { text, withScripts } = unwrap(raw);
  try {
    const pattern = yield* readTidied(raw, text, context);
    const script = scriptIn(pattern.labels ? withScripts.replace(LABELS, '') : withScripts);
    return script ? { ...pattern, script } : pattern;
  } catch (error) {
    const isOneLine = !/[\n\r]/.test(raw.trim());
    throw isOneLine && error instanceof LifeError ? onFirstLine(error, raw) : error;
  }
}

function* readFileBytes(bytes: Uint8Array, context: SeedContext): Task<Pattern> {
  const { readBytes } = yield* awaited(context.load('binaryFormats'));
  const content = yield* readBytes(bytes, context);
  return typeof content === 'string' ? yield* readText(content, context) : content;
}

function* readValue(value: object, context: SeedContext): Task<Pattern> {
  const { readArray, readObject } = yield* awaited(context.load('json'));
  return yield* Array.isArray(value) ? readArray(value, context) : readObject(value, context);
}

export function readSeed(seed: Seed, context: SeedContext): Task<Pattern> {
  if (typeof seed === 'string') return readText(seed, context);
  if (Number.isSafeInteger(seed) && Number(seed) >= 0) return readText(String(seed), context);
  if (seed instanceof Uint8Array) return readFileBytes(seed, context);
  if (typeof seed === 'object' && seed !== null) return readValue(seed, context);
  throw new LifeError('bad-pattern', `A seed is text, a matrix or a cell list, not ${quoted(seed)}. ${SEED_EXAMPLE}`);
}
