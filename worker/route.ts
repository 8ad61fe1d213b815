import type { Context as HonoContext } from 'hono';
import { failureResponse, HttpError } from './errors.ts';
import { respond } from './http.ts';

export type Context = HonoContext;
type Handler = (c: Context) => Response | Promise<Response>;

/** Gives a handler preflight, a 405 for other `methods`, and errors in the format of its `path`. */
export function route(
  path: string | null,
  methods: readonly string[] | null,
  handler: Handler,
): (c: Context) => Promise<Response> {
  const allowed = [...(methods ?? ['GET', 'POST']), 'HEAD', 'OPTIONS'];
  return async (c) => {
    const { method } = c.req;
    try {
      if (method === 'OPTIONS')
        return respond(
          null,
          null,
          {
            Allow: allowed.join(', '),
            'Access-Control-Allow-Methods': allowed.join(', '),
            'Access-Control-Allow-Headers': '*',
            'Access-Control-Max-Age': '86400',
          },
          204,
        );
      if (methods && !allowed.includes(method))
        throw new HttpError(405, 'method-not-allowed', `${path} takes ${methods.join(' or ')}.`, {
          Allow: allowed.join(', '),
        });
      return await handler(c);
    } catch (error) {
      return failureResponse(error, path, method);
    }
  };
}
