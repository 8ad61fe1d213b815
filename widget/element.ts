import { type PropertyDeclarations, type PropertyValues, ReactiveElement } from '@lit/reactive-element';
import { attributes, flagAttributes } from '#options';
import type { Rect, Seed } from '../engine/entries/widget.ts';
import { Board, type Handover } from './board.ts';
import { FEATURES } from './features/table.ts';
import type { Host, PlaceOptions } from './host.ts';
import { type AttributeProperties, isFlagOn } from './settings.ts';
import type { Workbench } from './workbench.ts';

/** Each element's board. After a deploy, one from the newer build may take its place. */
export const boards = new WeakMap<Host, Board>();

/** For the playground; not exported from the package. */
export function workbenchOf(element: GameOfLifeElement): Workbench {
  return boardOf(element);
}

export function createBoard(element: Host, handover?: Handover): Board {
  return new Board(element, FEATURES, handover);
}

function boardOf(element: Host): Board {
  const board = boards.get(element) ?? createBoard(element);
  boards.set(element, board);
  return board;
}

export interface GameOfLifeElement extends AttributeProperties {}

/**
 * Conway's Game of Life on a canvas. The seed is the `seed` attribute, the file at `src`, or the element's text.
 *
 * @tag game-of-life
 * @fires {CustomEvent<LifeStateDetail>} life-ready - A seed has loaded and reached its first generation.
 * @fires {CustomEvent<LifeStateDetail>} life-step - Another generation is showing.
 * @fires {CustomEvent<LifeStateDetail>} life-edit - The reader or a script has changed the cells.
 * @fires {CustomEvent<LifeStateDetail>} life-end - A figure with `repeat="once"` has finished.
 * @fires {CustomEvent<LifeErrorDetail>} life-error - A seed, a file or an attribute is bad.
 * @csspart board - The canvas.
 * @csspart controls - The buttons.
 * @csspart caption - The generation and population.
 * @cssprop --life-color - Live cells.
 * @cssprop --life-bg - The ground.
 * @cssprop --life-grid - Grid lines.
 */
// biome-ignore lint/suspicious/noUnsafeDeclarationMerging: Lit defines these properties, from the option table.
export class GameOfLifeElement extends ReactiveElement {
  static override shadowRootOptions = { ...ReactiveElement.shadowRootOptions, delegatesFocus: true };
  static override properties: PropertyDeclarations = Object.fromEntries([
    ...['seed', ...attributes].map((name) => [name, {}]),
    ...flagAttributes.map((name) => [
      name,
      { type: Boolean, reflect: name === 'paused', converter: { fromAttribute: isFlagOn } },
    ]),
  ]);

  constructor() {
    super();
    for (const name of flagAttributes) this[name] ??= false;
  }

  get generation(): number {
    return boardOf(this).player?.generation ?? 0;
  }

  get population(): number {
    return Number(boardOf(this).player?.population ?? 0);
  }

  /** Whether it has a pattern and is not paused. It steps only while it can be seen. */
  get playing(): boolean {
    return boardOf(this).isPlaying;
  }

  /** The window on show, in cells. */
  get camera(): Rect {
    return boardOf(this).camera.shown;
  }

  /** Resolves once the present seed is showing, or rejects with what is wrong with it. */
  get ready(): Promise<void> {
    const ready = this.#settle();
    // The error is shown and fired as well, so not waiting for it is no fault.
    ready.catch(() => {});
    return ready;
  }

  play(): void {
    this.paused = false;
  }

  /** Stops playing, and stops a long jump where it has got to. */
  pause(): void {
    this.paused = true;
    boardOf(this).playback.stopJump();
  }

  /** The live cells as `[x, y]`, sorted by y, then x. */
  cells(): [x: number, y: number][] {
    return boardOf(this).player?.list() ?? [];
  }

  /** Steps forward; or back, as far as the seed or the last edit. Calls add up. */
  async advance(generations = 1): Promise<void> {
    await this.#seek((board) => board.playback.advance(generations));
  }

  /** Resolves with true on arriving, or with false if a later call, a pause or a new seed overtakes it. */
  goTo(generation: number): Promise<boolean> {
    return this.#seek((board) => board.playback.goTo(generation));
  }

  /** Goes back to where it started, or to the last edit. */
  async reset(): Promise<void> {
    await this.#seek((board) => board.reset());
  }

  /** A cell's state: 0 if it is dead, and under Life 1 if it is alive. */
  get(x: number, y: number): number {
    return boardOf(this).edits.get(x, y);
  }

  /** Gives a cell a state, and keeps the generation. Until the seed is showing, the change waits for it. */
  set(x: number, y: number, state = 1): this {
    this.#applyChanges().change((edits) => edits.set(x, y, state));
    return this;
  }

  /** Adds a pattern, as a layout does its parts. It is a promise because readers are fetched on first need. */
  async place(seed: Seed, options?: PlaceOptions): Promise<this> {
    await this.#seek((board) => board.place(seed, options));
    return this;
  }

  /** Takes back the last edit. Returns whether there was one. */
  undo(): boolean {
    return boardOf(this).edits.undo();
  }

  /** Makes the last edit that was undone again. Returns whether there was one. */
  redo(): boolean {
    return boardOf(this).edits.redo();
  }

  protected override willUpdate(changed: PropertyValues): void {
    boardOf(this).willUpdate(changed);
  }

  /** So that a call is for the seed that was set before it, and not for one that is set after. */
  #applyChanges(): Board {
    if (this.isConnected) this.performUpdate();
    return boardOf(this);
  }

  async #settle(): Promise<void> {
    for (let awaited: unknown; awaited !== boardOf(this).pending || this.isUpdatePending; await awaited) {
      await this.updateComplete;
      awaited = boardOf(this).pending;
    }
    const { error } = boardOf(this);
    if (error) throw error;
  }

  /** Runs `task` once the present seed is showing. If a newer build takes over halfway, it runs again there. */
  async #seek(task: (board: Board) => Promise<boolean>): Promise<boolean> {
    const board = this.#applyChanges();
    if (!this.hasUpdated) await this.updateComplete;
    const isDone = await board.whenLoaded(() => task(board));
    return board === boardOf(this) ? isDone : this.#seek(task);
  }
}
