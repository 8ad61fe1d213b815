import type { Job, Result } from './job.ts';

/** One may be deep in an analysis while the other draws. */
const MOST_WORKERS = 2;
/** A job that nobody wants any more gets this long to finish, which is cheaper than starting another worker. */
const GRACE_MS = 300;
const NOT_FROM_A_FILE =
  'A browser computes this only for a page on a web server. Publish this folder, or serve it locally.';
const NOT_LOADED = "The page's engine could not be loaded. Reload the page to try again.";

interface Order {
  readonly job: Job;
  readonly signal: AbortSignal | undefined;
  readonly deliver: (result: Result) => void;
}

/** Does jobs off the main thread. */
export class Computer {
  readonly #script: URL;
  readonly #idle: Worker[] = [];
  #waiting: Order[] = [];
  #busy = 0;

  constructor(script: URL) {
    this.#script = script;
  }

  /** Never settles if `signal` is aborted first. */
  run(job: Job, signal?: AbortSignal): Promise<Result> {
    if (this.#script.protocol === 'file:') return Promise.resolve({ failure: NOT_FROM_A_FILE });
    const { src } = job.attributes;
    const attributes = src ? { ...job.attributes, src: absolute(src) } : job.attributes;
    return new Promise((deliver) => {
      this.#waiting.push({ job: { ...job, attributes }, signal, deliver });
      this.#startNext();
    });
  }

  #startNext(): void {
    this.#waiting = this.#waiting.filter(({ signal }) => !signal?.aborted);
    const order = this.#busy < MOST_WORKERS ? this.#waiting.shift() : undefined;
    if (order) this.#start(order, this.#idle.pop() ?? new Worker(this.#script));
  }

  #start({ job, signal, deliver }: Order, worker: Worker): void {
    const running = new AbortController();
    const finish = (isReusable: boolean, result?: Result): void => {
      if (running.signal.aborted) return;
      running.abort();
      if (isReusable) this.#idle.push(worker);
      else worker.terminate();
      this.#busy--;
      if (result && !signal?.aborted) deliver(result);
      this.#startNext();
    };
    const whileRunning = { signal: running.signal };
    worker.addEventListener('message', ({ data }: MessageEvent<Result>) => finish(true, data), whileRunning);
    worker.addEventListener('error', () => finish(false, { failure: NOT_LOADED }), whileRunning);
    signal?.addEventListener('abort', () => setTimeout(finish, GRACE_MS, false), whileRunning);
    this.#busy++;
    worker.postMessage(job);
  }
}

/** A worker would resolve it against its own script. */
function absolute(src: string): string {
  return Object.assign(document.createElement('a'), { href: src }).href;
}
