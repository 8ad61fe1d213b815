import type { ReactiveController } from '@lit/reactive-element';
import { DEFAULT_FPS, DEFAULT_STEP, MAX_GENERATION } from '../../engine/entries/widget.ts';
import type { Renderer } from '../canvas/renderer.ts';
import type { Faults } from '../faults.ts';
import type { Downloads } from '../features/loader.ts';
import type { Hosted } from '../host.ts';
import type { Player } from '../player.ts';
import type { Settings } from '../settings.ts';
import { setListening } from './frame-loop.ts';
import type { Surroundings } from './surroundings.ts';

/** After a stall, no more than this much time is made up. */
const MOST_CATCH_UP_SECONDS = 0.05;

interface Owner extends Hosted {
  readonly player: Player | undefined;
  readonly options: Settings;
  readonly isPlaying: boolean;
  readonly faults: Faults;
  readonly features: Downloads;
  readonly renderer: Renderer;
  readonly surroundings: Surroundings;
  announce(type: string): void;
}

/** A move to another generation, which playing waits for. */
export interface Jump {
  readonly goal: number;
  readonly control: AbortController;
  readonly arrival: Promise<boolean>;
  /** Ends it where it has got to, if it is long enough to have been seen. */
  pause(): void;
}

interface Director {
  /** Plays the seconds since the last frame in a figure's own way, or gives false. */
  play(seconds: number): boolean;
  rewind(): void;
}

/** Plays a board on the shared frame loop. */
export class Playback implements ReactiveController {
  jump: Jump | undefined;
  /** How much of a long jump is done, from 0 to 1. */
  progress: number | undefined;
  director: Director | undefined;
  readonly #board: Owner;
  #lastFrame: number | undefined;
  /** The generation of a frame that is taking more than one slice. */
  #owed: number | undefined;

  constructor(board: Owner) {
    this.#board = board;
    board.addController(this);
  }

  hostUpdated(): void {
    const isRunning = this.#board.isPlaying && this.#board.surroundings.isVisible;
    if (!isRunning) this.#lastFrame = undefined;
    setListening(this.#onFrame, isRunning);
  }

  hostDisconnected(): void {
    setListening(this.#onFrame, false);
  }

  /** Gives up whatever is under way. */
  cancel(): void {
    this.jump?.control.abort();
    this.jump = this.#owed = this.progress = undefined;
  }

  showStep(hasJumped: boolean): void {
    this.#board.renderer.moveOn(hasJumped);
    this.#board.renderer.draw();
    this.#board.announce('life-step');
  }

  #play(player: Player, now: number, before: number): void {
    const { fps = DEFAULT_FPS, step = DEFAULT_STEP } = this.#board.options;
    // Ticks are counted from the page's start, so boards of one speed paint in the same frame.
    const tickAt = (time: number): number => Math.floor((time * fps) / 1000 + 0.25);
    const due = Math.min(tickAt(now) - tickAt(before), Math.ceil(fps * MOST_CATCH_UP_SECONDS));
    const goal = this.#owed ?? Math.min(MAX_GENERATION, player.generation + due * step);
    if (goal === player.generation) return;
    this.#owed = player.approach(goal) ? undefined : goal;
    if (this.#owed) this.#board.features.loadNeeded();
    else this.showStep(false);
  }

  readonly #onFrame = (now: number): void => {
    const { player, isPlaying, faults } = this.#board;
    const before = this.#lastFrame ?? now;
    this.#lastFrame = now;
    if (!player || !isPlaying || this.jump) return;
    try {
      if (!this.director?.play((now - before) / 1000)) this.#play(player, now, before);
    } catch (error) {
      faults.report('seed', error);
    }
  };
}
