// What a handler finds on its context: the deployment's bindings, and what the middleware has put there.
import type { Context } from 'hono';
import { type OutputRequest, PRICES, wholeNumberOf } from '../engine/entries/worker.ts';

export const DEFAULT_WORK = 1.2e9;
/** The largest share of the budget that is kept back for sending a refusal. */
const MOST_KEPT_BACK = 0.2;

/**
 * The most memory that one request may hold, in WebAssembly and JavaScript together. Cloudflare gives an isolate 128 MB,
 * which its concurrent requests share.
 */
export const MEMORY_BYTES = 76 * 2 ** 20;

/** What a deployment may bind. All of it is optional. */
interface Bindings {
  /** The most work one request may do. */
  readonly LIFE_BUDGET?: string | number;
  /** Cloudflare's rate limiter, which is told only of expensive requests. */
  readonly LIFE_RATE_LIMITER?: { limit(options: { key: string }): Promise<{ success: boolean }> };
}

/** The names have a prefix because an app that mounts this one shares its variables. */
interface Variables {
  /** The path that the route was registered under, without the mount's prefix. A 404 has none. */
  lifeRoute?: string;
  /** The seed and options that an output's route was asked for, and the work that is left for the answer. */
  lifeInput: { readonly request: OutputRequest; readonly work: number };
  /** One text for all the requests that have this answer, and the tag that is made of it. */
  lifeIdentity: { readonly key: string; readonly etag: string };
}

export interface LifeEnv {
  Bindings: Bindings;
  Variables: Variables;
}

export type LifeContext = Context<LifeEnv>;

/** `c.env`, which is undefined when the app is called without one. */
export function bindingsOf(c: LifeContext): Bindings {
  return c.env ?? {};
}

/** `LIFE_BUDGET` as it was last read, since every request of a deployment has the same. */
let parsedBudget: { readonly setting: string | number; readonly work: number } | undefined;

/** The work that is left for the engine. A refusal must itself come within the budget, so some is kept back for it. */
export function workLimitOf(c: LifeContext): number {
  const setting = bindingsOf(c).LIFE_BUDGET ?? DEFAULT_WORK;
  if (setting !== parsedBudget?.setting) parsedBudget = { setting, work: wholeNumberOf(setting) };
  const { work } = parsedBudget;
  if (!(work > 0)) throw new Error('LIFE_BUDGET must be a whole number, like 1e9.');
  return work - Math.min(PRICES.refuseRequest, Math.floor(work * MOST_KEPT_BACK));
}
