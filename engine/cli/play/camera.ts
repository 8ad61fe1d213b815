import { clamp, contains, type Point, padded, type Rect, rect, type Size } from '../../base/geometry.ts';
import type { Pixels } from './pixels.ts';

const LARGEST_SCALE = 2 ** 44;
/** The share of the screen that one press of an arrow key moves. */
const PAN_SHARE = 1 / 8;
/** How far from the middle the action may stray before the camera follows, as a share of the screen. */
const SLACK_SHARE = 1 / 5;
/** Fewer changed pixels than this are a glider or two getting away, which are not the action. */
const LEAST_ACTION = 24;

function middleOf({ x, y, width, height }: Rect): Point {
  return { x: x + width / 2, y: y + height / 2 };
}

function median(values: number[]): number {
  return values.sort((a, b) => a - b)[values.length >> 1];
}

/** Which part of the plane the screen shows. */
export class Camera {
  /** In pixels. */
  screen: Size;
  /** Cells across one pixel. */
  scale = 1;
  isFollowing = true;
  #middle: Point = { x: 0, y: 0 };

  constructor(screen: Size) {
    this.screen = screen;
  }

  /** Its corner keeps to whole pixels, so that what stands still doesn't shimmer as the camera moves. */
  get view(): Rect {
    const { scale, screen } = this;
    const corner = (middle: number, pixels: number): number => scale * Math.round(middle / scale - pixels / 2);
    const { x, y } = this.#middle;
    return rect(corner(x, screen.width), corner(y, screen.height), screen.width * scale, screen.height * scale);
  }

  /** Shows all of `box`, as large as it can. */
  fit(box: Rect): void {
    this.#middle = middleOf(box);
    this.scale = Math.max(1, Math.ceil(box.width / this.screen.width), Math.ceil(box.height / this.screen.height));
    if (!contains(this.view, box)) this.scale = Math.ceil(this.scale * (1 + 2 / this.screen.height));
  }

  zoom(factor: number): void {
    this.scale = clamp(Math.floor(this.scale / factor), 1, LARGEST_SCALE);
  }

  pan(dx: number, dy: number): void {
    const { width, height } = this.view;
    this.isFollowing = false;
    this.#middle = { x: this.#middle.x + dx * width * PAN_SHARE, y: this.#middle.y + dy * height * PAN_SHARE };
  }

  /** Moves as little as it must to keep all of `box` well inside the screen. False if it is too large for that. */
  keepInView(box: Rect): boolean {
    const { width, height } = this.view;
    const wanted = padded(box, Math.min(width, height) * PAN_SHARE);
    if (wanted.width > width || wanted.height > height) return false;
    const { x, y } = this.#middle;
    this.#middle = {
      x: clamp(x, wanted.x + wanted.width - width / 2, wanted.x + width / 2),
      y: clamp(y, wanted.y + wanted.height - height / 2, wanted.y + height / 2),
    };
    return true;
  }

  /** Keeps what has changed between two pictures of its view near the middle: a puffer's head, but not a gun's stream. */
  followChange(before: Pixels, now: Pixels): void {
    const xs: number[] = [];
    const ys: number[] = [];
    now.states.forEach((state, at) => {
      if (state === before.states[at]) return;
      xs.push(at % now.width);
      ys.push(Math.floor(at / now.width));
    });
    if (xs.length * this.scale < LEAST_ACTION) return;
    const beyondSlack = (position: number, pixels: number): number => {
      const offset = position - pixels / 2;
      return offset - clamp(offset, -pixels * SLACK_SHARE, pixels * SLACK_SHARE);
    };
    // A pixel at a time, so that a flare at the edge doesn't jerk it.
    this.#middle = {
      x: this.#middle.x + Math.sign(beyondSlack(median(xs), now.width)) * this.scale,
      y: this.#middle.y + Math.sign(beyondSlack(median(ys), now.height)) * this.scale,
    };
  }
}
