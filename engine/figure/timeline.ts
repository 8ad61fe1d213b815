// What a figure shows at each instant. Pictures sample it, and the element asks it at every display frame.
import { clamp, modulo, type Rect } from '../base/geometry.ts';
import { calloutsAt } from './callouts.ts';
import { drifted, windowBetween } from './camera.ts';
import { DEFAULT_FPS, DEFAULT_REPEAT, DEFAULT_STEP } from './defaults.ts';
import type { Callout, Cue, FigureOptions, Repeat, Stop } from './figure.ts';
import { generationAt, type Leg, legsThrough, type Pace, secondsBetween, stepsBetween } from './legs.ts';

/** The last caption comes up early enough to show for this long, if half of the last way allows. */
const READING_SECONDS = 1.5;
const LONGEST_GLIDE = 2;
const GLIDE_FPS = 50;
/** In seconds. It keeps rounding from putting an instant in the frame before its own. */
const INSTANT = 1e-7;

function paceOf({ fps = DEFAULT_FPS, step = DEFAULT_STEP }: FigureOptions): Pace {
  return { fps, step };
}

export class Timeline {
  readonly legs: readonly Leg[];
  /** The length of one pass from the first frame to the end of the last. */
  readonly seconds: number;
  readonly repeat: Repeat;
  readonly callouts: readonly Callout[];
  readonly #options: FigureOptions;
  readonly #step: number;
  /** When each leg starts. */
  readonly #starts: number[] = [];

  /** `fitted` is the window until a stop gives one. */
  constructor(stops: readonly Stop[], options: FigureOptions, fitted?: Rect) {
    const { first = 0, last = 0 } = options.hold ?? {};
    const added = (index: number): number => (index === 0 ? first : 0) + (index === stops.length - 1 ? last : 0);
    const held = stops.map((stop, index) => ({ ...stop, hold: (stop.hold ?? 0) + added(index) }));
    const pace = paceOf(options);
    this.legs = legsThrough(held, fitted, pace);
    this.repeat = options.repeat ?? DEFAULT_REPEAT;
    this.callouts = options.callouts ?? [];
    this.#options = options;
    this.#step = pace.step;
    this.seconds = 0;
    for (const leg of this.legs) {
      this.#starts.push(this.seconds);
      this.seconds += leg.seconds;
    }
  }

  /** The cue at any time since the start. With `cuts`, the camera jumps between windows instead of gliding. */
  at(seconds: number, cuts = false): Cue {
    const time = this.#timeInPass(Math.max(0, seconds) + INSTANT);
    const index = this.#starts.filter((start) => start <= time).length - 1;
    const leg = this.legs[index];
    const elapsed = time - this.#starts[index];
    const tick = Math.min(leg.ticks - 1, Math.floor((elapsed * leg.ticks) / leg.seconds));
    const generation = generationAt(leg, tick, this.#step);
    const progress = elapsed < 2 * INSTANT ? 0 : elapsed / leg.seconds;
    const isNearEnd = index === this.legs.length - 2 && progress >= 0.5 && this.seconds - time <= READING_SECONDS;
    return {
      generation,
      camera: this.#cameraAt(leg, cuts ? Math.round(progress) : progress, generation),
      callouts: calloutsAt(this.callouts, generation),
      caption: (isNearEnd ? leg.to.caption : undefined) ?? leg.from.caption,
    };
  }

  /** Whether a figure that plays once has finished. */
  isOver(seconds: number): boolean {
    return this.repeat === 'once' && seconds + INSTANT >= this.seconds;
  }

  /** When the first pass comes to `generation`, or as near as it gets. */
  secondsAt(generation: number): number {
    const direction = Math.sign(this.#end.to.generation - this.legs[0].from.generation);
    const index = this.legs.findIndex(({ to }) => (to.generation - generation) * direction >= 0);
    if (index < 0) return this.seconds - this.#end.seconds;
    const { from, to, seconds, ticks } = this.legs[index];
    const steps = stepsBetween(from, to, this.#step);
    const stepsTaken = Math.ceil(((generation - from.generation) * direction) / this.#step);
    const tick = steps ? clamp(Math.ceil(stepsTaken * (ticks / steps)), 0, ticks) : 0;
    return this.#starts[index] + (tick * seconds) / ticks;
  }

  /** The stay on the last frame. */
  get #end(): Leg {
    return this.legs[this.legs.length - 1];
  }

  #timeInPass(time: number): number {
    if (this.repeat === 'once') return Math.min(time, this.seconds);
    // The way back leaves out both end frames, or each would show twice running.
    const wayIndex = Math.max(
      0,
      this.legs.findIndex(({ from, to }) => from !== to),
    );
    const way = this.legs[wayIndex];
    const firstFrameEnds = this.#starts[wayIndex] + Math.min(way.seconds / way.ticks, 1 / paceOf(this.#options).fps);
    const lastFrameStarts = this.seconds - this.#end.seconds;
    const wayBack = this.repeat === 'bounce' ? Math.max(0, lastFrameStarts - firstFrameEnds) : 0;
    const inCycle = modulo(time, this.seconds + wayBack);
    return inCycle < this.seconds ? inCycle : lastFrameStarts - (inCycle - this.seconds);
  }

  #cameraAt({ from, to }: Leg, progress: number, generation: number): Rect | undefined {
    const window = from.window && to.window ? windowBetween(from.window, to.window, progress) : to.window;
    const { drift } = this.#options;
    return window && drift ? drifted(window, drift, generation - this.legs[0].from.generation) : window;
  }
}

/** The way from what is on show to one stop, forward or back, played once. */
export function glide(from: Cue, to: Stop, options: FigureOptions): Timeline {
  const start = { generation: from.generation, window: from.camera, caption: to.caption };
  const seconds = to.seconds ?? Math.min(LONGEST_GLIDE, secondsBetween(start, to, paceOf(options)));
  // The last frame adds to the time, so the way is shorter by as much.
  const end = { ...to, hold: 0, seconds: Math.max(0, seconds - 1 / GLIDE_FPS) };
  return new Timeline([start, end], { callouts: options.callouts, fps: GLIDE_FPS, repeat: 'once' });
}
