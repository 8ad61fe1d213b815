// Puts any seed but a common name in its universe.
import { seedAttributes } from '#options';
import {
  badOption,
  createWorld,
  parseWith,
  rect,
  SEED_OPTIONS,
  type SeedOptions,
  TileSet,
  type World,
} from '../../engine/entries/widget.ts';
import { newBudget } from '../budget.ts';
import { walledMarks } from '../player.ts';
import { isGiven, type SeedSettings } from '../settings.ts';
import type { LightReader, ReaderDownloads, Source } from '../source.ts';

const MOST_READING_WORK = 1e9;
const EMPTY_FRAME = rect(0, 0, 32, 16);
/** The edges that need no parser. */
const PLAIN_EDGES = ['infinite', 'solid', 'wrap'] as const;

async function universeOf(settings: SeedSettings, downloads: ReaderDownloads): Promise<SeedOptions> {
  const names = seedAttributes.filter((name) => isGiven(settings[name]));
  const given = Object.fromEntries(names.map((name) => [name, settings[name]]));
  const edges = PLAIN_EDGES.find((word) => word === given.edges);
  const isPlain = !given.rule && (edges || !given.edges);
  const universe = isPlain
    ? { ...parseWith(SEED_OPTIONS, given), edges }
    : await (await downloads.load('readers')).universeOf(given, downloads);
  if (!settings.wrap) return universe;
  if (!given.edges || universe.edges === 'wrap') return { ...universe, edges: 'wrap' };
  throw badOption('edges', given.edges, 'wrap, or absent, beside the wrap attribute');
}

export async function worldOf(
  source: Source,
  settings: SeedSettings,
  light: LightReader | undefined,
  downloads: ReaderDownloads,
): Promise<World> {
  const budget = newBudget(MOST_READING_WORK);
  const options = await universeOf(settings, downloads);
  const reading = { budget, options, downloads };
  const pattern =
    source === undefined
      ? { cells: new TileSet(), frame: EMPTY_FRAME, isWholeBoard: true }
      : ((await light?.read(String(source), reading)) ??
        (await (await downloads.load('readers')).read(source, reading)));
  const world = createWorld(pattern, options, budget);
  if (world.marks && (await downloads.load('readers')).wallsAmong(world.marks, budget)) walledMarks.add(world.marks);
  return world;
}
