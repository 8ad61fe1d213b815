// The entry that wrangler deploys, in workerd, where start-up forbids much that a request may do.
import { afterAll, beforeAll, expect, test, vi } from 'vitest';
import app from '../../worker/index.ts';
import { bundleWorker, kibibytesOf, startWorker, WITH_ASSETS } from '../support/workerd.js';

let worker;
beforeAll(async () => {
  worker = await startWorker(WITH_ASSETS);
});
afterAll(() => worker.stop());

test('its bundle is under 700 KiB', async () => {
  expect(kibibytesOf(await bundleWorker())).toBeLessThan(700);
});

test('its first request, and no later one, draws the random number that seeds the hashes', async () => {
  const { default: deployed } = await import('../../worker/deployed.ts');
  const random = vi.spyOn(Math, 'random');
  const draws = [];
  while (draws.length < 2) {
    await deployed.fetch(new Request('http://life.example/health'));
    draws.push(random.mock.calls.length);
  }
  random.mockRestore();
  expect(draws).toEqual([1, 1]);
});

test.each([
  '/json?seed=gosper-gun&gen=1e9&fields=population',
  '/svg?seed=glider&gen=5',
  '/gif?seed=pentadecathlon',
  '/png?seed=acorn&gen=300',
  '/openapi.json',
  '/widget.js',
  '/assets/playground.js',
])('after warming up, it answers %s as the mountable app does', async (path) => {
  const [deployed, mountable] = await Promise.all([fetch(worker.origin + path), app.request(path)]);
  expect(deployed.status).toBe(200);
  expect(Buffer.from(await deployed.arrayBuffer()).equals(Buffer.from(await mountable.arrayBuffer()))).toBe(true);
});
