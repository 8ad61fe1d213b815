// The routes that say what this service is.
import type { Context } from 'hono';
import { version } from '#assets';
import { MEDIA_TYPES, patterns } from '../../engine/entries/worker.ts';
import { NO_STORE } from '../headers.ts';
import { openApiDocument } from '../openapi.ts';
import { fixedResponse, respond } from '../respond.ts';

export function patternsRoute(c: Context): Response {
  return fixedResponse(c, JSON.stringify({ patterns }), MEDIA_TYPES.json);
}

let openApi: string | undefined;

export function openApiRoute(c: Context): Response {
  openApi ??= JSON.stringify(openApiDocument(version));
  return fixedResponse(c, openApi, MEDIA_TYPES.json);
}

export function healthRoute(): Response {
  return respond(JSON.stringify({ ok: true, version }), MEDIA_TYPES.json, { 'Cache-Control': NO_STORE });
}
