import type { Budget } from '../../base/budget.ts';
import type { ByteWriter } from '../../base/byte-writer.ts';
import { isShaped } from '../compose.ts';
import type { Drawing } from '../drawing.ts';
import type { Animation } from '../picture/picture.ts';
import { pixelOf, type Viewport } from '../viewport.ts';
import type { SvgDocument } from './document.ts';
import { groupsOf, type Pose } from './markup.ts';
import { Sheet } from './sheet.ts';
import { type Sample, type Tracks, UNMOVED } from './tracks.ts';

/** A reel is enlarged or reduced by at most this, and its grid's hairlines with it. */
const MOST_ZOOM = 1.4;
/** In heights of the board: how far the camera may move, and how far apart frames must then be. */
const MOST_TRAVEL = 1;
const MOVING_PITCH = 5;
/** Spare rows between the frames under a camera that is still. */
const STILL_GAP = 2;
/** Over this many squares in all frames, painting quickly matters more than the file's size. */
const MOST_SQUARES_AS_VERTICES = 2 ** 17;

/**
 * A stretch of an animation: a sheet that is moved up a slot for each frame, under a camera that moves and sizes it.
 * A camera that goes far, zooms much or comes to rest takes a new reel.
 */
export class Reel {
  readonly sheet: Sheet;
  readonly #animation: Animation;
  readonly #hasGrid: boolean;
  readonly #firstFrame: number;
  /** The board's height and the distance between slots, in rows. */
  readonly #rows: number;
  readonly #pitch: number;
  readonly #slots: Sample[] = [];
  readonly #camera: Sample[] = [];
  #slotsUsed = 0;

  constructor(first: Drawing, frame: number, animation: Animation, budget: Budget) {
    const { box, cell, rowHeight } = first.viewport;
    this.#rows = Math.ceil(box.height / rowHeight);
    this.#pitch = animation.camera === 'still' ? this.#rows + STILL_GAP : MOVING_PITCH * (this.#rows + STILL_GAP);
    const squares = animation.frames.length * this.#rows * (box.width / cell);
    this.sheet = new Sheet(first, squares <= MOST_SQUARES_AS_VERTICES, budget);
    this.#animation = animation;
    this.#hasGrid = first.hasGrid;
    this.#firstFrame = frame;
  }

  accepts({ viewport, hasGrid }: Drawing, frame: number): boolean {
    const { camera, frames } = this.#animation;
    if (camera === 'still') return true;
    const own = this.sheet.viewport;
    const zoom = Math.max(viewport.cell / own.cell, own.cell / viewport.cell);
    const isAlike = viewport.scale === own.scale && hasGrid === this.#hasGrid && isShaped(viewport) === isShaped(own);
    const { x, y } = this.#poseFor(viewport);
    if (camera === 'glides' && (frames[frame].rests || frames[this.#firstFrame].rests))
      return isAlike && zoom === 1 && !x && !y;
    const squares = this.sheet.squaresOf(viewport);
    const columns = own.box.width / own.cell;
    const isNear = Math.abs(squares.y) <= MOST_TRAVEL * this.#rows && Math.abs(squares.x) <= MOST_TRAVEL * columns;
    return isAlike && isNear && zoom <= MOST_ZOOM;
  }

  add(drawing: Drawing, frame: number): void {
    const earlier = this.#slots[this.#animation.frames[frame].original - this.#firstFrame];
    const rowsDown = this.#slotsUsed * this.#pitch;
    const { skew, rowHeight } = this.sheet.viewport;
    this.#slots.push({ frame, pose: earlier?.pose ?? { ...UNMOVED, x: -rowsDown * skew, y: -rowsDown * rowHeight } });
    this.#camera.push({ frame, pose: this.#poseFor(drawing.viewport) });
    if (earlier) return;
    this.sheet.add(drawing, rowsDown);
    this.#slotsUsed++;
  }

  /** Lets a gliding camera arrive where the next reel starts, if this one has cells to show on the way. */
  leadInto(next: Viewport, frame: number): void {
    const pose = this.#poseFor(next);
    const last = this.#camera[this.#camera.length - 1].pose;
    const { x, y, width, height } = next.box;
    const zoom = pose.across / last.across;
    const travel = Math.hypot(
      pose.x + (x + width / 2 - last.x) * zoom - (x + width / 2),
      pose.y + (y + height / 2 - last.y) * zoom - (y + height / 2),
    );
    const isNear = travel <= height / 2 && Math.max(zoom, 1 / zoom) <= MOST_ZOOM;
    if (this.#animation.camera === 'glides' && isNear) this.#camera.push({ frame, pose });
  }

  writeTo(out: ByteWriter, tracks: Tracks, svg: SvgDocument): void {
    const { box } = this.sheet.viewport;
    const { camera, frames } = this.#animation;
    const isCrisp = camera !== 'glides' || frames[this.#firstFrame].rests;
    const shown = tracks.showing(this.#slots.map(({ frame }) => frame));
    const outer = groupsOf(shown, tracks.following(this.#camera, Math.max(box.width, box.height)));
    const inner = groupsOf(tracks.stepping(this.#slots));
    out.text(outer.open);
    this.sheet.writeGrid(out, isCrisp, svg);
    out.text(inner.open);
    this.sheet.writeCells(out, isCrisp, svg);
    out.text(inner.close + outer.close);
  }

  /** What takes the sheet's pixels to those of `viewport`. */
  #poseFor(viewport: Viewport): Pose {
    const own = this.sheet.viewport;
    const across = viewport.cell / viewport.scale / (own.cell / own.scale);
    const down = viewport.rowHeight / viewport.scale / (own.rowHeight / own.scale);
    const from = pixelOf(own, own.window);
    const to = pixelOf(viewport, own.window);
    return { x: to.x - from.x * across, y: to.y - from.y * down, across, down };
  }
}
