import type { Budget } from '../base/budget.ts';
import { LifeError } from '../base/errors.ts';
import { didYouMean } from '../base/suggest.ts';
import { quoted } from '../base/wording.ts';
import { readApgcode } from '../formats/apgcode.ts';
import { decodeFile } from '../formats/bytes.ts';
import { readCellList, readCellListText } from '../formats/cell-list.ts';
import { isGrid, readGrid } from '../formats/grid.ts';
import { withoutTitle } from '../formats/grid-lines.ts';
import { readLife105 } from '../formats/life105.ts';
import { readLife106 } from '../formats/life106.ts';
import { readMacrocell } from '../formats/macrocell.ts';
import { readMatrix, readMatrixText } from '../formats/matrix.ts';
import type { Pattern, ReadContext, Seed } from '../formats/pattern.ts';
import { isBareRle, readBareRle, readRle } from '../formats/rle.ts';
import { scriptIn } from '../formats/script-text.ts';
import { isInComment } from '../formats/syntax.ts';
import { isTable, readTable } from '../formats/table.ts';
import { unwrap } from '../formats/unwrap.ts';
import { findInCatalogue } from './catalogue.ts';
import { catalogueEntries } from './catalogue-facts.ts';
import type { StepOnPlane } from './placement.ts';
import { growSoup, soupText } from './soup.ts';
import { createWorld, type World } from './world.ts';

export const SEED_EXAMPLE = 'Try seed=glider, seed=bo/2bo/3o or seed=random:alice.';

export interface SeedContext extends ReadContext {
  readonly step?: StepOnPlane | undefined;
}

interface Format {
  readonly signature: RegExp;
  /** `start` is where the signature matched. */
  readonly read: (text: string, context: ReadContext, start: number) => Pattern;
}

function refuseMCell(): never {
  throw new LifeError('bad-pattern', 'MCell files are not read. Open it in Golly and save it as RLE.');
}

// The files that announce themselves at the start of a line. Whichever header comes first decides.
const FILE_FORMATS: readonly Format[] = [
  { signature: /\[M2\]/i, read: readMacrocell },
  { signature: /#Life 1\.06/i, read: readLife106 },
  { signature: /#Life 1\.05/i, read: readLife105 },
  { signature: /#MCell/i, read: refuseMCell },
  { signature: /x[ \t]*=(?![ \t]*\[)/i, read: readRle },
];
const FIRST_HEADER = new RegExp(`^[ \\t]*(${FILE_FORMATS.map(({ signature }) => signature.source).join('|')})`, 'im');
/** `[[0,1]]`, perhaps after `const grid =`. */
const MATRIX = /^\s*(\w[\w :[\]]{0,60}=\s*)?\[/;
/** An RLE header that lost the line break before it. */
const BURIED_HEADER = /x ?= ?\d+ ?, ?y ?= ?\d/i;

function unknownPattern(word: string): LifeError {
  const names = catalogueEntries().flatMap(({ id, aliases }) => [id, ...aliases]);
  let advice = `${didYouMean(word, names)} For a random soup, write random:${word.slice(0, 20).replace(/[^\w -]/g, '')}. /patterns lists the names.`;
  if (/^https?:/i.test(word)) advice = " Nothing is fetched: send the file's text, or give the element a src.";
  if (/^(seed|pattern)=/i.test(word)) advice = ' A body is the seed itself, or a JSON object of options.';
  return new LifeError('unknown-pattern', `No pattern is called ${quoted(word)}.${advice}`);
}

function readUnannounced(text: string, context: ReadContext): Pattern {
  const word = text.trim();
  const isOneLine = !word.includes('\n');
  const soup = soupText(word);
  if (soup !== undefined) return growSoup(soup, context);
  if (/^\d+$/.test(word))
    throw new LifeError(
      'bad-pattern',
      `${quoted(word)} could be a grid or a soup. Put / between a grid's rows, like 010/001/111; or write random: before it.`,
    );
  const named = isOneLine ? findInCatalogue(word, context.budget) : undefined;
  if (named) return named;
  if (/^(x[spq]\d+|ov|zz|yl\d+)_\w*$/i.test(word)) return readApgcode(text, context);
  const buried = BURIED_HEADER.exec(text);
  if (buried && (isOneLine || !isInComment(text, buried.index))) return readRle(text, context, buried.index);

  const body = isOneLine ? text : withoutTitle(text, context.budget);
  if (isTable(body)) return readTable(body, context);
  if (isGrid(body, context.budget)) return readGrid(body, context);
  if (isBareRle(body, context.budget)) return { ...readBareRle(body, context), script: scriptIn(text) };
  const isWord =
    /^https?:/i.test(word) || (!/^[#!]|[/$]/.test(word) && /[^\P{L}ox]/iu.test(word) && !/\.\.|\*/.test(word));
  if (isOneLine && isWord) throw unknownPattern(word);
  // Not a grid either, but reading it as one finds the first thing wrong.
  return readGrid(body, context);
}

function readText(raw: string, context: ReadContext): Pattern {
  context.budget.spend(raw.length * 25 + 2000);
  // A soup's text is taken as typed: tidying it would change its cells.
  const soup = raw.trim().includes('\n') ? undefined : soupText(raw.trim());
  if (soup !== undefined) return growSoup(soup, context);
  const text = unwrap(raw);
  if (!text.trim()) throw new LifeError('bad-pattern', `The seed is empty. ${SEED_EXAMPLE}`);
  const header = FIRST_HEADER.exec(text);
  const file = header && FILE_FORMATS.find(({ signature }) => signature.test(header[1]));
  if (file) return { ...file.read(text, context, header.index), script: scriptIn(text) };
  if (MATRIX.test(text)) return readMatrixText(text, context);
  return text.trimStart().startsWith('{') ? readCellListText(text, context) : readUnannounced(text, context);
}

/** Reads a seed of any kind. Its content decides which. */
export function readPattern(seed: Seed, context: SeedContext): Pattern {
  if (typeof seed === 'string') return readText(seed, context);
  if (Number.isSafeInteger(seed) && Number(seed) >= 0) return readText(String(seed), context);
  if (seed instanceof Uint8Array) return readText(decodeFile(seed, context.budget), context);
  if (Array.isArray(seed)) return readMatrix(seed, context);
  if (typeof seed === 'object' && seed !== null) return readCellList(seed, context);
  throw new LifeError('bad-pattern', `A seed is text, a matrix or a cell list, not ${quoted(seed)}. ${SEED_EXAMPLE}`);
}

export function readWorld(seed: Seed, options: ReadContext['options'], budget: Budget, step?: StepOnPlane): World {
  return createWorld(readPattern(seed, { budget, options, step }), options, budget);
}
