import fc from 'fast-check';
import { expect, test } from 'vitest';
import { checkSound, requests } from '../fuzz/requests.js';
import { get } from './client.js';

test('any request gets a sound answer or a coded refusal', async () => {
  const statuses = new Set();
  const isSound = async ([path, init]) => {
    const response = await get(path, init, { LIFE_BUDGET: 1e7 });
    statuses.add(response.status);
    await checkSound(response);
  };
  await fc.assert(fc.asyncProperty(requests, isSound), { seed: 1970, numRuns: 1200 });
  expect([...statuses]).toEqual(expect.arrayContaining([200, 400, 405, 422]));
});
