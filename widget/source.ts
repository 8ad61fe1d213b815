import { Budget } from '../engine/base/budget.ts';
import { rect } from '../engine/base/geometry.ts';
import { badOption } from '../engine/base/values.ts';
import { TileSet } from '../engine/cells/tile-set.ts';
import type { Seed } from '../engine/formats/pattern.ts';
import { findInCatalogue } from '../engine/seeds/catalogue.ts';
import { createWorld, type World } from '../engine/seeds/world.ts';
import { parseUniverse } from './settings.ts';

const MEMORY_BYTES = 512 * 2 ** 20;
const MOST_READING_WORK = 1e9;
const EMPTY_FRAME = rect(0, 0, 32, 16);

export interface Source {
  readonly rule?: string | null;
  readonly wrap: boolean;
}

export function newBudget(work = Infinity): Budget {
  return new Budget(work, MEMORY_BYTES);
}

/**
 * The world of `seed`, or an empty one, under the element's attributes. A name is ready at once;
 * anything else waits for the readers to load.
 */
export function openWorld(element: Source, seed: Seed | URL | undefined, signal?: AbortSignal): World | Promise<World> {
  const parsed = parseUniverse(element);
  if (element.wrap && (parsed.edges ?? 'wrap') !== 'wrap')
    throw badOption('edges', parsed.edges, 'wrap, or absent, beside the wrap attribute');
  const options = element.wrap ? { ...parsed, edges: 'wrap' as const } : parsed;
  const budget = newBudget(MOST_READING_WORK);
  const named = typeof seed === 'string' && /^[\w -]+$/.test(seed) ? findInCatalogue(seed, budget) : undefined;
  const pattern = seed === undefined ? { cells: new TileSet(), frame: EMPTY_FRAME, isWholeBoard: true } : named;
  if (pattern && !element.rule) return createWorld(pattern, options, budget);
  // The file is asked for now, so that it and the readers arrive together.
  const file = seed instanceof URL ? fetch(seed, { signal }).catch(() => undefined) : undefined;
  return import('./features/reader.ts').then(async ({ readFile, worldOf }) =>
    worldOf(seed instanceof URL ? await readFile(seed, await file) : seed, pattern, element.rule, options, budget),
  );
}
