// The dearest requests we know of for each route, at the default budget, each in a new workerd.
import { gzipSync } from 'node:zlib';
import { startWorker } from '../support/workerd.js';
import { figure, megabytes, printTable } from './measure.js';
import { watchWorkerd } from './workerd-process.js';

const filled = (unit, start = '', bytes = 4 * 2 ** 20) =>
  start + unit.repeat(Math.floor((bytes - start.length) / unit.length));
const soup = (side) => `seed=1&cols=${side}&rows=${side}`;
const COUNT = '/json?fields=population';

/** 362,000 cells, unevenly spaced along 19 million of diagonal. */
function gliderTape() {
  let x = 0;
  const gliders = Array.from({ length: 72_400 }, (_, index) => {
    const gap = 20 + ((index * index) % 487);
    x += gap;
    return `${x}bbo$${x}b2bo$${x}b3o${gap - 2}$`;
  });
  return gliders.join('');
}

const CASES = [
  [`${COUNT}&seed=r-pentomino&rule=B23/S23&gen=1e6`],
  [`${COUNT}&seed=1&rule=seeds&gen=1e15`],
  [`${COUNT}&${soup(4096)}&gen=1e15`],
  [`${COUNT}&${soup(1500)}&gen=1e15`],
  [`${COUNT}&${soup(4096)}&wrap&rule=B34/S34&gen=1e15`],
  [`${COUNT}&${soup(23)}&wrap&rule=B34/S34&gen=1e15`],
  [`${COUNT}&${soup(4096)}&wrap&gens=10000`],
  [`${COUNT}&gen=1e9`, 'scattered blinkers', () => filled('3o99b', 'x = 0, y = 0\n', 200_000)],
  [`${COUNT}&gen=1`, 'scattered cells', () => filled('o99$')],
  [`${COUNT}&gen=1e9`, 'dense RLE, gzipped', () => gzipSync(filled(`${'bo2ob'.repeat(400)}$`))],
  [`${COUNT}&gen=100`, 'a tape of gliders', gliderTape],
  [COUNT, 'one-cell rows', () => filled('O\n')],
  [COUNT, 'one CSV row', () => filled('1,')],
  [COUNT, 'a ruled table', () => filled(`${'|X|O'.repeat(500)}|\n`, '+---+\n')],
  [COUNT, 'comments', () => filled('#C é\n', 'x = 1, y = 1\no!\n', 3e6)],
  [COUNT, 'empty lines', () => `${'\n'.repeat(4e6)}?`],
  [COUNT, 'Life 1.06', () => filled('1 1\n', '#Life 1.06\n')],
  [COUNT, 'macrocell', () => filled('4 1 1 1 1\n', '[M2]\n*$\n')],
  [COUNT, 'nested JSON', () => `{"cells":${'[{},'.repeat(200_000)}1${']'.repeat(200_000)}}`],
  ['/json?seed=gun&gen=1.49e6&fields=cells,seed'],
  [`/json?${soup(1024)}&fields=grid,seed`],
  [`/svg?${soup(4096)}&width=4096`],
  [`/svg?${soup(256)}&wrap&gens=1000&animate&cell=16&show=neighbors,changes,trails`],
  ['/svg?seed=max&gens=0-1e15&step=1e12&animate&width=4096'],
  [`/png?${soup(4096)}&wrap&cell=1`],
  [`/png?${soup(512)}&wrap&cell=4&theme=neon&gen=9&show=trails,changes`],
  ['/png?seed=o!&view=0,0,1,1&cell=4096&show=changes'],
  ['/png?seed=max&gen=1e15&width=4096&height=4096'],
  [`/gif?${soup(128)}&wrap&cell=16&gens=22&theme=github`],
  [`/gif?${soup(512)}&wrap&cell=8&gens=4`],
  [`/plot?${soup(2048)}&gens=10000`],
  ['/plot?seed=max&gens=0-1e15&step=1e11'],
  [`/txt?${soup(2047)}&wrap&gen=9`],
  [`/cells?${soup(2040)}&wrap&gen=9`],
  [`/rle?${soup(4096)}`],
  [`/mc?${soup(4096)}&wrap`],
  [`/mc?${soup(1800)}`],
  ['/analysis?seed=max'],
  [`/analysis?${soup(512)}`],
  [`/analysis?${soup(512)}&wrap`],
  [`/analysis?${soup(2048)}&rule=B/S012345678`],
  [`/analysis?${soup(23)}&wrap&rule=B34/S34`],
];

/** The same request, and one with ten times the cells or frames. */
const TENFOLD = [
  [`/json?${soup(256)}&gen=100`, `/json?${soup(810)}&gen=100`],
  [`/svg?${soup(64)}&wrap&gens=99&animate`, `/svg?${soup(64)}&wrap&gens=999&animate`],
  [`/png?${soup(128)}&cell=4`, `/png?${soup(405)}&cell=4`],
  [`/gif?${soup(64)}&wrap&cell=4&gens=99`, `/gif?${soup(64)}&wrap&cell=4&gens=999`],
  [`/plot?${soup(256)}&wrap&gens=999`, `/plot?${soup(256)}&wrap&gens=9999`],
  [`/rle?${soup(512)}`, `/rle?${soup(1619)}`],
];

async function measure(path, body, repeats = 1) {
  // With a limiter, as in wrangler.toml, a dear request is first tried on a smaller budget.
  const { origin, stop } = await startWorker({
    cache: false,
    ratelimits: { LIFE_RATE_LIMITER: { simple: { limit: 1000, period: 60 } } },
  });
  try {
    const workerd = watchWorkerd();
    await (await fetch(`${origin}/health`)).text();
    workerd.resetPeak();
    const before = workerd.resident();
    let [cpu, outcome] = [Infinity, ''];
    for (let run = 0; run < repeats; run++) {
      const start = workerd.cpuMs();
      const response = await fetch(origin + path, body ? { method: 'POST', body } : {});
      await response.arrayBuffer();
      if (response.status >= 500) throw new Error(`${path} gave ${response.status}.`);
      [cpu, outcome] = [Math.min(cpu, workerd.cpuMs() - start), response.headers.get('Life-Error') ?? 'answered'];
    }
    return { cpu, outcome, bytes: workerd.peak() - before };
  } finally {
    await stop();
  }
}

export async function worstRequests(filter = '') {
  const isChosen = (text) => new RegExp(filter).test(text);
  const rows = [];
  for (const [path, name = '', bodyOf] of CASES.filter(([path, name]) => isChosen(path + name))) {
    const { cpu, bytes, outcome } = await measure(path, bodyOf?.());
    rows.push({
      Request: `${path} ${name}`,
      Outcome: outcome,
      'CPU, ms': figure(cpu),
      'Peak memory': megabytes(bytes),
    });
  }
  printTable('Worst requests', rows);
  if (filter) return;
  const factors = [];
  for (const [small, large] of TENFOLD) {
    const [a, b] = [await measure(small, undefined, 6), await measure(large, undefined, 6)];
    factors.push({
      Request: small,
      Outcome: b.outcome,
      'CPU, ms': `${figure(a.cpu)} to ${figure(b.cpu)}`,
      Factor: figure(b.cpu / a.cpu),
    });
  }
  printTable('At ten times the work', factors);
}
