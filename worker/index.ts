import { Hono } from 'hono';
import { basePath } from 'hono/route';
import { files, openApi, version } from '#assets';
import { didYouMean } from '../engine/base/suggest.ts';
import { quoted } from '../engine/base/wording.ts';
import { ANSWERS } from '../engine/outputs/index.ts';
import { catalogueEntries } from '../engine/seeds/catalogue-facts.ts';
import { serveAnswer } from './compute.ts';
import { HttpError } from './errors.ts';
import { fixedResponse, JSON_TYPE, respond } from './http.ts';
import { embedPage } from './pages/embed.ts';
import { oembed } from './pages/oembed.ts';
import { playgroundPage } from './pages/playground.ts';
import { type Context, route } from './route.ts';

/**
 * The whole service. Export it from a Worker, or mount it under any path; it needs no binding.
 *
 * @example
 * export default new Hono().route('/life', app);
 */
const app = new Hono();

function patterns(c: Context): Response {
  const list = catalogueEntries().map(({ id, name, kind, seed }) => ({ id, name, kind, seed }));
  return fixedResponse(c, JSON.stringify({ patterns: list }), JSON_TYPE);
}

const READ_ONLY: Readonly<Record<string, (c: Context) => Response>> = {
  '/': playgroundPage,
  '/embed': embedPage,
  '/oembed': oembed,
  '/patterns': patterns,
  '/openapi.json': (c) => fixedResponse(c, openApi, JSON_TYPE),
  '/health': () => respond(JSON.stringify({ ok: true, version }), JSON_TYPE, { 'Cache-Control': 'no-store' }),
};

// No middleware: it would also run for the routes of an app that mounts this one at its root.
for (const [path, answer] of Object.entries(ANSWERS))
  app.all(
    path,
    route(path, ['GET', 'POST'], (c) => serveAnswer(c, path, answer)),
  );
for (const [path, handler] of Object.entries(READ_ONLY)) app.all(path, route(path, ['GET'], handler));
for (const [path, { text, type }] of Object.entries(files))
  app.all(
    path,
    route(path, ['GET'], (c) => fixedResponse(c, text, type)),
  );

const frontPage = route('/', ['GET'], playgroundPage);
const notFound = route(null, null, (c) => {
  const paths = [...Object.keys(ANSWERS), ...Object.keys(READ_ONLY), '/widget.js'];
  const advice = didYouMean(c.req.path.split('/').findLast(Boolean) ?? '', paths) || ' Try /svg?seed=glider.';
  throw new HttpError(404, 'not-found', `There is nothing at ${quoted(c.req.path)}.${advice}`);
});
app.all('*', (c, next) => {
  if (c.req.matchedRoutes.length > c.req.routeIndex + 1) return next();
  return c.req.path === `${basePath(c)}/` ? frontPage(c) : notFound(c);
});

export default app;
