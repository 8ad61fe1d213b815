// From an element's seed to a World, with the least code that can read it.
import {
  type Budget,
  createWorld,
  findCommonName,
  type Pattern,
  rect,
  type Seed,
  TileSet,
  type World,
} from '../engine/entries/widget.ts';
import { newBudget } from './budget.ts';
import type { Downloads } from './features/loader.ts';
import type { Host } from './host.ts';
import type { SeedSettings } from './settings.ts';

const MOST_READING_WORK = 1e9;
const EMPTY_FRAME = rect(0, 0, 32, 16);

/** A file that is still to be fetched. */
export interface Link {
  readonly src: string;
}

/** Undefined for an empty board. */
export type Source = Seed | Link | undefined;

type LightReaderName = 'soups' | 'layouts' | 'catalogue' | 'rle';

/** Gives undefined for what it can't be sure of, which then goes to the full readers. */
interface LightReader {
  read(
    text: string,
    budget: Budget,
    settings: Omit<SeedSettings, 'rule'>,
    downloads: Downloads,
  ): Pattern | undefined | Promise<Pattern | undefined>;
}

export interface Readers extends Record<LightReaderName, LightReader> {
  readonly readers: {
    readFile(link: Link, response: Response | undefined): Promise<Uint8Array>;
    /** `known` is the seed's pattern, if it has been made already. */
    worldOf(
      seed: Seed,
      known: Pattern | undefined,
      settings: SeedSettings,
      budget: Budget,
      downloads: Downloads,
    ): Promise<World>;
  };
}

interface ReaderDownloads extends Downloads {
  load<Name extends keyof Readers>(name: Name): Promise<Readers[Name]>;
}

export function sourceOf({ src, seed, textContent, editable }: Host): Source {
  if (src) return { src };
  if (seed || seed === 0) return seed;
  if (textContent?.trim()) return textContent;
  return editable || src === '' ? undefined : `random:${Math.random()}`;
}

export function isLink(source: Source): source is Link {
  return typeof source === 'object' && 'src' in source;
}

export function isName(source: Source): source is string {
  return typeof source === 'string' && /^[a-z][\w '-]+$/i.test(source);
}

/** The small reader that is most likely to manage `text`. */
function lightReaderFor(text: string): LightReaderName | undefined {
  if (/^(\d+|random:.*)$/.test(text)) return 'soups';
  if (isName(text)) return 'catalogue';
  if (/@ *-?\d+ *,/.test(text)) return 'layouts';
  return /[bo\d][$/!]|^\d+[bo]/.test(text) ? 'rle' : undefined;
}

export async function openWorld(
  source: Source,
  settings: SeedSettings,
  features: ReaderDownloads,
  signal?: AbortSignal,
): Promise<World> {
  const budget = newBudget(MOST_READING_WORK);
  const { rule, ...options } = settings;
  const blank = source === undefined ? { cells: new TileSet(), frame: EMPTY_FRAME, isWholeBoard: true } : undefined;
  let pattern = isName(source) ? findCommonName(source, budget) : blank;
  if (!pattern && !rule && typeof source === 'string') {
    const reader = lightReaderFor(source);
    pattern = reader && (await (await features.load(reader)).read(source, budget, options, features));
  }
  if (pattern && !rule) return createWorld(pattern, options, budget);
  // The file is asked for now, so that it and the readers arrive together.
  const response = isLink(source) ? fetch(source.src, { signal }).catch(() => undefined) : undefined;
  const { readFile, worldOf } = await features.load('readers');
  const seed = isLink(source) ? await readFile(source, await response) : source;
  return worldOf(seed ?? '', pattern, settings, budget, features);
}
