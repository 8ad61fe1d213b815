import { wholeNumberOf } from '../engine/base/values.ts';

const DEFAULT_WORK = 1.2e9;

/** What a deployment may bind. All of it is optional. */
export interface Bindings {
  /** The most work one request may do. */
  readonly LIFE_BUDGET?: string | number;
  /** Asked only about expensive requests. */
  readonly LIFE_RATE_LIMITER?: { limit(options: { key: string }): Promise<{ success: boolean }> };
}

/** For the wasm arena and a request's JS together. An isolate has 128 MB, which concurrent requests share. */
export const MEMORY_BYTES = 76 * 2 ** 20;

export function workLimitOf(bindings: Bindings | undefined): number {
  const work = wholeNumberOf(bindings?.LIFE_BUDGET ?? DEFAULT_WORK);
  if (!(work > 0)) throw new Error('LIFE_BUDGET must be a whole number, like 1e9.');
  return work;
}
