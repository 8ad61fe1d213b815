import type { Context } from 'hono';
import { PRICES, wholeNumberOf } from '../engine/entries/worker.ts';

const DEFAULT_WORK = 1.2e9;
const MOST_KEPT_BACK = 0.2;

export interface RateLimiter {
  limit(options: { key: string }): Promise<{ success: boolean }>;
}

/** What a deployment may bind. All of it is optional. */
interface Bindings {
  /** The most work one request may do. */
  readonly LIFE_BUDGET?: string | number;
  /** Told only of expensive requests. */
  readonly LIFE_RATE_LIMITER?: RateLimiter;
}

/** For the wasm arena and a request's JS together. An isolate has 128 MB, which concurrent requests share. */
export const MEMORY_BYTES = 76 * 2 ** 20;

export function bindingsOf(c: Context): Bindings {
  return c.env ?? {};
}

/** The work that is left for the engine. A refusal must itself come within the budget, so some is kept back for it. */
export function workLimitOf(c: Context): number {
  const work = wholeNumberOf(bindingsOf(c).LIFE_BUDGET ?? DEFAULT_WORK);
  if (!(work > 0)) throw new Error('LIFE_BUDGET must be a whole number, like 1e9.');
  return work - Math.min(PRICES.refuseRequest, Math.floor(work * MOST_KEPT_BACK));
}
