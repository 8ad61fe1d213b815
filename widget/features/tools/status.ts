import type { Workbench } from '../../workbench.ts';

const NOTICE_MS = 6000;

/** One line of news about the board, which a screen reader also speaks. */
export class Status {
  readonly #text = document.createElement('span');
  #timer = 0;

  constructor({ shell }: Workbench) {
    const region = document.createElement('div');
    region.setAttribute('role', 'status');
    region.append(this.#text);
    shell.stage.append(region);
  }

  /** Shows `message` over the board for a while. */
  say(message: string): void {
    this.whisper(message);
    this.#text.className = 'notice';
    this.#timer = window.setTimeout(() => this.clear(), NOTICE_MS);
  }

  clear(): void {
    this.whisper('');
  }

  /** For screen readers alone. */
  whisper(message: string): void {
    clearTimeout(this.#timer);
    this.#text.className = 'unseen';
    this.#text.textContent = message;
  }
}
