// The CPU of image links in workerd, paired with the last release. Node would hide much of it.
import app from 'game-of-life-edge/worker';
import { bundleWorker, kibibytesOf } from '../support/workerd.js';
import { figure, printTable } from './measure.js';
import { RELEASE, releaseFolder } from './release.js';
import { withWatchedPair, withWatchedWorker } from './workerd-process.js';

const ROUNDS = Number(process.env.ROUNDS ?? 15);
/** A warm Worker has answered each row's requests for at least this much CPU, and so has compiled what it will. */
const WARMING_MS = 1500;
const ROUND_MS = 250;

/** Stands for each pattern that the release has too. */
const EACH = '{each}';
const GLIDER = '/svg?seed=glider&gen=5';
const WARM = {
  'Still SVG of a glider': GLIDER,
  'Still SVG, over the catalogue': `/svg?gen=5&seed=${EACH}`,
  'Animated SVG of a gun': '/svg?seed=gosper-gun&animate',
  'Animated SVG, over the catalogue': `/svg?animate&seed=${EACH}`,
  'GIF, over the catalogue': `/gif?seed=${EACH}`,
  'Link preview, over the catalogue': `/png?width=1200&height=630&seed=${EACH}`,
};
/** Most of a small answer's CPU goes on HTTP, whatever the Worker does. In a loop inside the isolate, that is left out. */
const LOOP_CALLS = 50;
const LOOP = {
  type: 'ESModule',
  path: 'loop.js',
  contents: `import app from './worker.js';
export default {
  async fetch(...args) {
    for (let call = 1; call < ${LOOP_CALLS}; call++) await app.fetch(...args);
    return app.fetch(...args);
  },
};`,
};
const workerAnswering = (response) => [
  { type: 'ESModule', path: 'worker.js', contents: `export default { fetch: () => ${response} }` },
];
const EMPTY_WORKER = workerAnswering('new Response()');
const FIRST = {
  'First still SVG': GLIDER,
  'First animated SVG': '/svg?seed=gosper-gun&animate',
  'First GIF': '/gif?seed=gosper-gun',
  'First link preview': '/png?seed=gosper-gun&width=1200&height=630',
};

/** A Worker that only sends what we answer to `link`, which is the least that the answer can cost. */
async function workerRepeating(link) {
  const answer = await app.request(link);
  const [body, headers] = [await answer.text(), Object.fromEntries(answer.headers)].map((one) => JSON.stringify(one));
  return workerAnswering(`new Response(${body}, { headers: ${headers} })`);
}

async function answeredCpu({ send }, path) {
  const { cpu, outcome } = await send(path);
  if (outcome !== 'answered') throw new Error(`${path} gave ${outcome}.`);
  return cpu;
}

/** The mean CPU of a request, over whole passes through `paths` that take at least `ms` of it. */
async function meanCpu(worker, paths, ms) {
  let [cpu, requests] = [0, 0];
  for (; cpu < ms; requests += paths.length) for (const path of paths) cpu += await answeredCpu(worker, path);
  return cpu / requests;
}

/**
 * The mean of each side's measures. They take turns, so that a busy spell on the machine falls on both. The least
 * would favour whichever side had the quietest turn.
 */
async function inTurns(sides, measure) {
  const sums = sides.map(() => 0);
  for (let round = 0; round < ROUNDS; round++)
    for (const [index, side] of sides.entries()) sums[index] += await measure(side);
  return sums.map((sum) => sum / ROUNDS);
}

async function warmCpu(bundles, link) {
  const { patterns } = await import(`${releaseFolder()}/dist/lib/engine/index.js`);
  const paths = [...new Set(patterns.map(({ id }) => link.replace(EACH, id)))];
  const compare = async (workers) => {
    for (const worker of workers) await meanCpu(worker, paths, WARMING_MS);
    return inTurns(workers, (worker) => meanCpu(worker, paths, ROUND_MS));
  };
  return withWatchedPair({}, bundles, compare);
}

const inNewIsolates = (bundles, measure) => inTurns(bundles, (modules) => withWatchedWorker({}, measure, modules));

async function cpuWithoutHttp(bundles, link) {
  const cpus = await warmCpu(
    bundles.map((modules) => [LOOP, ...modules]),
    link,
  );
  return cpus.map((cpu) => cpu / LOOP_CALLS);
}

/** What workerd spends before it listens, less what it spends on a Worker that has nothing to do. */
async function startUpCpu(bundles) {
  const [floor, ...cpus] = await inNewIsolates([EMPTY_WORKER, ...bundles], ({ workerd }) => workerd.cpuMs());
  return cpus.map((cpu) => cpu - floor);
}

export async function atTheEdge(filter = '') {
  const bundles = [await bundleWorker({ folder: releaseFolder() }), await bundleWorker()];
  const measures = [
    ['Only sending a ready-made glider, ms', async () => warmCpu([bundles[0], await workerRepeating(GLIDER)], GLIDER)],
    ['Still SVG of a glider without HTTP, ms', () => cpuWithoutHttp(bundles, GLIDER)],
    ...Object.entries(WARM).map(([name, link]) => [`${name}, ms`, () => warmCpu(bundles, link)]),
    ...Object.entries(FIRST).map(([name, path]) => [
      `${name}, ms`,
      () => inNewIsolates(bundles, (worker) => answeredCpu(worker, path)),
    ]),
    ['Start-up, ms', () => startUpCpu(bundles)],
    ['Bundle, KiB', () => bundles.map(kibibytesOf)],
  ];
  const rows = [];
  for (const [name, measure] of measures.filter(([name]) => new RegExp(filter, 'i').test(name))) {
    const [before, now] = await measure();
    rows.push({ Measure: name, [RELEASE]: figure(before), Now: figure(now), Share: figure(now / before) });
  }
  printTable('At the edge', rows);
}
