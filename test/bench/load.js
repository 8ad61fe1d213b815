import { Agent, get } from 'node:http';
import { GameOfLife, toSvg } from 'game-of-life-edge';
import { startWorker } from '../support/workerd.js';
import { figure, megabytes, printTable } from './measure.js';
import { retainedBytes, watchWorkerd } from './workerd-process.js';

const CONNECTIONS = 8;

/** Sends `count` requests, and hands each answer to its own check. Returns the requests a second. */
async function load(origin, count, requestAt) {
  const agent = new Agent({ keepAlive: true });
  const send = (path) =>
    new Promise((resolve, reject) => {
      const request = get(origin + path, { agent }, async (response) =>
        resolve([response, Buffer.concat(await response.toArray()).toString()]),
      );
      // workerd closes a connection that it has not read for five seconds, as when one long request kept it busy.
      request.on('error', (error) =>
        request.reusedSocket && error.code === 'ECONNRESET' ? resolve(send(path)) : reject(error),
      );
    });
  const start = performance.now();
  let next = 0;
  const connection = async () => {
    while (next < count) {
      const { path, check } = requestAt(next++);
      check(...(await send(path)));
    }
  };
  await Promise.all(Array.from({ length: CONNECTIONS }, connection));
  agent.destroy();
  return (count * 1000) / (performance.now() - start);
}

export async function throughput() {
  const servers = [await startWorker({ entry: 'test/bench/bare-worker.js' }), await startWorker()];
  const check = ({ statusCode }) => {
    if (statusCode !== 200) throw new Error(`Status ${statusCode}`);
  };
  const best = [0, 0];
  try {
    for (let round = 0; round < 8; round++)
      for (const [at, { origin }] of servers.entries())
        best[at] = Math.max(best[at], await load(origin, 3000, () => ({ path: '/svg?seed=glider&gen=5', check })));
  } finally {
    await Promise.all(servers.map(({ stop }) => stop()));
  }
  const [bare, ours] = best;
  printTable('Throughput', [
    {
      'Bare Hono, requests/s': figure(bare),
      'Glider SVG, requests/s': figure(ours),
      Share: `${figure((100 * ours) / bare)}%`,
    },
  ]);
}

export async function mixedLoad() {
  const [TOTAL, PARTS] = [50_000, 5];
  const faults = { '5xx': 0, wrong: 0 };
  const request = (path, isRight) => ({
    path,
    check(response, body) {
      if (response.statusCode >= 500) faults['5xx']++;
      else if (!isRight(body, response.headers['life-error'])) faults.wrong++;
    },
  });
  const counted = (seed, gen, options = {}) => {
    const { population } = new GameOfLife(seed, { gen, ...options });
    return request(
      `/json?${new URLSearchParams({ seed, gen, fields: 'population', ...options })}`,
      (body) => JSON.parse(body).population === population,
    );
  };
  const drawn = (seed, gen) => {
    const svg = toSvg(new GameOfLife(seed, { gen }));
    return request(`/svg?seed=${seed}&gen=${gen}`, (body) => body === svg);
  };
  const refused = (path, code) => request(path, (_, actual) => actual === code);
  const ordinary = Array.from({ length: 101 }, (_, gen) => [
    drawn('glider', gen),
    drawn('gun', gen),
    counted('acorn', gen * 5),
  ]).flat();
  // Each heavy request differs from the last, and the cache is off, so each is really computed.
  const unusual = (n) =>
    n % 250 === 0
      ? refused(`/json?seed=r-pentomino&rule=B23/S23&gen=${1e6 + n}`, 'over-budget')
      : [
          () => refused('/png?seed=glidr', 'unknown-pattern'),
          () => counted('gun', 1e14 + n),
          () => refused('/json?seed=gun&gen=1e9', 'too-large'),
          () => counted(String(n), 2000, { cols: 128, rows: 128 }),
          () => refused('/svg?seed=glider&gen=x', 'bad-option'),
          () => counted(String(n), 500, { cols: 256, rows: 256, edges: 'wrap' }),
        ][n % 6]();

  const { origin, stop, miniflare } = await startWorker({ cache: false, inspectorPort: 0 });
  const workerd = watchWorkerd();
  const [sizes, heaps] = [[], []];
  try {
    for (let part = 0; part < PARTS; part++) {
      const first = (part * TOTAL) / PARTS;
      await load(origin, TOTAL / PARTS, (at) =>
        at % 20 ? ordinary[at % ordinary.length] : unusual((first + at) / 20),
      );
      sizes.push(megabytes(workerd.resident()));
      heaps.push(megabytes(await retainedBytes(miniflare)));
    }
  } finally {
    await stop();
  }
  printTable('Mixed load', [
    {
      Requests: figure(TOTAL),
      '5xx': faults['5xx'],
      'Wrong answers': faults.wrong,
      "Worker's heap, each 10,000": heaps.join(', '),
      "workerd's resident memory": sizes.join(', '),
    },
  ]);
  if (faults['5xx'] || faults.wrong) process.exitCode = 1;
}
