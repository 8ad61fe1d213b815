// Cloudflare's Free plan gives a request 10 ms of CPU. This measures requests at the budget of `npm run deploy:free`.
import { readFileSync } from 'node:fs';
import { patterns } from 'game-of-life-edge';
import { figure, printTable } from './measure.js';
import { withWatchedWorker } from './workerd-process.js';
import { CASES } from './worst-cases.js';

const { scripts } = JSON.parse(readFileSync('package.json', 'utf8'));
const FREE = { LIFE_BUDGET: /LIFE_BUDGET:(\S+)/.exec(scripts['deploy:free'])[1] };
const PLAN_MS = 10;
const WARM_RUNS = 8;

const OF_EACH_PATTERN = {
  GIF: '/gif?',
  'Link preview': '/png?width=1200&height=630&',
  'Animated SVG': '/svg?animate&',
  Plot: '/plot?',
  Analysis: '/analysis?',
};

async function warmResults(requests, best) {
  const results = [];
  for (const { title, path, bodyOf } of requests) results.push({ title, ...(await best(WARM_RUNS, path, bodyOf?.())) });
  return results.sort((a, b) => b.cpu - a.cpu);
}

async function printWarm(filter, { best }) {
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
    const results = await warmResults(requests, best);
    rows.push({
      Requests: name,
      Answered: `${results.filter(({ outcome }) => outcome === 'answered').length} of ${results.length}`,
      'Median CPU, ms': figure(results[results.length >> 1].cpu),
      'Most CPU, ms': figure(results[0].cpu),
    });
    slow.push(...results.filter(({ cpu }) => cpu > PLAN_MS));
  }
  if (rows.length) printTable('On the Free plan, warm', rows);
  const slowRows = slow.map(({ title, outcome, cpu }) => ({
    Request: title,
    Outcome: outcome,
    'CPU, ms': figure(cpu),
  }));
  if (slow.length) printTable(`Over ${PLAN_MS} ms`, slowRows);
}

export const freePlan = (filter = '') => withWatchedWorker(FREE, (worker) => printWarm(filter, worker));
