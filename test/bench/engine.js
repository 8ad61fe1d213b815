import { GameOfLife } from 'game-of-life-edge';
import { figure, inNewProcess, megabytes, perCall, printTable } from './measure.js';
import { seedFile, soupFile } from './workloads.js';

export async function smallCases() {
  const rows = [];
  for (const [seed, generations] of [
    ['glider', 5],
    ['gosper-gun', 300],
    ['gosper-gun', 1e9],
    ['gosper-gun', 1e15],
  ]) {
    const warm = await perCall(() => new GameOfLife(seed).advance(generations).population);
    const colds = Array.from(
      { length: 5 },
      () => inNewProcess('test/bench/one-workload.js', seedFile(seed, seed), generations).cold,
    );
    rows.push({
      Case: `${seed} at ${generations.toLocaleString('en')}`,
      'Warm, µs': figure(warm * 1000),
      'First call, ms': figure(Math.min(...colds)),
    });
  }
  printTable('Small cases', rows);
}

export function growth() {
  const cases = [
    ['Soup, 1,000 generations', 1000, (side) => soupFile(side), 512],
    ['Torus, 1,000 generations', 1000, (side) => soupFile(side, `B3/S23:T${side},${side}`), 512],
    ['Soup, 10^9 generations', 1e9, (side) => soupFile(side), 256],
  ];
  const rows = cases.map(([name, generations, fileOf, side]) => {
    const [small, large] = [side, Math.round(side * Math.sqrt(10))].map((one) =>
      inNewProcess('test/bench/one-workload.js', fileOf(one), generations),
    );
    return {
      Workload: `${name}, from ${side}²`,
      'Time, ms': `${figure(small.warm)} to ${figure(large.warm)}`,
      Factor: figure(large.warm / small.warm),
      Arena: `${megabytes(small.arenaBytes)} to ${megabytes(large.arenaBytes)}`,
    };
  });
  printTable('At ten times the cells', rows);
}
