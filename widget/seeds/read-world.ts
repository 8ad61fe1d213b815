// Reads any seed, and puts it in the universe that the attributes describe.
import { seedAttributes } from '#options';
import {
  BANNER,
  type Budget,
  badOption,
  type Cells,
  createWorld,
  LifeError,
  type Pattern,
  parseWith,
  readLightly,
  rect,
  SEED_OPTIONS,
  type Seed,
  type SeedOptions,
  type StepOnPlane,
  settleOptions,
  TileSet,
  type World,
} from '../../engine/entries/reading.ts';
import { importEdges, importFullReader, importRuleParser } from '../../engine/entries/reading-imports.ts';
import { newBudget } from '../budget.ts';
import { isGiven, type SeedSettings } from '../settings.ts';
import type { FrontMatterListener } from './front-matter.ts';
import { Link, type SeedSource } from './source.ts';

const MOST_READING_WORK = 1e9;
const EMPTY_FRAME = rect(0, 0, 32, 16);
/** The edges that need no parser. */
const PLAIN_EDGES = ['infinite', 'solid', 'wrap'] as const;

const step: StepOnPlane<Promise<Cells>> = async (...given) => (await import('./head-start.ts')).stepAlone(...given);

async function optionsOf(settings: SeedSettings): Promise<SeedOptions> {
  const names = seedAttributes.filter((name) => isGiven(settings[name]));
  const given = Object.fromEntries(names.map((name) => [name, settings[name]]));
  const rule =
    'rule' in given ? await new (await importRuleParser()).LazyRuleParser().parseOption(given.rule, 'rule') : undefined;
  const parsed = parseWith(SEED_OPTIONS, given);
  const edges = PLAIN_EDGES.find((word) => word === parsed.edges);
  const board = parsed.edges && !edges ? (await importEdges()).parseBoardSpec(parsed.edges, 'edges') : { edges };
  const options = settleOptions({ ...parsed, rule }, board);
  if (!settings.wrap) return options;
  if (!given.edges || options.edges === 'wrap') return { ...options, edges: 'wrap' };
  throw badOption('edges', given.edges, 'wrap, or absent, beside the wrap attribute');
}

async function patternOf(seed: Seed | undefined, options: SeedOptions, budget: Budget): Promise<Pattern> {
  if (seed === undefined) return { cells: new TileSet(), frame: EMPTY_FRAME, isWholeBoard: true };
  const context = { budget, options, step };
  const light = typeof seed === 'string' ? await readLightly(seed, context) : undefined;
  const pattern = light ?? (await (await importFullReader()).readPatternLazily(seed, context));
  // A link names a blank picture in `Life-Ignored`. A tag has no such place, and would look broken.
  if (pattern.presentation === BANNER && !pattern.cells.bounds(budget))
    throw new LifeError('bad-pattern', 'No part of the picture became a cell. Only a light logo needs invert.');
  return pattern;
}

export async function readWorld(
  source: SeedSource,
  settings: SeedSettings,
  listener?: FrontMatterListener,
): Promise<World> {
  const budget = newBudget(MOST_READING_WORK);
  const read = async (seed: Seed | undefined, given: SeedSettings): Promise<World> => {
    const options = await optionsOf(given);
    return createWorld(await patternOf(seed, options, budget), options, budget);
  };
  const seed = source instanceof Link ? await (await import('./read-link.ts')).seedAt(source, budget) : source;
  if (typeof seed !== 'string' || !seed.includes('---')) return read(seed, settings);
  return (await import('./front-matter.ts')).readWithFrontMatter(seed, settings, read, listener);
}
