import type { ReactiveController, ReactiveElement } from '@lit/reactive-element';
import type { Hosted } from '../host.ts';

export function prefersStillness(): boolean {
  return matchMedia('(prefers-reduced-motion: reduce)').matches;
}

export function darkScheme(): MediaQueryList {
  return matchMedia('(prefers-color-scheme: dark)');
}

/** Watches what is around the element: whether it can be seen, its own text, the screen and the colour scheme. */
export class Surroundings implements ReactiveController {
  readonly #host: ReactiveElement;
  #isOnScreen = false;
  #undo = new AbortController();
  #onConnected: (() => void)[] = [];

  constructor(board: Hosted) {
    this.#host = board.element;
    board.addController(this);
  }

  get isVisible(): boolean {
    return this.#isOnScreen && !document.hidden;
  }

  /** Resolves at once, or when the host is next in a document. */
  whenConnected(): Promise<void> | undefined {
    return this.#host.isConnected ? undefined : new Promise((resolve) => this.#onConnected.push(resolve));
  }

  hostConnected(): void {
    const host = this.#host;
    const update = (): void => host.requestUpdate();
    this.#undo = new AbortController();
    const { signal } = this.#undo;
    const onScreen = new IntersectionObserver((entries) => {
      this.#isOnScreen = entries[entries.length - 1].isIntersecting;
      update();
    });
    const size = new ResizeObserver(update);
    const text = new MutationObserver(update);
    onScreen.observe(host);
    size.observe(host);
    text.observe(host, { childList: true, characterData: true, subtree: true });
    signal.onabort = () => {
      for (const observer of [onScreen, size, text]) observer.disconnect();
    };
    document.addEventListener('visibilitychange', update, { signal });
    // Zooming, or moving to another screen, changes how many pixels there are.
    addEventListener('resize', update, { signal });
    darkScheme().addEventListener('change', update, { signal });
    for (const resolve of this.#onConnected.splice(0)) resolve();
  }

  hostDisconnected(): void {
    this.#undo.abort();
    this.#isOnScreen = false;
  }
}
