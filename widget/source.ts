// From an element's seed to a World, with the least code that can read it.
import { seedAttributes } from '#options';
import {
  type Budget,
  type Cells,
  findCommonName,
  LIFE,
  type Pattern,
  PLANE,
  type Seed,
  type SeedOptions,
  type World,
} from '../engine/entries/widget.ts';
import { newBudget } from './budget.ts';
import type { StateRules } from './features/lazy-families.ts';
import type { Downloads } from './features/loader.ts';
import type { Host } from './host.ts';
import { isGiven, type SeedSettings } from './settings.ts';

/** A file that is being fetched. There is no response if that fails. */
export class Link {
  readonly src: string;
  readonly response: Promise<Response | undefined>;

  constructor(src: string, signal: AbortSignal) {
    this.src = src;
    this.response = fetch(src, { signal }).catch(() => undefined);
  }
}

/** Undefined for an empty board. */
export type Source = Seed | Link | undefined;

export interface Reading {
  readonly budget: Budget;
  readonly options: SeedOptions;
  readonly downloads: ReaderDownloads;
}

type LightReaderName = 'soups' | 'layouts' | 'catalogue' | 'rle';

/** Gives undefined for what it can't be sure of, which then goes to the full readers. */
export interface LightReader {
  read(text: string, reading: Reading): Pattern | undefined | Promise<Pattern | undefined>;
}

export interface Readers extends Record<LightReaderName, LightReader> {
  readonly worlds: {
    worldOf(
      source: Source,
      settings: SeedSettings,
      light: LightReader | undefined,
      from: ReaderDownloads,
    ): Promise<World>;
  };
  readonly stateRules: StateRules;
  readonly readers: {
    /** With the parsers of every rule and topology. */
    universeOf(given: object, downloads: ReaderDownloads): Promise<SeedOptions>;
    wallsAmong(marks: Cells, budget: Budget): Cells | null;
    read(source: Seed | Link, reading: Reading): Promise<Pattern>;
  };
}

export interface ReaderDownloads extends Downloads {
  load<Name extends keyof Readers>(name: Name): Promise<Readers[Name]>;
}

export function sourceOf({ src, seed, textContent, editable }: Host, signal: AbortSignal): Source {
  if (src) return new Link(src, signal);
  if (seed || seed === 0) return seed;
  if (textContent?.trim()) return textContent;
  return editable || src === '' ? undefined : `random:${Math.random()}`;
}

export function isName(source: Source): source is string {
  return typeof source === 'string' && /^[a-z][\w '-]+$/i.test(source);
}

/** The small reader that is most likely to manage `text`. */
function lightReaderFor(text: string): LightReaderName | undefined {
  if (/^(\d+$|random:)/.test(text)) return 'soups';
  if (isName(text)) return 'catalogue';
  if (/@ *-?\d+ *,/.test(text)) return 'layouts';
  return /[bo\d][$/!]|^\d+[bo]/.test(text) ? 'rle' : undefined;
}

export async function openWorld(source: Source, settings: SeedSettings, downloads: ReaderDownloads): Promise<World> {
  const common = isName(source) ? findCommonName(source, newBudget()) : undefined;
  const frame = common?.cells.bounds(newBudget());
  if (common && frame && !settings.wrap && !seedAttributes.some((name) => isGiven(settings[name])))
    return { credits: {}, ...common, frame, rule: LIFE, topology: PLANE, board: null };
  const light = typeof source === 'string' && !common && !settings.rule ? lightReaderFor(source) : undefined;
  const needsAll = settings.rule || !(light || common || source === undefined);
  const [worlds, reader] = await Promise.all([
    downloads.load('worlds'),
    light && downloads.load(light),
    needsAll && downloads.load('readers'),
  ]);
  return worlds.worldOf(source, settings, common ? { read: () => common } : reader, downloads);
}
