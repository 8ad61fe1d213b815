import type { Budget } from '../budget.ts';
import { moved, ORIGIN, type Point, padded, type Rect, union } from '../geometry.ts';
import { MAX_GENERATION, MAX_PICTURE_FRAMES } from '../limits.ts';
import { badOption } from '../options/values.ts';
import type { Options } from '../options/vocabulary.ts';
import { hasFixedWindow } from '../pattern/world.ts';
import type { Simulation } from '../universe/simulation.ts';
import { findLoop, framesInLoop, type Loop } from './loop.ts';
import { boxOfRun, type Moment, momentsFrom, type Schedule, scheduleOf } from './run.ts';
import { chooseWindow } from './window.ts';

const FRAMES_WITHOUT_LOOP = 100;

export interface Frame extends Moment {
  /** How far the camera has moved from the film's window, in cells and parts of cells. */
  readonly pan: Point;
  /** What to add to these cells' positions to put them before the first frame; the origin but in a lead-in. */
  readonly rewind: Point;
}

/** The generations that a picture shows, and the window it shows them through. */
export interface Film extends Schedule {
  readonly window: Rect;
  readonly isPanning: boolean;
  /** The frames just before the first, which trails need. In a loop they are the last ones. */
  leadIn(): Iterable<Frame>;
  frames(): Iterable<Frame>;
}

function scaled({ x, y }: Point, times: number, over = 1): Point {
  return { x: (x * times) / over, y: (y * times) / over };
}

function checkReach({ first, step, count }: Schedule): void {
  if (first + (count - 1) * step > MAX_GENERATION + 2 * MAX_PICTURE_FRAMES)
    throw badOption('step', step, 'small enough for the animation to end by generation 10^15');
}

/** The box that holds a spaceship in every frame, as seen by the camera that follows it. */
function boxWhileFollowed(frames: Iterable<Frame>, budget: Budget): Rect | null {
  let whole: Rect | null = null;
  for (const { cells, pan } of frames) {
    const box = cells.bounds(budget);
    if (!box) continue;
    whole = union(
      union(moved(box, -Math.floor(pan.x), -Math.floor(pan.y)), moved(box, -Math.ceil(pan.x), -Math.ceil(pan.y))),
      whole,
    );
  }
  return whole;
}

function loopFilm(from: Simulation, loop: Loop, options: Options, lead: number, budget: Budget): Film {
  const { step = 1, pad = 0 } = options;
  const schedule = { first: loop.first, step, count: framesInLoop(loop, step) };
  const laps = Math.ceil(lead / schedule.count);
  checkReach({ ...schedule, count: schedule.count * Math.max(1, laps) });
  const start = from.fork(budget, loop.first);
  const panAt = (index: number): Point => scaled(loop.displacement, index * step, loop.period);
  function* play(count: number, skipped = 0, rewind = ORIGIN): Generator<Frame> {
    let index = 0;
    for (const moment of momentsFrom(start, step, count, budget)) {
      if (index >= skipped) yield { ...moment, pan: panAt(index), rewind };
      index++;
    }
  }
  const isPanning = Boolean(loop.displacement.x || loop.displacement.y);
  const box = (): Rect | null => boxWhileFollowed(play(schedule.count), budget);
  const window =
    loop.window ?? (isPanning ? padded(box() ?? start.world.frame, pad) : chooseWindow(start.world, options, box));
  const lapFrames = laps * schedule.count;
  return {
    ...schedule,
    window,
    isPanning,
    leadIn: () => play(lapFrames, lapFrames - lead, panAt(-lapFrames)),
    frames: () => play(schedule.count),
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
  const { world } = simulation;
  let schedule = scheduleOf(options, simulation.generation, MAX_PICTURE_FRAMES);
  const { first, step } = schedule;
  const leadCount = Math.min(lead, Math.floor(first / step));
  const early = simulation.fork(budget, first - leadCount * step);
  const start = leadCount ? early.fork(budget, first) : early;
  const isFitted = !options.view && !hasFixedWindow(world);
  const padding = { ...options, pad: options.pad ?? 1 };
  if (isAnimated && !options.gens) {
    const loop = findLoop(start, isFitted ? undefined : chooseWindow(world, padding, () => null), padding.pad, budget);
    if (loop) return loopFilm(start, loop, padding, lead, budget);
    schedule = { first, step, count: FRAMES_WITHOUT_LOOP };
    checkReach(schedule);
  }
  function* play(from: Simulation, count: number): Generator<Frame> {
    for (const moment of momentsFrom(from, step, count, budget)) yield { ...moment, pan: ORIGIN, rewind: ORIGIN };
  }
  return {
    ...schedule,
    window: chooseWindow(world, padding, () => boxOfRun(start, step, schedule.count, budget)),
    isPanning: false,
    leadIn: () => play(early, leadCount),
    frames: () => play(start, schedule.count),
  };
}
