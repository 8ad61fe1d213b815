/** @deprecated Import it from 'hono'. */
export type { Context } from 'hono';
