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
import { CHUNK_ROUTE, fileRoute, fileRoutes, ifChunk, type ServedFiles } from './routes/files.ts';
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

const preflightOfGet = preflight(GET);
// A page on another origin can read a 404's advice only if its preflight passed.
const preflightAnywhere = preflight(GET_OR_POST);

function notFound(c: LifeContext): HttpError {
  const paths = [...Object.keys(OUTPUTS).map((name) => `/${name}`), ...Object.keys(READ_ONLY), '/widget.js'];
  const advice = didYouMean(c.req.path.split('/').findLast(Boolean) ?? '', paths) || ' Try /svg?seed=glider.';
  return new HttpError(404, 'not-found', `There is nothing at ${quoted(c.req.path)}.${advice}`);
}

/** Not `app.notFound`, which is lost in mounting. It is one route, so that any later match is the host's. */
const anyOtherPath: Handler<LifeEnv> = async (c, next) => {
  if (hasLaterRoute(c)) return next();
  if (c.req.method === 'OPTIONS') return preflightAnywhere(c, next);
  if (isPrefixWithSlash(c) && ['GET', 'HEAD'].includes(c.req.method)) return playgroundPage(c);
  throw notFound(c);
};

/** The service. It serves `files` itself, and needs none where static assets do that. */
export function createApp(files: ServedFiles = {}): Hono<LifeEnv> {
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

  for (const [path, handler] of [...Object.entries(READ_ONLY), ...fileRoutes(files)])
    app
      .use(path, routeName(path))
      .get(path, handler)
      .options(path, preflightOfGet)
      .all(path, methodNotAllowed(path, GET));

  return app
    .get(
      CHUNK_ROUTE,
      ifChunk(files, (path) => fileRoute(files[path])),
    )
    .options(
      CHUNK_ROUTE,
      ifChunk(files, () => preflightOfGet),
    )
    .all(
      CHUNK_ROUTE,
      ifChunk(files, (path) => methodNotAllowed(path, GET)),
    )
    .all('*', anyOtherPath)
    .onError(answerFailure);
}
