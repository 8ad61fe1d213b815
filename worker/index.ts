import { type Context, type Handler, Hono } from 'hono';
import { basePath, matchedRoutes } from 'hono/route';
import { files } from '#assets';
import { didYouMean, OUTPUTS, quoted } from '../engine/entries/worker.ts';
import { HttpError } from './http-error.ts';
import { answerFailure } from './middleware/failures.ts';
import { preflight, serve } from './middleware/methods.ts';
import { embedPage } from './pages/embed.ts';
import { playgroundPage } from './pages/playground.ts';
import { fixedResponse } from './respond.ts';
import { healthRoute, openApiRoute, patternsRoute } from './routes/facts.ts';
import { oembedRoute } from './routes/oembed.ts';
import { outputRoute } from './routes/outputs.ts';

/**
 * The whole service. Export it from a Worker, or mount it under any path; it needs no binding.
 *
 * @example
 * export default new Hono().route('/life', app);
 */
const app = new Hono();

const READ_ONLY: Readonly<Record<string, Handler>> = {
  '/': playgroundPage,
  '/embed': embedPage,
  '/oembed': oembedRoute,
  '/patterns': patternsRoute,
  '/openapi.json': openApiRoute,
  '/health': healthRoute,
};

for (const [name, output] of Object.entries(OUTPUTS))
  serve(app, `/${name}`, ['GET', 'POST'], outputRoute(name, output));
for (const [path, handler] of Object.entries(READ_ONLY)) serve(app, path, ['GET'], handler);
for (const [path, { text, type, cacheControl }] of Object.entries(files))
  serve(app, path, ['GET'], (c) => fixedResponse(c, text, type, { 'Cache-Control': cacheControl }));

function notFound(c: Context): HttpError {
  const paths = [...Object.keys(OUTPUTS).map((name) => `/${name}`), ...Object.keys(READ_ONLY), '/widget.js'];
  const advice = didYouMean(c.req.path.split('/').findLast(Boolean) ?? '', paths) || ' Try /svg?seed=glider.';
  return new HttpError(404, 'not-found', `There is nothing at ${quoted(c.req.path)}.${advice}`);
}

// A page on another origin can read a 404's advice only if its preflight passed.
const preflightAnywhere = preflight(['GET', 'POST']);

// Not `app.notFound`, which is lost in mounting.
app.all('*', (c, next) => {
  const hasLaterRoute = matchedRoutes(c).length > c.req.routeIndex + 1;
  if (hasLaterRoute) return next();
  if (c.req.method === 'OPTIONS') return preflightAnywhere(c, next);
  if (c.req.path === `${basePath(c)}/` && ['GET', 'HEAD'].includes(c.req.method)) return playgroundPage(c);
  throw notFound(c);
});
app.onError(answerFailure);

export default app;
