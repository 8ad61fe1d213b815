import { Hono } from 'hono';

export default new Hono().get('/svg', (c) => c.text('<svg/>'));
