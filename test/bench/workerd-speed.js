// Whole requests in workerd, against the same work done by the library in Node.
import { readFileSync } from 'node:fs';
import { GameOfLife } from 'game-of-life-edge';
import { figure, printTable } from './measure.js';
import { withWatchedWorker } from './workerd-process.js';
import { readText, WORKLOADS } from './workloads.js';

const ROUNDS = 3;
const RUNS_A_ROUND = 4;

function cpuInNode(path, generations) {
  const text = readText(path);
  const start = process.cpuUsage();
  if (!new GameOfLife(text).advance(generations).population) throw new Error(`${path} died out.`);
  const { user, system } = process.cpuUsage(start);
  return (user + system) / 1000;
}

/** A request is the CPU of a POST, under the Worker's memory cap and with its budget lifted. */
export function inWorkerd(filter = '') {
  const workloads = WORKLOADS.filter(({ isHeadline, name }) => isHeadline && new RegExp(filter, 'i').test(name));
  return withWatchedWorker({ LIFE_BUDGET: '1e12' }, async ({ best }) => {
    const rows = [];
    for (const { name, file, generations } of workloads) {
      const path = file();
      let request = Infinity;
      let node = Infinity;
      for (let round = 0; round < ROUNDS; round++) {
        const { cpu, outcome } = await best(
          RUNS_A_ROUND,
          `/json?gen=${generations}&fields=population`,
          readFileSync(path),
        );
        if (outcome !== 'answered') throw new Error(`${name}: ${outcome}`);
        request = Math.min(request, cpu);
        node = Math.min(node, ...Array.from({ length: RUNS_A_ROUND }, () => cpuInNode(path, generations)));
      }
      rows.push({
        Workload: name,
        'Node, ms': figure(node),
        'Request, ms': figure(request),
        "Share of Node's speed": `${figure((100 * node) / request)}%`,
      });
    }
    printTable('In workerd', rows);
  });
}
