import type { LifeError } from '../engine/entries/widget.ts';
import { asLifeError, emit } from './events.ts';
import type { Hosted } from './host.ts';

/** Each has its own fault, so that mending one leaves the others showing. */
type Cause = 'seed' | 'options' | 'download';

/** What is wrong with a board. Each fault is fired once, when it arises. */
export class Faults {
  readonly #board: Hosted;
  readonly errors: Record<Cause, LifeError | undefined> = { seed: undefined, options: undefined, download: undefined };

  constructor(board: Hosted) {
    this.#board = board;
  }

  get first(): LifeError | undefined {
    return Object.values(this.errors).find(Boolean);
  }

  /** Without `thrown`, all is well with `cause`. */
  report(cause: Cause, thrown?: unknown): void {
    const { element, signal } = this.#board;
    const error = thrown === undefined ? undefined : asLifeError(thrown);
    // One bad attribute may spoil both the seed and the options.
    const isKnown = Object.values(this.errors).some((known) => known?.message === error?.message);
    this.errors[cause] = error;
    if (!error || isKnown || signal.aborted) return;
    element.requestUpdate();
    // Not at once: a listener that mended an attribute in the middle of an update would go unheard.
    queueMicrotask(() => emit(element, 'life-error', { code: error.code, message: error.message }));
  }
}
