import type { Budget } from '../base/budget.ts';
import { moved, ORIGIN, type Point, padded, type Rect, union } from '../base/geometry.ts';
import { MAX_GENERATION, MAX_PICTURE_FRAMES } from '../base/limits.ts';
import { badOption } from '../base/values.ts';
import type { Options } from '../options/table.ts';
import { hasFixedWindow } from '../seeds/world.ts';
import type { Simulation } from '../universe/simulation.ts';
import type { Film, Frame as FilmFrame, Shot } from './film.ts';
import { findLoop, framesInLoop, type Loop } from './loop.ts';
import { boxOfRun, lastGeneration, type Moment, momentsFrom, type Schedule, scheduleOf } from './run.ts';
import { chooseWindow, type WindowOptions } from './window.ts';

const FRAMES_WITHOUT_LOOP = 100;

const DEFAULT_FPS = 10;

type Frame = Moment & Pick<FilmFrame, 'pan' | 'rewind'>;

interface Run extends Schedule {
  readonly window: Rect;
  readonly isPanning: boolean;
  readonly speed: Motion;
  leadIn(): Iterable<Frame>;
  frames(): Iterable<Frame>;
}

/** The camera's speed is `displacement` in every `period` generations. */
type Motion = Pick<Loop, 'displacement' | 'period'>;
const STILL: Motion = { displacement: ORIGIN, period: 1 };

function panAfter({ displacement: { x, y }, period }: Motion, generations: number): Point {
  return { x: (x * generations) / period, y: (y * generations) / period };
}

function* play(start: Simulation, step: number, count: number, motion: Motion, budget: Budget): Generator<Frame> {
  for (const { generation, cells } of momentsFrom(start, step, count, budget))
    yield { generation, cells, pan: panAfter(motion, generation - start.generation), rewind: ORIGIN };
}

/** The last `kept` of `count` frames, as if they came just before the first. */
function* lastOf(
  start: Simulation,
  step: number,
  count: number,
  kept: number,
  motion: Motion,
  budget: Budget,
): Generator<Frame> {
  const rewind = panAfter(motion, -count * step);
  for (const frame of play(start, step, count, motion, budget))
    if (frame.generation >= start.generation + (count - kept) * step) yield { ...frame, rewind };
}

function checkReach(first: number, step: number, count: number): void {
  if (lastGeneration({ first, step, count }) > MAX_GENERATION + 2 * MAX_PICTURE_FRAMES)
    throw badOption('step', step, 'small enough for the animation to end by generation 10^15');
}

/** The box that holds a spaceship in every frame, as seen by the camera that follows it. */
function boxWhileFollowed(frames: Iterable<Frame>, budget: Budget): Rect | null {
  let whole: Rect | null = null;
  for (const { cells, pan } of frames) {
    const box = cells.bounds(budget);
    for (const round of [Math.floor, Math.ceil])
      if (box) whole = union(moved(box, -round(pan.x), -round(pan.y)), whole);
  }
  return whole;
}

function loopFilm(
  from: Simulation,
  loop: Loop,
  step: number,
  lead: number,
  framing: WindowOptions,
  budget: Budget,
): Run {
  const { first, displacement } = loop;
  const count = framesInLoop(loop, step);
  const leadInLaps = Math.ceil(lead / count);
  checkReach(first, step, count * Math.max(1, leadInLaps));
  const start = from.fork(budget, first);
  const frames = (): Iterable<Frame> => play(start, step, count, loop, budget);
  const box = (): Rect | null => boxWhileFollowed(frames(), budget);
  const isPanning = Boolean(displacement.x || displacement.y);
  const window =
    loop.window ??
    (isPanning ? padded(box() ?? start.world.frame, framing.pad ?? 0) : chooseWindow(start.world, framing, box));
  return {
    first,
    step,
    count,
    window,
    isPanning,
    speed: loop,
    frames,
    leadIn: () => lastOf(start, step, leadInLaps * count, lead, loop, budget),
  };
}

function planRun(simulation: Simulation, options: Options, isAnimated: boolean, lead: number, budget: Budget): Run {
  const { world } = simulation;
  let { first, step, count } = scheduleOf(options, simulation.generation, MAX_PICTURE_FRAMES);
  const leadCount = Math.min(lead, Math.floor(first / step));
  const early = simulation.fork(budget, first - leadCount * step);
  const start = leadCount ? early.fork(budget, first) : early;
  const framing = { view: options.view, pad: options.pad ?? 1 };
  if (isAnimated && !options.gens) {
    const fixed = options.view || hasFixedWindow(world) ? chooseWindow(world, framing, () => null) : undefined;
    const loop = findLoop(start, fixed, framing.pad, budget);
    if (loop) return loopFilm(start, loop, step, lead, framing, budget);
    count = FRAMES_WITHOUT_LOOP;
    checkReach(first, step, count);
  }
  return {
    first,
    step,
    count,
    window: chooseWindow(world, framing, () => boxOfRun(start, step, count, budget)),
    isPanning: false,
    speed: STILL,
    leadIn: () => play(early, step, leadCount, STILL, budget),
    frames: () => play(start, step, count, STILL, budget),
  };
}

/** Plans a picture of `simulation`, which is left as it was. `lead` is how many earlier frames trails want. */
export function planFilm(
  simulation: Simulation,
  options: Options,
  isAnimated: boolean,
  lead: number,
  budget: Budget,
): Film {
  const run = planRun(simulation, options, isAnimated, lead, budget);
  const shotAt = (generation: number): Shot => {
    const pan = panAfter(run.speed, generation - run.first);
    const seconds = 1 / (options.fps ?? DEFAULT_FPS);
    return { generation, camera: moved(run.window, pan.x, pan.y), callouts: [], caption: undefined, seconds };
  };
  function* withShots(frames: Iterable<Frame>): Generator<FilmFrame> {
    for (const frame of frames) yield { ...shotAt(frame.generation), ...frame, overlays: {} };
  }
  return {
    ...run,
    isAnimated: isAnimated && run.count > 1,
    shots: Array.from({ length: run.count }, (_, index) => shotAt(run.first + index * run.step)),
    motion: run.isPanning ? 'pans' : 'still',
    loops: true,
    poster: 0,
    frames: () => withShots(run.frames()),
    leadIn: () => withShots(run.leadIn()),
  };
}
