// npm run fuzz -- [seconds]. Turn what it finds into a case of the tests.
import fc from 'fast-check';
import app from '../../worker/index.ts';
import { checkSound, requests } from './requests.js';
import { hostileSeeds, readsOrRefuses } from './seeds.js';

const limits = { numRuns: Infinity, interruptAfterTimeLimit: Number(process.argv[2] ?? 60) * 500 };
const print = console.log;
// The Worker logs each refusal.
console.log = () => {};

for (const [what, property] of [
  ['seeds', fc.property(hostileSeeds, readsOrRefuses)],
  [
    'requests',
    fc.asyncProperty(requests, async ([path, init]) => checkSound(await app.request(path, init, { LIFE_BUDGET: 2e7 }))),
  ],
]) {
  const result = await fc.check(property, limits);
  if (result.failed) throw new Error(fc.defaultReportMessage(result), { cause: result.errorInstance });
  print(`${result.numRuns} ${what}: each answered or refused.`);
}
