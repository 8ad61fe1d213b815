// Cloudflare's Free plan gives a request 10 ms of CPU. This measures requests at the budget of `npm run deploy:free`,
// with the last release as the peer.
import { readFileSync } from 'node:fs';
import { patterns } from 'game-of-life-edge';
import { bundleWorker } from '../support/workerd.js';
import { figure, printTable } from './measure.js';
import { RELEASE, releaseFolder } from './release.js';
import { withWatchedPair } from './workerd-process.js';
import { CASES } from './worst-cases.js';

const { scripts } = JSON.parse(readFileSync('package.json', 'utf8'));
const FREE = { LIFE_BUDGET: /LIFE_BUDGET:(\S+)/.exec(scripts['deploy:free'])[1] };
const PLAN_MS = 10;
/** A request's runs are spread over several passes, since a busy spell on the machine outlasts one request. */
const PASSES = 4;
const RUNS_IN_A_PASS = 3;

const OF_EACH_PATTERN = {
  GIF: '/gif?',
  'Link preview': '/png?width=1200&height=630&',
  'Animated SVG': '/svg?animate&',
  Plot: '/plot?',
  Analysis: '/analysis?',
};

/** For each worker, the best result of each request, dearest first. The workers take turns. */
async function warmResults(requests, workers) {
  const results = workers.map(() => requests.map(() => ({ cpu: Infinity })));
  const bodies = requests.map(({ bodyOf }) => bodyOf?.());
  for (let pass = 0; pass < PASSES; pass++)
    for (const [at, { title, path }] of requests.entries())
      for (const [side, { best }] of workers.entries()) {
        const result = await best(RUNS_IN_A_PASS, path, bodies[at]);
        if (result.cpu < results[side][at].cpu) results[side][at] = { title, ...result };
      }
  return results.map((side) => side.sort((a, b) => b.cpu - a.cpu));
}

const overPlan = (results) => results.filter(({ cpu }) => cpu > PLAN_MS);

async function printWarm(filter, workers) {
  const ofCatalogue = (start) =>
    patterns.map(({ id }) => ({ title: `${start}seed=${id}`, path: `${start}seed=${id}` }));
  const groups = Object.entries(OF_EACH_PATTERN).map(([name, start]) => [
    `${name} of each pattern`,
    ofCatalogue(start),
  ]);
  const rows = [];
  const slow = [];
  for (const [name, requests] of [...groups, ['The worst requests', CASES]]) {
    if (!new RegExp(filter, 'i').test(name)) continue;
    const [before, now] = await warmResults(requests, workers);
    rows.push({
      Requests: name,
      Answered: `${now.filter(({ outcome }) => outcome === 'answered').length} of ${now.length}`,
      'Median CPU, ms': figure(now[now.length >> 1].cpu),
      'Most CPU, ms': figure(now[0].cpu),
      [`Over ${PLAN_MS} ms`]: overPlan(now).length,
      [`In ${RELEASE}`]: overPlan(before).length,
    });
    slow.push(...overPlan(now));
  }
  if (rows.length) printTable('On the Free plan, warm', rows);
  const slowRows = slow.map(({ title, outcome, cpu }) => ({
    Request: title,
    Outcome: outcome,
    'CPU, ms': figure(cpu),
  }));
  if (slow.length) printTable(`Over ${PLAN_MS} ms`, slowRows);
}

export async function freePlan(filter = '') {
  const bundles = [await bundleWorker({ folder: releaseFolder() }), await bundleWorker()];
  await withWatchedPair(FREE, bundles, (workers) => printWarm(filter, workers));
}
