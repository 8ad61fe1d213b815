import type { ReactiveController, ReactiveElement } from '@lit/reactive-element';
import type { LifeError } from '../../engine/base/errors.ts';
import { clamp } from '../../engine/base/geometry.ts';
import { MAX_GENERATION } from '../../engine/base/limits.ts';
import type { World } from '../../engine/seeds/world.ts';
import { asLifeError, emit } from '../events.ts';
import { Player } from '../player.ts';
import { setListening } from './frame-loop.ts';
import type { SurroundingsController } from './surroundings-controller.ts';

export const DEFAULT_FPS = 10;
/** After a stall, no more than this much time is made up. */
const MOST_CATCH_UP_SECONDS = 0.05;

export interface Pace {
  readonly isPlaying: boolean;
  readonly fps: number;
  readonly step: number;
}

/** Owns the Player: loads it, steps it on the shared frame loop, and takes it on long jumps. */
export class PlaybackController implements ReactiveController {
  player: Player | undefined;
  error: LifeError | undefined;
  /** How much of a long jump is done, from 0 to 1. */
  progress: number | undefined;
  /** Settles when the latest load has. */
  loaded: Promise<void> = Promise.resolve();
  readonly #host: ReactiveElement;
  readonly #surroundings: SurroundingsController;
  readonly #pace: () => Pace;
  readonly #onChange: (hasJumped: boolean) => void;
  #loading = new AbortController();
  /** Where the jumps asked for so far will end, and the work of getting there. */
  #target: number | undefined;
  #jump: Promise<void> | undefined;
  #lastTick: number | undefined;
  /** The generation of a frame that is taking more than one slice. */
  #owed: number | undefined;

  constructor(
    host: ReactiveElement,
    surroundings: SurroundingsController,
    pace: () => Pace,
    onChange: (hasJumped: boolean) => void,
  ) {
    this.#host = host;
    this.#surroundings = surroundings;
    this.#pace = pace;
    this.#onChange = onChange;
    host.addController(this);
  }

  hostUpdated(): void {
    const isRunning = this.#pace().isPlaying && this.#surroundings.isVisible;
    if (!isRunning) this.#lastTick = undefined;
    setListening(this.#onFrame, isRunning);
  }

  hostDisconnected(): void {
    setListening(this.#onFrame, false);
  }

  /** Starts again with the world that `open` gives. A load that has been overtaken is dropped. */
  load(open: (signal: AbortSignal) => [world: World | Promise<World>, generation: number]): void {
    this.#loading.abort();
    this.#loading = new AbortController();
    const { signal } = this.#loading;
    this.player = this.error = this.progress = this.#target = this.#jump = undefined;
    const start = async (): Promise<void> => {
      const [world, generation] = open(signal);
      const player = await Player.open(await world);
      await this.#travel(player, () => (signal.aborted ? undefined : generation));
      if (signal.aborted) return;
      this.replace(player);
      await this.#host.updateComplete;
      if (!signal.aborted) this.announce('life-ready');
    };
    this.loaded = start().catch((error: unknown) => {
      if (!signal.aborted) this.fail(error);
    });
  }

  replace(player: Player): void {
    this.player = player;
    this.progress = this.#target = this.#jump = this.#owed = undefined;
    this.#host.requestUpdate();
  }

  /** Goes to the generation that `choose` picks, given the one that earlier calls are heading for. */
  seek(choose: (heading: number) => number): Promise<void> {
    const { player } = this;
    if (!player) return Promise.resolve();
    this.#owed = undefined;
    this.#target = clamp(choose(this.#target ?? player.generation), player.earliest, MAX_GENERATION);
    this.#jump ??= Promise.resolve().then(async () => {
      const from = player.generation;
      try {
        await this.#travel(player, () => (this.player === player ? this.#target : undefined));
      } catch (error) {
        throw this.fail(error);
      } finally {
        if (this.player === player) this.progress = this.#target = this.#jump = undefined;
      }
      if (this.player !== player) return;
      this.#onChange(player.generation !== from + this.#pace().step);
      this.#host.requestUpdate();
      this.announce('life-step');
    });
    return this.#jump;
  }

  announce(type: string): void {
    const { generation = 0, population = 0 } = this.player ?? {};
    emit(this.#host, type, { generation, population });
  }

  fail(cause: unknown): LifeError {
    const error = asLifeError(cause);
    // One bad attribute may spoil both the seed and the look.
    if (this.error?.message === error.message) return error;
    this.error = error;
    this.progress = undefined;
    this.#host.requestUpdate();
    emit(this.#host, 'life-error', { code: error.code, message: error.message });
    return error;
  }

  /** Steps in slices until the player is at `target()`, or that is undefined. */
  async #travel(player: Player, target: () => number | undefined): Promise<void> {
    for (let goal = target(); goal !== undefined && !player.approach(goal); goal = target()) {
      // Jumps speed up as they go, so the share of their digits says more than the share of their length.
      this.progress = Math.log1p(player.generation) / Math.log1p(goal);
      this.#host.requestUpdate();
      await player.rest();
      await this.#surroundings.whenConnected();
    }
  }

  readonly #onFrame = (now: number): void => {
    const { isPlaying, fps, step } = this.#pace();
    // Ticks are counted from the page's start, so boards of one speed paint in the same frame.
    const tick = Math.floor((now * fps) / 1000 + 0.25);
    const due = Math.min(tick - (this.#lastTick ?? tick), Math.ceil(fps * MOST_CATCH_UP_SECONDS));
    this.#lastTick = tick;
    const { player } = this;
    if (!player || !isPlaying || this.#jump || (due < 1 && !this.#owed)) return;
    try {
      const goal = this.#owed ?? Math.min(MAX_GENERATION, player.generation + due * step);
      const hasArrived = player.approach(goal);
      this.#owed = hasArrived ? undefined : goal;
      if (!hasArrived) return;
      this.#onChange(false);
      this.announce('life-step');
    } catch (error) {
      this.fail(error);
    }
  };
}
