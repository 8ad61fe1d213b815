// The handlers of the routes that take a seed: one route for each of the engine's outputs.
import type { Handler } from 'hono';
import { answer, type Bytes, type Output, SERVICE_LIMITS } from '../../engine/entries/worker.ts';
import { cacheEntryFor, looksCheap, WORTH_CACHING } from '../cache.ts';
import type { LifeContext, LifeEnv } from '../env.ts';
import { NO_STORE } from '../headers.ts';
import { withRateLimit } from '../rate-limit.ts';
import { matchesAnyTag, notModified, outputValidators, respond } from '../respond.ts';

const UNCACHED = { 'Cache-Control': NO_STORE };
const MOST_IGNORED = 30;
const LONGEST_COMMAND = 30;

interface Computed {
  readonly body: Bytes;
  readonly headers: Record<string, string>;
  readonly isWorthCaching: boolean;
}

/** A script's words are a stranger's text, so only a few short ones of plain characters reach a header. */
function ignoredHeaders(commands: readonly string[]): Record<string, string> {
  if (!commands.length) return {};
  const names = commands.slice(0, MOST_IGNORED).map((name) => name.slice(0, LONGEST_COMMAND).replace(/[^\w.-]/g, '?'));
  return { 'Life-Ignored': names.join(', '), 'Access-Control-Expose-Headers': 'Life-Ignored' };
}

function compute(c: LifeContext, output: Output, cacheHeaders: Record<string, string>): Promise<Computed> {
  const { request, work } = c.get('lifeInput');
  return withRateLimit(c, work, async (budget, isReduced) => {
    const ignored: string[] = [];
    const onIgnored = (commands: readonly string[]): void => void ignored.push(...commands.slice(0, MOST_IGNORED));
    const body = await answer(request, output, { budget, limits: SERVICE_LIMITS, onIgnored });
    // A picture fits itself to its budget, so one with a reduced budget may be poorer than the next reader's.
    const headers = { ...(isReduced ? UNCACHED : cacheHeaders), ...ignoredHeaders(ignored) };
    return { body, headers, isWorthCaching: !isReduced && budget.spent > WORTH_CACHING };
  });
}

export function getOutput(output: Output): Handler<LifeEnv> {
  return async (c) => {
    const { key, etag } = c.get('lifeIdentity');
    const validators = outputValidators(etag);
    const entry = looksCheap(c.get('lifeInput').request, output) ? undefined : await cacheEntryFor(c, key);
    const cached = entry && (await entry.read());
    if (cached) return matchesAnyTag(c) ? notModified(validators) : cached;
    const { body, headers, isWorthCaching } = await compute(c, output, validators);
    if (isWorthCaching) await entry?.write(respond(body, output.mediaType, headers));
    return matchesAnyTag(c) ? notModified(validators) : respond(body, output.mediaType, headers);
  };
}

export function postOutput(output: Output): Handler<LifeEnv> {
  return async (c) => {
    const { body, headers } = await compute(c, output, UNCACHED);
    return respond(body, output.mediaType, headers);
  };
}
