// What the launchers share.
import { spawn } from 'node:child_process';
import { once } from 'node:events';

export const VIEWPORT = { width: 1100, height: 800 };

/** An expression for a promise of `task`'s result, as JSON. */
export function callOf(task, args) {
  return `(async () => JSON.stringify((await (${task})(...${JSON.stringify(args)})) ?? null))()`;
}

export function mouseActions(actions) {
  return [{ type: 'pointer', id: 'mouse', parameters: { pointerType: 'mouse' }, actions }];
}

/** Starts a program in a process group of its own, so that `stop` also ends its children. */
export async function startGroup(program, args, env) {
  const child = spawn(program, args, {
    detached: true,
    stdio: ['ignore', 'ignore', 'pipe'],
    env: { ...process.env, ...env },
  });
  await once(child, 'spawn').catch((cause) => {
    throw new Error(`${program} is needed. .ci/install-browsers installs it on Debian.`, { cause });
  });
  const exited = once(child, 'exit');
  child.stderr.setEncoding('utf8').resume();
  return {
    stderr: child.stderr,
    exited,
    async stop() {
      if (child.exitCode === null) process.kill(-child.pid);
      await exited;
    },
  };
}
