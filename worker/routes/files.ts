// The element's and the pages' files, for a deployment that has no static assets.
import type { Handler, MiddlewareHandler } from 'hono';
import type { files } from '#assets';
import type { LifeEnv } from '../env.ts';
import { fixedResponse } from '../respond.ts';

/** Files by their paths. */
export type ServedFiles = typeof files;

/** The element's chunks share one route, since Hono compiles every route in an isolate's first request. */
export const CHUNK_ROUTE = '/widget/:chunk';

export function fileRoute({ text, type, cacheControl }: ServedFiles[string]): Handler<LifeEnv> {
  return (c) => fixedResponse(c, text, type, { 'Cache-Control': cacheControl });
}

/** The routes of the files that are not chunks. */
export function fileRoutes(files: ServedFiles): [path: string, handler: Handler<LifeEnv>][] {
  const paths = Object.keys(files).filter((path) => !/^\/widget\/[^/]+$/.test(path));
  return paths.map((path) => [path, fileRoute(files[path])]);
}

/** Runs the handler for the chunk that was asked for, or passes the request on if there is no such chunk. */
export function ifChunk(
  files: ServedFiles,
  handlerFor: (path: string) => Handler<LifeEnv>,
): MiddlewareHandler<LifeEnv> {
  return async (c, next) => {
    const path = `/widget/${c.req.param('chunk')}`;
    if (!Object.hasOwn(files, path)) return next();
    c.set('lifeRoute', path);
    return handlerFor(path)(c, next);
  };
}
