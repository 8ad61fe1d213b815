import { execFileSync } from 'node:child_process';
import { readFileSync, writeFileSync } from 'node:fs';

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
