// The entry that wrangler deploys. Static assets serve the files, so it carries none. Cloudflare doesn't count start-up
// against a request's CPU, so it draws a few pictures then, and the first reader finds their code compiled.
import type { Hono } from 'hono';
import {
  answer,
  Budget,
  OUTPUTS,
  parseRequest,
  queryEntries,
  reseedHashes,
  SERVICE_LIMITS,
} from '../engine/entries/worker.ts';
import { createApp } from './app.ts';
import type { LifeEnv } from './env.ts';

/** Requests that between them take the common paths. */
const WARM_UPS: readonly [output: keyof typeof OUTPUTS, query: string][] = [
  ['svg', '?seed=lwss&animate&theme=auto'],
  ['svg', '?seed=b2o$2o$bo!&animate&gens=0-12&show=grid,caption'],
  ['gif', '?seed=pentadecathlon'],
  ['png', '?seed=pulsar&width=600&height=315'],
  ['json', '?seed=toad&gen=3'],
];

const app = createApp();

// A response with a body can't be made at start-up. This request goes through the router, and gets a 304.
await app.request('/svg?seed=beacon&gen=3', { headers: { 'If-None-Match': '*' } });
// Nor can the cache be asked, so the rest go straight to the engine.
for (const [name, query] of WARM_UPS) {
  const output = OUTPUTS[name];
  await answer(parseRequest(queryEntries(query), output), output, { budget: new Budget(), limits: SERVICE_LIMITS });
}

let hasAnswered = false;

const fetch: Hono<LifeEnv>['fetch'] = (request, env, context) => {
  // Random numbers drawn at start-up may be the same in every isolate.
  if (!hasAnswered) reseedHashes();
  hasAnswered = true;
  return app.fetch(request, env, context);
};

export default { fetch };
