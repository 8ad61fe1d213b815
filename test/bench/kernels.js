// The workloads of the Golly section again, with the last release as the peer.
import { resolve } from 'node:path';
import { figure, geometricMean, inNewProcess, megabytes, printTable } from './measure.js';
import { RELEASE, releaseFolder } from './release.js';
import { workloadsMatching } from './workloads.js';

const ROUNDS = Number(process.env.ROUNDS ?? 3);

function compare({ name, file, generations }) {
  const path = resolve(file());
  const runIn = (folder) => inNewProcess(`${folder}/test/bench/one-workload.js`, path, generations);
  // In turns, so that a busy spell on the machine falls on both.
  const rounds = Array.from({ length: ROUNDS }, () => ({ before: runIn(releaseFolder()), now: runIn('.') }));
  const [{ before, now }] = rounds;
  if (before.population !== now.population)
    throw new Error(`${name}: we count ${now.population}, ${RELEASE} ${before.population}.`);
  const best = (side) => Math.min(...rounds.map((round) => round[side].warm));
  return { name, before: best('before'), now: best('now'), arenas: [before.arenaBytes, now.arenaBytes] };
}

export function againstRelease(filter) {
  const results = workloadsMatching(filter).map(compare);
  const speedUp = ({ before, now }) => before / now;
  const rows = results.map((result) => ({
    Workload: result.name,
    [`${RELEASE}, ms`]: figure(result.before),
    'Now, ms': figure(result.now),
    'Times as fast': figure(speedUp(result)),
    Arena: result.arenas.map(megabytes).join(' to '),
  }));
  printTable(`Against ${RELEASE}`, rows);
  console.log(`\nGeometric mean: ${figure(geometricMean(results.map(speedUp)))}`);
}
