// Nothing tells in advance what a question will cost, so it is tried on growing budgets. Most are answered on the
// first, sooner than a cache could be asked. Only the rest are cached, and only the dearest are rate-limited.
import { buildId } from '#assets';
import { Budget } from '../engine/base/budget.ts';
import { LifeError } from '../engine/base/errors.ts';
import { universeOptions } from '../engine/options/seed-options.ts';
import type { Answer } from '../engine/outputs/index.ts';
import { readWorld } from '../engine/seeds/read.ts';
import type { World } from '../engine/seeds/world.ts';
import { abandonGames } from '../engine/universe/arena.ts';
import { Simulation } from '../engine/universe/simulation.ts';
import { readBody } from './body.ts';
import { HttpError } from './errors.ts';
import { type Body, entityTag, notModified, respond } from './http.ts';
import { queryEntries } from './query.ts';
import { type Question, readQuestion } from './question.ts';
import type { Context } from './route.ts';
import { type Bindings, MEMORY_BYTES, workLimitOf } from './settings.ts';

const UNCACHED_WORK = 2e6;
/** Several times what an ordinary GIF takes. */
const UNLIMITED_WORK = 1.5e8;
const LONGEST_LINK = 20_000;
const RETRY_SECONDS = 60;
/** Not immutable: a corrected result should reach readers. */
const CACHE_CONTROL = 'public, max-age=86400, stale-while-revalidate=604800';

function worldOf({ seed, options }: Question, budget: Budget): World {
  try {
    return readWorld(seed, universeOptions(options), budget);
  } catch (error) {
    // A link that was escaped twice.
    const isEscaped = typeof seed === 'string' && seed.length < LONGEST_LINK && /^([^%\s]|%[0-7][\da-f])+$/i.test(seed);
    if (!isEscaped || !seed.includes('%') || !(error instanceof LifeError)) throw error;
    return readWorld(decodeURIComponent(seed), universeOptions(options), budget);
  }
}

async function compute(answer: Answer, question: Question, budget: Budget): Promise<Body> {
  try {
    return await answer.write(new Simulation(worldOf(question, budget)), question.options, budget);
  } finally {
    abandonGames(budget);
  }
}

/** The answer, unless more work than this might give another. */
async function computeWithin(work: number, answer: Answer, question: Question): Promise<Body | undefined> {
  const budget = new Budget(work, MEMORY_BYTES);
  try {
    const body = await compute(answer, question, budget);
    return budget.hasRunOut ? undefined : body;
  } catch (error) {
    if (budget.hasRunOut) return undefined;
    throw error;
  }
}

async function computeDear(c: Context, work: number, answer: Answer, question: Question): Promise<Body> {
  const limiter = (c.env as Bindings | undefined)?.LIFE_RATE_LIMITER;
  if (limiter && work > UNLIMITED_WORK) {
    const body = await computeWithin(UNLIMITED_WORK, answer, question);
    if (body !== undefined) return body;
    // A limiter that is down is no reason to turn readers away.
    const { success } = await limiter
      .limit({ key: c.req.header('CF-Connecting-IP') ?? '' })
      .catch(() => ({ success: true }));
    if (!success)
      throw new HttpError(429, 'rate-limited', 'Too many expensive requests. Try again in a minute, or ask for less.', {
        'Retry-After': String(RETRY_SECONDS),
      });
  }
  return compute(answer, question, new Budget(work, MEMORY_BYTES));
}

async function throughCache(c: Context, key: string, make: () => Promise<Response>): Promise<Response> {
  const cache = (globalThis as { caches?: { default?: Cache } }).caches?.default;
  if (!cache) return make();
  const digest = new Uint8Array(await crypto.subtle.digest('SHA-256', new TextEncoder().encode(key)));
  const address = new URL(`?cached=${buildId}-${encodeURIComponent(btoa(String.fromCharCode(...digest)))}`, c.req.url)
    .href;
  const cached = await cache.match(address).catch(() => undefined);
  // A copy, since a cached response's headers can't be changed by an app that mounts this one.
  if (cached) return new Response(cached.body, cached);
  const response = await make();
  await cache.put(address, response.clone()).catch(() => undefined);
  return response;
}

export async function serveAnswer(c: Context, path: string, answer: Answer): Promise<Response> {
  const limit = workLimitOf(c.env as Bindings | undefined);
  const reading = new Budget(limit, MEMORY_BYTES);
  const isPost = c.req.method === 'POST';
  const question = readQuestion(
    queryEntries(c.req.url),
    isPost ? await readBody(c.req.raw, reading) : '',
    answer.options,
    reading,
  );
  const work = reading.left;
  const key = isPost ? '' : `${path} ${limit} ${JSON.stringify(question)}`;
  const validators = { ETag: entityTag(key), 'Cache-Control': CACHE_CONTROL };
  const known = isPost ? undefined : notModified(c, validators);
  if (known) return known;

  const send = (body: Body): Response =>
    respond(body, answer.type, isPost ? { 'Cache-Control': 'no-store' } : validators);
  const cheap = await computeWithin(Math.min(work, UNCACHED_WORK), answer, question);
  if (cheap !== undefined) return send(cheap);
  const make = async (): Promise<Response> => send(await computeDear(c, work, answer, question));
  return isPost ? make() : throughCache(c, key, make);
}
