// An animation with no `gens` or `tour`: the `gens`, window and camera that suit the pattern and the budget.
import { type Budget, withinWork } from '../../base/budget.ts';
import { badOption } from '../../base/errors.ts';
import { intersection, padded, type Rect, union } from '../../base/geometry.ts';
import { MAX_COLORS, MAX_GENERATION, MAX_PICTURE_FRAMES } from '../../base/limits.ts';
import type { Presentation } from '../../formats/pattern.ts';
import { windowOf } from '../../seeds/windows.ts';
import { boxOfCallouts, unionOf } from '../boxes.ts';
import { distanceAfter } from '../camera.ts';
import type { FigureOptions, Hold, Repeat } from '../figure.ts';
import { DEFAULT_PAD, DEFAULT_REPEAT, DEFAULT_STEP } from '../figure.ts';
import type { FrameLoad } from '../film.ts';
import { type RoomOptions, withRoomForLabels } from '../labels/room.ts';
import type { Playhead } from '../playhead.ts';
import { LARGEST_WINDOW_IMAGE } from '../playhead.ts';
import { lastGeneration } from '../run.ts';
import { aroundSeed, chooseWindow, fixedWindowOf } from '../window.ts';
import type { Behaviour, Loop } from './behaviour.ts';
import { catalogueBehaviour } from './catalogue-behaviours.ts';
import { type FrameRange, frameRangeOf, shortened } from './frame-range.ts';
import { type CameraPath, measureFrames, withoutEscapes } from './measure-frames.ts';
import { behaviourOf } from './probe.ts';
import { findWindowCycle, movingWindowOf } from './window-cycles.ts';

/** An animation that is no loop pauses at each end, so that starting again doesn't pass for something the cells did. */
const END_PAUSES: Hold = { first: 0.5, last: 1 };
/** The most periods of a loop, and share of the work left, that go on waiting for its overlays to repeat too. */
const OVERLAY_PERIODS = 40;
const OVERLAY_SHARE = 0.15;
/** Overlays are compared this many cells beyond the padding. */
const OVERLAY_MARGIN = 8;
/** Each plan is at least this many times shorter than the one before. */
const SHORTENING = 2;

/** A figure's options, with its generations, window and camera settled. */
export interface AnimationPlan {
  readonly options: FigureOptions;
  /** The generations from the first frame until it comes round again, if it does. */
  readonly lap?: number | undefined;
  readonly load?: FrameLoad;
  /** Whether `options.hold` is the plan's own, and so says nothing of which frame matters to the author. */
  readonly hasDefaultHolds?: boolean;
}

/** The loop from when its colours and history come round with the cells, if they soon do. */
function withOverlays(loop: Loop, start: Playhead, pad: number, budget: Budget): Loop {
  const search = (): Loop => {
    const head = start.at(loop.first, budget);
    const box = head.simulation.cells(budget).bounds(budget);
    const source =
      loop.source ?? (box && { generation: loop.first, reach: padded(box, pad + OVERLAY_MARGIN), drift: loop.drift });
    if (!source || source.reach.width * source.reach.height > LARGEST_WINDOW_IMAGE) return loop;
    // Ages repeat only once the oldest cells have come to the end of their ramp.
    const count = OVERLAY_PERIODS + Math.ceil(MAX_COLORS / loop.period);
    const cycle = findWindowCycle(head, movingWindowOf(source), { step: loop.period, count }, budget);
    return cycle && cycle.period < MAX_PICTURE_FRAMES ? { ...loop, ...cycle } : loop;
  };
  return withinWork(budget.left * OVERLAY_SHARE, budget, search) ?? loop;
}

/** A ship that moves by whole cells in each frame would seem to stand still if followed, since the grid would too. */
function seenToMove(behaviour: Behaviour, step = DEFAULT_STEP): Behaviour {
  if (behaviour.kind !== 'loop' || !behaviour.drift || behaviour.source) return behaviour;
  const { x, y } = distanceAfter(behaviour.drift, step);
  return x % 1 || y % 1 ? behaviour : { kind: 'flight', cellsPerFrame: Math.max(Math.abs(x), Math.abs(y)) };
}

function cameraPathOf(behaviour: Behaviour, range: FrameRange, view: Rect | undefined): CameraPath {
  if (behaviour.kind !== 'loop' && behaviour.kind !== 'moving-source') return { drift: undefined, limit: view };
  const { source } = behaviour;
  const { drift } = behaviour.kind === 'loop' ? behaviour : behaviour.source;
  return { drift, limit: view ?? (source && movingWindowOf(source)(range.first)) };
}

/** The first frame's window, given the box of all that the camera is to see. */
function windowAround(
  box: Rect | null,
  { drift, limit }: CameraPath,
  start: Playhead,
  options: FigureOptions & RoomOptions & { pad: number },
  budget: Budget,
): Rect {
  const { world } = start.simulation;
  const { callouts = [], pad } = options;
  const boxOfShown = (): Rect | null => {
    const whole = unionOf([box, start.boxOfOverlays(budget)]);
    return whole && withRoomForLabels(whole, world, options);
  };
  if (!box || fixedWindowOf(world, options) || !(drift || limit)) return chooseWindow(world, options, boxOfShown);
  // A stream runs right out of the picture, so its side gets no padding.
  const cells = (limit && intersection(padded(box, pad), limit)) ?? padded(box, pad);
  const fitted = withRoomForLabels(cells, world, options);
  // `cols` or `rows` alone would pin the window to where the seed was.
  if (drift) return windowOf({ ...world, cols: undefined, rows: undefined }, fitted);
  const calledOut = boxOfCallouts(callouts);
  return windowOf(world, union(fitted, calledOut && padded(calledOut, pad)));
}

/** What the seed asks for, if the animation starts on it and would not come back to it anyway. */
function presentationOf({ generation, simulation }: Playhead, behaviour: Behaviour): Presentation | undefined {
  const comesBack = behaviour.kind === 'loop' && behaviour.first === 0;
  return generation === 0 && !comesBack ? simulation.world.presentation : undefined;
}

function defaultHold(range: FrameRange, repeat: Repeat, presentation: Presentation | undefined): Hold | undefined {
  if (range.isLoop || range.count === 1) return undefined;
  const pauses = repeat === 'loop' ? END_PAUSES : undefined;
  return presentation ? { first: presentation.rest, last: pauses?.last ?? 0 } : pauses;
}

/** Ever shorter ways to show what happens from `start` on. The first has as many frames as `mostFrames` allows. */
export function* animationPlans(
  start: Playhead,
  options: FigureOptions & RoomOptions,
  mostFrames: (load: FrameLoad) => number,
  budget: Budget,
): Generator<AnimationPlan> {
  const { world } = start.simulation;
  const { callouts = [], pad = DEFAULT_PAD } = options;
  const view = fixedWindowOf(world, options);
  // Callouts and marks are fixed to the plane, and a camera that travelled would leave them behind.
  const follows = !view && !callouts.length && !start.hasFixedOverlays;
  const framing = { view, pad, follows };
  const found = catalogueBehaviour(start.simulation, framing, budget) ?? behaviourOf(start.simulation, framing, budget);
  const probed = seenToMove(found, options.step);
  const behaviour = probed.kind === 'loop' && start.hasOverlays ? withOverlays(probed, start, pad, budget) : probed;
  const presentation = presentationOf(start, behaviour);
  const { repeat = presentation?.repeat ?? DEFAULT_REPEAT, fps = presentation?.fps } = options;
  const natural = frameRangeOf(behaviour, start.generation, options, Boolean(presentation));
  const whole = shortened(natural, (presentation?.generations ?? Infinity) + 1, false);
  const mostInPass = (load: FrameLoad): number =>
    Math.floor(Math.min(mostFrames(load), MAX_PICTURE_FRAMES) / (repeat === 'bounce' ? 2 : 1));
  if (lastGeneration(whole) > MAX_GENERATION + 2 * MAX_PICTURE_FRAMES)
    throw badOption('step', whole.step, 'small enough for the animation to end by generation 10^15');

  const path = cameraPathOf(behaviour, whole, view);
  const { boxes, population, work } = measureFrames(start.at(whole.first, budget), whole, path, budget);
  const windowFor = (range: FrameRange): Rect => {
    const shown = unionOf(boxes.slice(0, range.isLoop ? undefined : range.count));
    if (shown && presentation?.margin && !path.drift) {
      return chooseWindow(world, { ...options, pad }, () => aroundSeed(world, shown, presentation.margin));
    }
    const isReaction = !view && behaviour.kind === 'reaction';
    const box = shown && isReaction ? withoutEscapes(shown, boxes[0] ?? shown, start, behaviour, budget) : shown;
    return windowAround(box, path, start, { ...options, pad }, budget);
  };

  const measured = shortened(whole, boxes.length, false);
  const fullWindow = windowFor(measured);
  const load = { window: fullWindow, population, work, pans: Boolean(path.drift) };
  let most = Math.max(1, Math.min(measured.count, mostInPass(load)));
  for (;;) {
    const range = shortened(measured, most, options.step === undefined);
    yield {
      options: {
        ...options,
        gen: undefined,
        gens: { first: range.first, last: lastGeneration(range) },
        step: range.step,
        view: range.step === whole.step && range !== measured ? windowFor(range) : fullWindow,
        drift: path.drift,
        fps,
        repeat,
        hold: options.hold ?? defaultHold(range, repeat, presentation),
      },
      load,
      hasDefaultHolds: !options.hold,
      lap: range.isLoop ? whole.count * whole.step : undefined,
    };
    if (most === 1) return;
    // The last try proved too dear, and has used up some of the budget.
    most = Math.max(1, Math.min(Math.floor(most / SHORTENING), mostInPass(load)));
  }
}
