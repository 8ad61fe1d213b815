// Keeps expensive answers in the data centre's cache. A request is computed at most once, so whether to look there has
// to be decided before its cost is known. This is not middleware, which would also store the headers that a mounting
// app has added for one client.
import type { Context } from 'hono';
import { buildId } from '#assets';
import { MEDIA_TYPES, type Output, type OutputRequest } from '../engine/entries/worker.ts';
import { digestOf } from './respond.ts';

/** Less work than this is done sooner than the cache can be asked. */
export const WORTH_CACHING = 2e6;

/** A longer key is named by its digest, so that its address stays within the cache's limit. */
const LONGEST_PLAIN_KEY = 500;
const SHORT_SEED = 200;
const EARLY_GENERATION = 1000;
/** Options that can't make a small pattern's one frame expensive. */
const HARMLESS = [
  'gen',
  'fields',
  'pad',
  'cell',
  'width',
  'height',
  'theme',
  'color',
  'colors',
  'bg',
  'shape',
  'label',
];

/** One key's place in the cache. A cache that is down is an empty one. */
export interface CacheEntry {
  read(): Promise<Response | undefined>;
  write(response: Response): Promise<void>;
}

/** Whether this is one early frame of a short seed, as text. A wrong guess costs only the caching. */
export function looksCheap({ seed, options }: OutputRequest, output: Output): boolean {
  const isRaster = output.mediaType === MEDIA_TYPES.png || output.mediaType === MEDIA_TYPES.gif;
  const isOneFrame = output.options.includes('view');
  return (
    isOneFrame &&
    !isRaster &&
    String(seed).length <= SHORT_SEED &&
    (options.gen ?? 0) <= EARLY_GENERATION &&
    Object.keys(options).every((name) => HARMLESS.includes(name))
  );
}

/** The entry for `key` under this build, or undefined where the runtime has no cache. */
export async function cacheEntryFor(c: Context, key: string): Promise<CacheEntry | undefined> {
  const cache = (globalThis as { caches?: { default?: Cache } }).caches?.default;
  if (!cache) return undefined;
  const name = encodeURIComponent(key.length > LONGEST_PLAIN_KEY ? await digestOf(key) : key);
  const address = new URL(`?cached=${buildId}-${name}`, c.req.url).href;
  return {
    async read() {
      const cached = await cache.match(address).catch(() => undefined);
      // A copy, since a cached response's headers can't be changed by an app that mounts this one.
      return cached && new Response(cached.body, cached);
    },
    write: (response) => cache.put(address, response).catch(() => undefined),
  };
}
