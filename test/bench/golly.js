import { execFileSync } from 'node:child_process';
import { readFileSync } from 'node:fs';
import { setTimeout } from 'node:timers/promises';
import { startWorker } from '../support/workerd.js';
import { bestOf, bestWithin, figure, geometricMean, inNewProcess, megabytes, printTable, ROUND_MS } from './measure.js';
import { seedFile, workloadsMatching } from './workloads.js';

const ROUNDS = 3;

const bgolly = (...args) => String(execFileSync('bgolly', args, { maxBuffer: 2 ** 26 }));
let startUp;

/** The best silent run of a round, less what it takes bgolly to start. */
function gollyTime(path, generations, flags) {
  const block = seedFile('block', 'block');
  startUp ??= bestOf(10, () => bgolly('-q', '-q', '-m', '0', block));
  return bestWithin(ROUND_MS, () => bgolly('-q', '-q', ...flags, '-m', String(generations), path)) - startUp;
}

/** The best whole POST of a round, under the Worker's memory cap. */
async function requestTime(origin, path, generations) {
  const body = readFileSync(path);
  // After a long synchronous task, this lets `fetch` notice that its idle connection has closed.
  await setTimeout(100);
  let best = Infinity;
  for (const end = performance.now() + ROUND_MS; performance.now() < end; ) {
    const start = performance.now();
    const response = await fetch(`${origin}/json?gen=${generations}&fields=population`, { method: 'POST', body });
    const answer = await response.json();
    if (answer.code) throw new Error(`${path}: ${answer.detail}`);
    best = Math.min(best, performance.now() - start);
  }
  return best;
}

async function compare({ name, group, file, generations, flags: given, isHeadline }, origin) {
  const flags = typeof given === 'function' ? given() : given;
  const path = file();
  const rounds = [];
  // In turns, so that a busy spell on the machine falls on all.
  while (rounds.length < ROUNDS)
    rounds.push({
      ...inNewProcess('test/bench/one-workload.js', path, generations),
      golly: gollyTime(path, generations, flags),
      request: isHeadline ? await requestTime(origin, path, generations) : Number.NaN,
    });
  const population = bgolly(...flags, '-m', String(generations), path)
    .trim()
    .split(' ')
    .at(-1)
    .replaceAll(',', '');
  if (population !== rounds[0].population)
    throw new Error(`${name}: we count ${rounds[0].population}, Golly ${population}.`);
  const best = (key) => Math.min(...rounds.map((round) => round[key]));
  const bests = Object.fromEntries(['golly', 'warm', 'cold', 'request', 'arenaBytes'].map((key) => [key, best(key)]));
  return { name, group, ...bests, ratio: bests.golly / bests.warm };
}

function rowOf({ name, golly, warm, ratio, cold, request, arenaBytes }) {
  return {
    Workload: name,
    'Golly, ms': figure(golly),
    'Ours, ms': figure(warm),
    'Times Golly': figure(ratio),
    'First call, ms': figure(cold),
    'In workerd, ms': request ? figure(request) : '',
    Arena: megabytes(arenaBytes),
  };
}

function summaryOf(title, results, measure, show = figure) {
  const values = results.map(measure);
  const least = Math.min(...values);
  return {
    Workloads: title,
    'Geometric mean': show(geometricMean(values)),
    Slowest: `${show(least)} (${results[values.indexOf(least)].name})`,
  };
}

function printSummary(results) {
  const singles = results.filter(({ name }) => /^(Soup 2048²|Lidka|Torus 1000²)/.test(name));
  const groups = [...new Set(results.map(({ group }) => group))];
  const requested = results.filter(({ request }) => request);
  const timesGolly = (title, members) => summaryOf(title, members, ({ ratio }) => ratio);
  const percent = (share) => `${Math.round(share * 100)}%`;
  const rows = [
    ...groups.map((group) =>
      timesGolly(
        group,
        results.filter((result) => result.group === group),
      ),
    ),
    ...singles.map((result) => ({ ...timesGolly(result.name, [result]), Slowest: '' })),
  ];
  if (requested.length)
    rows.push(
      summaryOf(
        "Whole requests in workerd, as a share of Node's speed",
        requested,
        ({ warm, request }) => warm / request,
        percent,
      ),
    );
  printTable('Times Golly, in sum', rows);
}

export async function againstGolly(filter) {
  const { origin, stop } = await startWorker({ bindings: { LIFE_BUDGET: '1e12' } });
  const results = [];
  try {
    for (const workload of workloadsMatching(filter)) results.push(await compare(workload, origin));
  } finally {
    await stop();
  }
  printTable('Against Golly', results.map(rowOf));
  printSummary(results);
}
