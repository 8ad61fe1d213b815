import type { Workbench } from '../../../workbench.ts';

/** What a drag does. In `move` it pans, or scrolls the page. */
export type Mode = 'draw' | 'select' | 'move';

/** Until the reader chooses, a mouse draws and a finger scrolls the page. */
export class Modes {
  readonly #bench: Workbench;
  #chosen: Mode | undefined;
  #isTouch = matchMedia('(pointer: coarse)').matches;

  constructor(bench: Workbench) {
    this.#bench = bench;
  }

  get current(): Mode {
    return this.#chosen ?? (this.#isTouch ? 'move' : 'draw');
  }

  get isChosen(): boolean {
    return this.#chosen !== undefined;
  }

  choose(mode: Mode): void {
    this.#chosen = mode;
    this.#bench.element.requestUpdate();
  }

  notePointer({ pointerType }: PointerEvent): void {
    this.#isTouch = pointerType !== 'mouse';
    this.#bench.element.requestUpdate();
  }
}
