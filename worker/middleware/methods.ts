import type { Handler, Hono } from 'hono';
import { cors } from 'hono/cors';
import { HttpError } from '../http-error.ts';

const PREFLIGHT_SECONDS = 86_400;

function allowed(methods: readonly string[]): string {
  return [...methods, 'HEAD', 'OPTIONS'].join(', ');
}

/** Answers OPTIONS. Other answers get their CORS header with the rest, which spares copying each of them. */
export function preflight(methods: readonly string[]): Handler {
  const answer = cors({ allowMethods: [allowed(methods)], allowHeaders: ['*'], maxAge: PREFLIGHT_SECONDS });
  return (c, next) => {
    c.header('Allow', allowed(methods));
    return answer(c, next);
  };
}

/**
 * Serves `path` by `methods`, with preflight, and a 405 for the rest. Nothing is registered for all paths, since it
 * would also run for the routes of an app that mounts this one at its root.
 */
export function serve(app: Hono, path: string, methods: string[], handler: Handler): void {
  const answerOptions = preflight(methods);
  app.all(path, (c, next) => {
    const { method } = c.req;
    if (method === 'OPTIONS') return answerOptions(c, next);
    if (method === 'HEAD' || methods.includes(method)) return handler(c, next);
    const message = `${path} takes ${methods.join(' or ')}.`;
    throw new HttpError(405, 'method-not-allowed', message, { Allow: allowed(methods) });
  });
}
