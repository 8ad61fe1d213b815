import type { Hono } from 'hono';
import { files } from '#assets';
import { createApp } from './app.ts';

/**
 * The whole service. Export it from a Worker, or mount it under any path; it needs no binding.
 *
 * @example
 * export default new Hono().route('/life', app);
 */
// A plain `Hono` to its users, who may keep it in a variable of that type and pass it bindings of their own.
export default createApp(files) as unknown as Hono;
