import { execFileSync } from 'node:child_process';

/** The least time, in ms, of several runs. */
export function bestOf(runs, task) {
  let best = Infinity;
  for (let run = 0; run < runs; run++) {
    const start = performance.now();
    task();
    best = Math.min(best, performance.now() - start);
  }
  return best;
}

/** Each side of a comparison gets this long in each round. */
export const ROUND_MS = 800;

/** The least time of as many runs as begin within `ms`. */
export function bestWithin(ms, task) {
  let best = Infinity;
  for (const end = performance.now() + ms; performance.now() < end; ) best = Math.min(best, bestOf(1, task));
  return best;
}

/** The ms per call of a short task, once warm: the best of ten batches. */
export async function perCall(task) {
  const batch = async (calls) => {
    const start = performance.now();
    for (let call = 0; call < calls; call++) {
      const result = task();
      if (result instanceof Promise) await result;
    }
    return (performance.now() - start) / calls;
  };
  let [calls, best] = [1, Infinity];
  while ((await batch(calls)) * calls < 100) calls *= 2;
  for (let round = 0; round < 10; round++) best = Math.min(best, await batch(calls));
  return best;
}

/** Runs a script in a new process, and returns the JSON it prints. */
export function inNewProcess(script, ...args) {
  return JSON.parse(execFileSync(process.execPath, [script, ...args.map(String)]));
}

export const geometricMean = (values) =>
  Math.exp(values.reduce((sum, value) => sum + Math.log(value), 0) / values.length);
export const figure = (value) => Number(value.toPrecision(3)).toLocaleString('en');
export const megabytes = (bytes) => `${figure(bytes / 2 ** 20)} MB`;

export function printTable(title, rows) {
  const line = (cells) => console.log(`| ${cells.join(' | ')} |`);
  console.log(`\n## ${title}\n`);
  line(Object.keys(rows[0]));
  line(Object.keys(rows[0]).map(() => '---'));
  for (const row of rows) line(Object.values(row));
}
