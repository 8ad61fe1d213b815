import type { ReactiveController } from '@lit/reactive-element';
import { clamp, DEFAULT_FPS, DEFAULT_STEP, MAX_GENERATION, parseGen } from '../../engine/entries/widget.ts';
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

interface Jump {
  readonly goal: number;
  readonly control: AbortController;
  readonly arrival: Promise<boolean>;
}

/** Moves a board through time: a step at a time on the shared frame loop, or in a long jump. */
export class Playback implements ReactiveController {
  /** How much of a long jump is done, from 0 to 1. */
  progress: number | undefined;
  readonly #board: Owner;
  #jump: Jump | undefined;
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

  goTo(generation: number): Promise<boolean> {
    return this.#jumpTo(parseGen(generation));
  }

  /** Counts from where earlier calls are heading, and resolves when the last of them has ended. */
  async advance(generations: number): Promise<boolean> {
    const count = generations < 0 ? -parseGen(-generations) : parseGen(generations);
    let hasArrived = await this.#jumpTo((this.#jump?.goal ?? this.#board.element.generation) + count);
    while (this.#jump && !hasArrived) hasArrived = await this.#jump.arrival;
    return hasArrived;
  }

  /** Gives up whatever is under way. */
  cancel(): void {
    this.#jump?.control.abort();
    this.#jump = this.#owed = this.progress = undefined;
  }

  /** Ends a long jump where it has got to. One that has only just been asked for goes on. */
  stopJump(): void {
    if (!this.#jump || this.progress === undefined) return;
    this.cancel();
    this.#arrive(true);
  }

  /** Steps `player` in slices until it is at `goal`. Returns false if `signal` stopped it. */
  async travel(player: Player, goal: number, signal: AbortSignal): Promise<boolean> {
    const { element, features, surroundings } = this.#board;
    const from = goal < player.generation ? player.earliest : player.generation;
    const isStopped = (): boolean => signal.aborted || this.#board.signal.aborted;
    while (!isStopped() && !player.approach(goal)) {
      await Promise.all([features.loadNeeded(player), new Promise((resolve) => setTimeout(resolve))]);
      await surroundings.whenConnected();
      if (isStopped()) break;
      this.progress = (player.generation - from) / (goal - from);
      element.requestUpdate();
    }
    return !isStopped();
  }

  #jumpTo(generation: number): Promise<boolean> {
    const { player, faults, options } = this.#board;
    if (!player) return Promise.resolve(false);
    this.cancel();
    const goal = clamp(generation, player.earliest, MAX_GENERATION);
    const control = new AbortController();
    const isOneStep = goal === player.generation + (options.step ?? DEFAULT_STEP);
    // It starts a moment later, so that of several calls in a row only the last does any work.
    const arrival = Promise.resolve().then(async () => {
      try {
        if (!(await this.travel(player, goal, control.signal)) || control.signal.aborted) return false;
      } catch (error) {
        if (control.signal.aborted) return false;
        this.cancel();
        faults.report('seed', error);
        throw faults.first;
      }
      this.cancel();
      this.#arrive(!isOneStep);
      return true;
    });
    this.#jump = { goal, control, arrival };
    return arrival;
  }

  #arrive(hasJumped: boolean): void {
    this.#showStep(hasJumped);
    this.#board.element.requestUpdate();
  }

  #showStep(hasJumped: boolean): void {
    this.#board.renderer.moveOn(hasJumped);
    this.#board.renderer.draw();
    this.#board.announce('life-step');
  }

  /** The generation to show at `now`, given the time of the frame before. */
  #goalAt(now: number, before: number, generation: number): number {
    const { fps = DEFAULT_FPS, step = DEFAULT_STEP } = this.#board.options;
    // Ticks are counted from the page's start, so boards of one speed paint in the same frame.
    const tickAt = (time: number): number => Math.floor((time * fps) / 1000 + 0.25);
    const due = Math.min(tickAt(now) - tickAt(before), Math.ceil(fps * MOST_CATCH_UP_SECONDS));
    return Math.min(MAX_GENERATION, generation + due * step);
  }

  readonly #onFrame = (now: number): void => {
    const { player, isPlaying, faults, features } = this.#board;
    const before = this.#lastFrame ?? now;
    this.#lastFrame = now;
    if (!player || !isPlaying || this.#jump) return;
    try {
      const goal = this.#owed ?? this.#goalAt(now, before, player.generation);
      if (goal === player.generation) return;
      this.#owed = player.approach(goal) ? undefined : goal;
      features.loadNeeded();
      if (this.#owed === undefined) this.#showStep(false);
    } catch (error) {
      faults.report('seed', error);
    }
  };
}
