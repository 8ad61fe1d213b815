// Which generations an animation with no `gens` shows.
import { gcd } from '../../base/geometry.ts';
import { MAX_PICTURE_FRAMES } from '../../base/limits.ts';
import { DEFAULT_STEP } from '../defaults.ts';
import type { FigureOptions } from '../figure.ts';
import type { Schedule } from '../run.ts';
import type { Loop, Story } from './story.ts';

const FRAMES_WITHOUT_END = 100;
const FRAMES_OF_CHASE = 200;
/** A signal takes long to get through a machine. */
const FRAMES_OF_MACHINE = 400;
/** Generations shown after a reaction, so that what it made can be seen, or seen to leave. */
const AFTERMATH = { nothing: 0, ash: 32, growth: 100 } as const;
/** A timed callout keeps an animation going until it has shown for this many generations, if it lasts so long. */
const CALLOUT_GENERATIONS = 100;
/** With more generations to a frame than this, motion can't be followed, and it is better to stop early. */
const LONGEST_STRIDE = 8;

export interface Take extends Schedule {
  /** Whether the frame after the last is the first. */
  readonly isLoop: boolean;
  /** The frames up to the end of the story. Any more only show its aftermath. */
  readonly needed: number;
}

/** The last generation that a timed callout waits for, among those that start before `reach`. */
function lastCalledOut({ callouts = [] }: FigureOptions, reach: number): number {
  const timed = callouts.flatMap(({ gens }) => (gens && gens.first < reach ? gens : []));
  const ends = timed.map((gens) => Math.min(gens.last, gens.first + CALLOUT_GENERATIONS));
  return Math.max(-1, ...ends);
}

function takeOfLoop(loop: Loop, step: number, until: number): Take {
  const lap = loop.period / gcd(loop.period, step);
  const laps = Math.ceil((until + 1 - loop.first) / (lap * step));
  const count = lap * Math.max(1, Math.min(laps, Math.floor(MAX_PICTURE_FRAMES / lap)));
  return { first: loop.first, step, count, needed: count, isLoop: true };
}

/** All that there is to show of `story`, from generation `first`. */
export function takeOf(story: Story, first: number, options: FigureOptions): Take {
  const step = options.step ?? DEFAULT_STEP;
  const calledOut = lastCalledOut(options, first + MAX_PICTURE_FRAMES * step);
  // A loop that starts late would skip the generations that callouts are timed for.
  if (story.kind === 'loop' && (story.first === first || calledOut < first)) return takeOfLoop(story, step, calledOut);
  const framesTo = (generation: number): number => Math.ceil((generation - first) / step) + 1;
  const take = (count: number, needed: number): Take => {
    const all = Math.min(MAX_PICTURE_FRAMES, Math.max(count, framesTo(calledOut)));
    return { first, step, count: all, needed: Math.min(all, needed), isLoop: false };
  };
  if (story.kind === 'loop') return take(framesTo(story.first + story.period), 0);
  if (story.kind === 'chase') return take(FRAMES_OF_CHASE, 0);
  if (story.kind === 'open') return take(story.isMachine ? FRAMES_OF_MACHINE : FRAMES_WITHOUT_END, 0);
  if (story.end === first && story.leaves !== 'nothing') return take(FRAMES_WITHOUT_END, 0);
  const aftermath = story.leaves === 'nothing' ? 0 : Math.max(AFTERMATH[story.leaves] * step, story.period);
  return take(framesTo(story.end + aftermath), framesTo(story.end));
}

/** The same in at most `most` frames: by skipping generations if `maySkip` and that keeps the story whole, else cut. */
export function shortened(take: Take, most: number, maySkip: boolean): Take {
  const { count, needed, isLoop } = take;
  if (count <= most) return take;
  // A loop has a hop after each frame, and any other take one fewer.
  const spare = isLoop ? 0 : 1;
  const least = Math.ceil((count - spare) / (most - spare));
  if (!maySkip || needed <= most || least > LONGEST_STRIDE || most < FRAMES_WITHOUT_END / LONGEST_STRIDE)
    return { ...take, count: most, needed: Math.min(needed, most), isLoop: false };
  // A stride that divides a loop keeps its pace even. With any other, the hop back to the start is the short one.
  const stride = [least, least + 1, least + 2].find((tried) => isLoop && count % tried === 0) ?? least;
  const frames = Math.ceil((count - spare) / stride) + spare;
  return { ...take, step: stride, count: frames, needed: Math.min(frames, Math.ceil(needed / stride)) };
}
