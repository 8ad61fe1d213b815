import { areSame } from '../model/state.ts';
import type { Computer } from './computer.ts';
import type { Job, Result } from './job.ts';

/** Strokes and colour drags come faster than this, and only the last matters. */
const SETTLING_MS = 120;

/** The result of whichever job was last asked for. An earlier one is dropped, finished or not. */
export class Latest {
  readonly #onResult: (result: Result | undefined, signal: AbortSignal) => void;
  #job: Job | undefined;
  #running = new AbortController();

  /** `onResult` hears `undefined` as soon as the last result is stale. */
  constructor(onResult: (result: Result | undefined, signal: AbortSignal) => void) {
    this.#onResult = onResult;
  }

  ask(computer: Computer, job: Job): void {
    const last = this.#job;
    if (last?.output === job.output && areSame(last.attributes, job.attributes)) return;
    this.stop();
    this.#job = job;
    const { signal } = this.#running;
    this.#onResult(undefined, signal);
    setTimeout(async () => this.#onResult(await computer.run(job, signal), signal), last ? SETTLING_MS : 0);
  }

  stop(): void {
    this.#running.abort();
    this.#running = new AbortController();
    this.#job = undefined;
  }
}
