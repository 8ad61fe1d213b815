import { execFileSync } from 'node:child_process';
import { once } from 'node:events';
import { readFileSync, writeFileSync } from 'node:fs';
import WebSocket from 'ws';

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
