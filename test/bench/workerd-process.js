import { execFileSync } from 'node:child_process';
import { once } from 'node:events';
import { readFileSync, writeFileSync } from 'node:fs';
import { setTimeout } from 'node:timers/promises';
import WebSocket from 'ws';
import { startWorker } from '../support/workerd.js';

/** Linux's accounts of the workerd that this process started last. */
export function watchWorkerd() {
  const pid = String(execFileSync('pgrep', ['-n', '-P', String(process.pid), 'workerd'])).trim();
  const bytesOf = (key) =>
    Number(new RegExp(`${key}:\\s*(\\d+)`).exec(readFileSync(`/proc/${pid}/status`, 'utf8'))[1]) * 1024;
  return {
    resident: () => bytesOf('VmRSS'),
    peak: () => bytesOf('VmHWM'),
    resetPeak: () => writeFileSync(`/proc/${pid}/clear_refs`, '5'),
    /** Of the thread that runs requests. */
    cpuMs: () => Number(readFileSync(`/proc/${pid}/schedstat`, 'utf8').split(' ')[0]) / 1e6,
  };
}

/** Runs `task` against a new workerd with `bindings`, which caches nothing. `modules` are those of another Worker than ours. */
export async function withWatchedWorker(bindings, task, modules) {
  // A socket of its own, since miniflare's passes each request through a second Worker on the same thread.
  const unsafeDirectSockets = [{ host: '127.0.0.1' }];
  const { miniflare, stop } = await startWorker({
    modules,
    cache: false,
    bindings,
    unsafeDirectSockets,
  });
  const { origin } = await miniflare.unsafeGetDirectURL();
  const workerd = watchWorkerd();
  /** Returns the CPU that the request took, and `answered` or its error's code. */
  async function send(path, body) {
    const start = workerd.cpuMs();
    const response = await fetch(origin + path, body ? { method: 'POST', body } : {});
    await response.arrayBuffer();
    if (response.status >= 500) throw new Error(`${path} gave ${response.status}.`);
    return { cpu: workerd.cpuMs() - start, outcome: response.headers.get('Life-Error') ?? 'answered' };
  }
  async function best(runs, path, body) {
    // After a long synchronous task, this lets `fetch` notice that its idle connection has closed.
    await setTimeout(10);
    const results = [];
    while (results.length < runs) results.push(await send(path, body));
    return results.sort((a, b) => a.cpu - b.cpu)[0];
  }
  try {
    return await task({ workerd, send, best });
  } finally {
    await stop();
  }
}

/** Runs `task` against two such Workers, which are given as their modules. */
export const withWatchedPair = (bindings, [first, second], task) =>
  withWatchedWorker(bindings, (one) => withWatchedWorker(bindings, (other) => task([one, other]), second), first);

/** What the Worker's isolate still holds after a collection. Locally it has no limit, and so seldom collects. */
export async function retainedBytes(miniflare) {
  const { port } = await miniflare.getInspectorURL();
  const targets = await (await fetch(`http://127.0.0.1:${port}/json`)).json();
  const socket = new WebSocket(targets[0].webSocketDebuggerUrl);
  await once(socket, 'open');
  const call = (id, method) =>
    new Promise((resolve) => {
      socket.on('message', (data) => JSON.parse(data).id === id && resolve(JSON.parse(data).result));
      socket.send(JSON.stringify({ id, method }));
    });
  // Taking a snapshot collects first.
  await call(1, 'HeapProfiler.takeHeapSnapshot');
  const { usedSize, backingStorageSize = 0 } = await call(2, 'Runtime.getHeapUsage');
  socket.close();
  return usedSize + backingStorageSize;
}
