// Where the action is, once a pattern has outgrown the screen.
import { fateOf } from '../../analysis/fate.ts';
import { isMove } from '../../analysis/objects.ts';
import { type Track, trackAfter, velocityOf } from '../../analysis/tracks.ts';
import { Budget, unlessOverBudget } from '../../base/budget.ts';
import { padded, type Rect } from '../../base/geometry.ts';
import type { Cells } from '../../cells/cells.ts';
import { mapPlanes } from '../../cells/states.ts';
import { TileSet } from '../../cells/tile-set.ts';
import type { Simulation } from '../../universe/simulation.ts';
import type { Camera } from './camera.ts';
import { pixelsOf } from './pixels.ts';

/** Enough to recognise the usual guns and puffers, with no wait that a viewer would notice. */
const RECOGNITION_WORK = 5e7;
/** Change is judged over two frames, so that blinkers are no action. */
const FRAMES_COMPARED = 2;
/** Beyond this, copying what is on screen each frame would cost more than following is worth. */
const LARGEST_FOLLOWED_SCALE = 32;
/** Fewer changed pixels than this are a glider or two getting away. */
const LEAST_ACTION = 24;
/** The pixels behind a pattern's front in which an engine would be at work. */
const FRONT_DEPTH = 12;
/** How far from the middle the action may stray, as a share of the screen. */
const SLACK_SHARE = 1 / 5;

/** The track of a gun's, rake's or puffer's machine, as of generation 0. */
function sourceTrackOf(start: Simulation): Track | null {
  const fate = unlessOverBudget(() => fateOf(start, new Budget(RECOGNITION_WORK)));
  if (fate?.kind !== 'grows') return null;
  const { box, core, displacement, period } = fate.source;
  return trackAfter({ box, velocity: velocityOf(displacement, period) }, -core.generation);
}

/** From one pixel to another, along one axis. */
interface Extent {
  readonly first: number;
  readonly last: number;
}

/**
 * Which way to move along one axis: -1, 0 or 1. `changes` are where pixels changed. If the end of the pattern that has
 * come furthest from the seed is busy, it is a puffer's head, which leads however much smoke is behind it.
 */
function pullOf(changes: number[], pattern: Extent, seed: Extent, pixels: number): number {
  if (changes.length < LEAST_ACTION) return 0;
  const front = seed.first - pattern.first > pattern.last - seed.last ? pattern.first : pattern.last;
  const isHead = changes.filter((at) => Math.abs(at - front) <= FRONT_DEPTH).length >= LEAST_ACTION;
  const action = isHead ? front : changes.sort((a, b) => a - b)[changes.length >> 1];
  const offset = action - pixels / 2;
  return Math.abs(offset) > pixels * SLACK_SHARE ? Math.sign(offset) : 0;
}

export class Follower {
  readonly #start: Simulation;
  /** Undefined until it is needed. */
  #source: Track | null | undefined;
  /** What was in view in the last frames, oldest first. */
  readonly #seen: Cells[] = [];

  constructor(start: Simulation) {
    this.#start = start;
  }

  /** Moves `camera` for the frame that `game` is at. */
  follow(game: Simulation, camera: Camera): void {
    const box = game.cells(new Budget()).bounds(new Budget());
    if (!box) return;
    if (camera.hasRoomFor(box)) {
      camera.keepInView(box);
      return;
    }
    if (this.#source === undefined) this.#source = sourceTrackOf(this.#start);
    const machine = this.#source && trackAfter(this.#source, game.generation);
    // A gun is framed by its seed, since the box that was found for it includes part of its stream.
    if (machine && !isMove(machine.velocity)) camera.keepInView(this.#start.world.frame);
    else if (machine && camera.hasRoomFor(machine.box)) camera.keepInView(machine.box);
    else if (camera.scale <= LARGEST_FOLLOWED_SCALE) this.#followChange(game.cells(new Budget()), box, camera);
  }

  #followChange(cells: Cells, box: Rect, camera: Camera): void {
    const { view, scale, screen } = camera;
    const around = padded(view, FRAMES_COMPARED * scale);
    const earlier = this.#seen.length === FRAMES_COMPARED ? this.#seen.shift() : undefined;
    this.#seen.push(mapPlanes(cells, (plane) => TileSet.from(plane, new Budget(), around)));
    if (!earlier) return;
    const before = pixelsOf(earlier, view, scale).states;
    const xs: number[] = [];
    const ys: number[] = [];
    pixelsOf(cells, view, scale).states.forEach((state, at) => {
      if (state === before[at]) return;
      xs.push(at % screen.width);
      ys.push(Math.floor(at / screen.width));
    });
    const { frame } = this.#start.world;
    const across = ({ x, width }: Rect): Extent => ({
      first: (x - view.x) / scale,
      last: (x + width - view.x) / scale,
    });
    const down = ({ y, height }: Rect): Extent => ({
      first: (y - view.y) / scale,
      last: (y + height - view.y) / scale,
    });
    // A pixel at a time, so that a flare at the edge doesn't jerk it.
    camera.nudge(
      pullOf(xs, across(box), across(frame), screen.width),
      pullOf(ys, down(box), down(frame), screen.height),
    );
  }
}
