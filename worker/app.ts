import { type Handler, Hono } from 'hono';
import { didYouMean, OUTPUTS, quoted } from '../engine/entries/worker.ts';
import type { LifeContext, LifeEnv } from './env.ts';
import { answerFailure } from './failures.ts';
import { HttpError } from './http-error.ts';
import { etag } from './middleware/etag.ts';
import { fromQuery, fromQueryAndBody } from './middleware/input.ts';
import { methodNotAllowed, preflight } from './middleware/methods.ts';
import { routeName } from './middleware/route-name.ts';
import { hasLaterRoute, isPrefixWithSlash } from './mount.ts';
import { embedPage } from './pages/embed.ts';
import { playgroundPage } from './pages/playground.ts';
import { healthRoute, openApiRoute, patternsRoute } from './routes/facts.ts';
import { CHUNK_ROUTE, FILE_PATHS, fileRoute, ifChunk } from './routes/files.ts';
import { oembedRoute } from './routes/oembed.ts';
import { getOutput, postOutput } from './routes/outputs.ts';

const GET = ['GET'];
const GET_OR_POST = ['GET', 'POST'];

const READ_ONLY: Readonly<Record<string, Handler<LifeEnv>>> = {
  '/': playgroundPage,
  '/embed': embedPage,
  '/oembed': oembedRoute,
  '/patterns': patternsRoute,
  '/openapi.json': openApiRoute,
  '/health': healthRoute,
};

const app = new Hono<LifeEnv>();

// Middleware is registered path by path: for `*`, it would also run for a host that mounts this app at its root.
for (const [name, output] of Object.entries(OUTPUTS)) {
  const path = `/${name}`;
  app
    .use(path, routeName(path))
    .get(path, fromQuery(output), etag(name), getOutput(output))
    .post(path, fromQueryAndBody(output), postOutput(output))
    .options(path, preflight(GET_OR_POST))
    .all(path, methodNotAllowed(path, GET_OR_POST));
}

const preflightOfGet = preflight(GET);

function readOnly(path: string, handler: Handler<LifeEnv>): void {
  app
    .use(path, routeName(path))
    .get(path, handler)
    .options(path, preflightOfGet)
    .all(path, methodNotAllowed(path, GET));
}

for (const [path, handler] of Object.entries(READ_ONLY)) readOnly(path, handler);
for (const path of FILE_PATHS) readOnly(path, fileRoute(path));
app
  .get(CHUNK_ROUTE, ifChunk(fileRoute))
  .options(
    CHUNK_ROUTE,
    ifChunk(() => preflightOfGet),
  )
  .all(
    CHUNK_ROUTE,
    ifChunk((path) => methodNotAllowed(path, GET)),
  );

function notFound(c: LifeContext): HttpError {
  const paths = [...Object.keys(OUTPUTS).map((name) => `/${name}`), ...Object.keys(READ_ONLY), '/widget.js'];
  const advice = didYouMean(c.req.path.split('/').findLast(Boolean) ?? '', paths) || ' Try /svg?seed=glider.';
  return new HttpError(404, 'not-found', `There is nothing at ${quoted(c.req.path)}.${advice}`);
}

// A page on another origin can read a 404's advice only if its preflight passed.
const preflightAnywhere = preflight(GET_OR_POST);

// Not `app.notFound`, which is lost in mounting. It is one route, so that any later match is the host's.
app.all('*', async (c, next) => {
  if (hasLaterRoute(c)) return next();
  if (c.req.method === 'OPTIONS') return preflightAnywhere(c, next);
  if (isPrefixWithSlash(c) && ['GET', 'HEAD'].includes(c.req.method)) return playgroundPage(c);
  throw notFound(c);
});
app.onError(answerFailure);

/**
 * The whole service. Export it from a Worker, or mount it under any path; it needs no binding.
 *
 * @example
 * export default new Hono().route('/life', app);
 */
// A plain `Hono` to its users, who may keep it in a variable of that type and pass it bindings of their own.
export default app as unknown as Hono;
