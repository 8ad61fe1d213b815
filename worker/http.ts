import { buildId } from '#assets';
import { headersFor } from './headers.ts';
import type { Context } from './route.ts';

export const JSON_TYPE = 'application/json';

export type Body = string | Uint8Array<ArrayBuffer>;

export function respond(
  body: Body | null,
  type: string | null,
  headers: Record<string, string>,
  status = 200,
): Response {
  return new Response(body, { status, headers: Object.assign(headersFor(type), headers) });
}

/** An answer depends only on the build and on `key`, so its tag is known before any work is done. */
export function entityTag(key: string): string {
  let [low, high] = [1, 2];
  for (let at = 0; at < key.length; at++) {
    low = Math.imul(low ^ key.charCodeAt(at), 0x01000193);
    high = Math.imul(high ^ (high >>> 15) ^ low, 0x2c1b3c6d);
  }
  return `"${buildId}-${(low >>> 0).toString(36)}${(high >>> 0).toString(36)}"`;
}

/** A 304, if the reader already has the answer that `headers` are for. */
export function notModified(c: Context, headers: { ETag: string }): Response | undefined {
  const known = c.req.header('If-None-Match')?.split(',');
  return known?.some((tag) => tag.trim().replace('W/', '') === headers.ETag)
    ? respond(null, null, headers, 304)
    : undefined;
}

/** For what changes only with a deployment. Kept briefly: a script names chunks that the next one removes. */
export function fixedResponse(c: Context, body: string, type: string, more: Record<string, string> = {}): Response {
  const headers = { ETag: entityTag(c.req.url), 'Cache-Control': 'public, max-age=600', ...more };
  return notModified(c, headers) ?? respond(body, type, headers);
}
