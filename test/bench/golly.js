import { execFileSync } from 'node:child_process';
import { bestOf, bestWithin, figure, inNewProcess, megabytes, printTable, ROUND_MS } from './measure.js';
import { seedFile, WORKLOADS } from './workloads.js';

const ROUNDS = 5;

const bgolly = (...args) => String(execFileSync('bgolly', args, { maxBuffer: 2 ** 26 }));
let startUp;

/** The best silent run of a round, less what it takes bgolly to start. */
export function gollyTime(path, generations, flags) {
  const block = seedFile('block', 'block');
  startUp ??= bestOf(10, () => bgolly('-q', '-q', '-m', '0', block));
  return bestWithin(ROUND_MS, () => bgolly('-q', '-q', ...flags, '-m', String(generations), path)) - startUp;
}

function compare({ name, file, generations, flags, target }) {
  const path = file();
  // In turns, so that a busy spell on the machine falls on both.
  const rounds = Array.from({ length: ROUNDS }, () => ({
    ...inNewProcess('one-workload.js', path, generations),
    golly: gollyTime(path, generations, flags),
  }));
  const best = (key) => Math.min(...rounds.map((round) => round[key]));
  const population = bgolly(...flags, '-m', String(generations), path)
    .trim()
    .split(' ')
    .at(-1)
    .replaceAll(',', '');
  if (population !== rounds[0].population)
    throw new Error(`${name}: we count ${rounds[0].population}, Golly ${population}.`);
  return {
    Workload: name,
    'Golly, ms': figure(best('golly')),
    'Ours, ms': figure(best('warm')),
    'Times Golly': figure(best('golly') / best('warm')),
    Target: target,
    'First call, ms': figure(best('cold')),
    Arena: megabytes(best('arenaBytes')),
  };
}

export function againstGolly(filter = '') {
  printTable('Against Golly', WORKLOADS.filter(({ name }) => new RegExp(filter, 'i').test(name)).map(compare));
}
