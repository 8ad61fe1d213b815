// The dearest requests, at the default budget, each in a new workerd.
import { figure, megabytes, printTable } from './measure.js';
import { withWatchedWorker } from './workerd-process.js';
import { CASES, TENFOLD, UPLOADS } from './worst-cases.js';

/** The CPU of one of `copies` simultaneous requests, and the rise in the process's memory. */
function measure({ path, bodyOf }, copies) {
  const body = bodyOf?.();
  return withWatchedWorker({}, async ({ workerd, send }) => {
    await send('/health');
    workerd.resetPeak();
    const before = workerd.resident();
    const start = workerd.cpuMs();
    const [{ outcome }] = await Promise.all(Array.from({ length: copies }, () => send(path, body)));
    return { outcome, cpu: (workerd.cpuMs() - start) / copies, bytes: workerd.peak() - before };
  });
}

async function printCases(title, cases, copies) {
  const rows = [];
  for (const request of cases) {
    const { cpu, bytes, outcome } = await measure(request, copies);
    rows.push({ Request: request.title, Outcome: outcome, 'CPU, ms': figure(cpu), 'Peak memory': megabytes(bytes) });
  }
  if (rows.length) printTable(title, rows);
}

async function printGrowth() {
  const rows = [];
  for (const paths of TENFOLD) {
    const [small, large] = await withWatchedWorker({}, async ({ best }) => [
      await best(6, paths[0]),
      await best(6, paths[1]),
    ]);
    rows.push({
      Request: paths[0],
      Outcome: large.outcome,
      'CPU, ms': `${figure(small.cpu)} to ${figure(large.cpu)}`,
      Factor: figure(large.cpu / small.cpu),
    });
  }
  printTable('At ten times the work', rows);
}

export async function worstRequests(filter = '') {
  const chosen = (cases, label = '') => cases.filter(({ title }) => new RegExp(filter).test(title + label));
  await printCases('Worst requests', chosen(CASES), 1);
  await printCases('Four uploads at once', chosen(UPLOADS, ' at once'), 4);
  if (!filter) await printGrowth();
}
