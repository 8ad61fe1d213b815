import type { Context } from 'hono';
import { buildId } from '#assets';
import { type Bytes, bytesOf } from '../engine/entries/worker.ts';
import { headersFor, KEEP_BRIEFLY } from './headers.ts';

type Headers = Record<string, string>;

/** What a reader needs to keep an answer, and to ask whether it still holds. */
export interface Validators extends Headers {
  readonly ETag: string;
  readonly 'Cache-Control': string;
}

export function respond(body: string | Bytes, type: string, headers: Headers, status = 200): Response {
  const bytes = typeof body === 'string' ? bytesOf(body) : body;
  // Stated, so that it outlasts the body in an answer to HEAD.
  const length = { 'Content-Length': String(bytes.length) };
  return new Response(bytes, { status, headers: Object.assign(headersFor(type), length, headers) });
}

/** An answer depends only on the build and on `key`, so its tag is known before any work is done. */
export function entityTag(key: string): string {
  let low = 1;
  let high = 2;
  for (let at = 0; at < key.length; at++) {
    low = Math.imul(low ^ key.charCodeAt(at), 0x01000193);
    high = Math.imul(high ^ (high >>> 15) ^ low, 0x2c1b3c6d);
  }
  return `"${buildId}-${(low >>> 0).toString(36)}${(high >>> 0).toString(36)}"`;
}

/** Whether the reader already has the answer with this tag. */
export function isKnown(c: Context, { ETag }: Validators): boolean {
  return c.req.header('If-None-Match')?.includes(ETag) ?? false;
}

/** Whether the reader wants no answer so long as there is one. Only making it shows that there is. */
export function wantsNone(c: Context): boolean {
  return c.req.header('If-None-Match')?.trim() === '*';
}

export function notModified(validators: Validators): Response {
  return new Response(null, { status: 304, headers: { ...headersFor(null), ...validators } });
}

/** For what changes only with a deployment, and with `key`. */
export function fixedResponse(
  c: Context,
  body: string,
  type: string,
  headers: Headers = {},
  key = c.req.url,
): Response {
  const validators = { ETag: entityTag(key), 'Cache-Control': KEEP_BRIEFLY, ...headers };
  return isKnown(c, validators) || wantsNone(c) ? notModified(validators) : respond(body, type, validators);
}
