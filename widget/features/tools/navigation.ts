import { clamp, type Point } from '../../../engine/base/geometry.ts';
import type { Workbench } from '../../workbench.ts';

const [LEAST_ZOOM, MOST_ZOOM] = [1e-14, 96];
const FURTHEST = 2e15;

/** Hands the camera to the reader. */
export class Navigation {
  readonly #bench: Workbench;

  constructor(bench: Workbench) {
    this.#bench = bench;
  }

  /** Moves the picture by CSS pixels. */
  pan(dx: number, dy: number): void {
    const shot = this.#bench.camera.shot;
    if (shot) this.#hold(shot.x - dx / shot.zoom, shot.y - dy / shot.zoom, 1);
  }

  /** Zooms about a point of the plane, or the middle of the board. */
  zoom(factor: number, about?: Point): void {
    const { camera } = this.#bench;
    const before = camera.shot;
    const { x, y } = about ?? before;
    // The zoom is rounded to whole pixels in drawing, and only then is it known where `about` must stay.
    this.#hold(before.x, before.y, factor);
    const ratio = before.zoom / camera.shot.zoom;
    this.#hold(x + (before.x - x) * ratio, y + (before.y - y) * ratio, 1);
  }

  fit(): void {
    const { camera } = this.#bench;
    camera.release();
    camera.showsAll = !camera.window;
    this.#bench.draw();
  }

  #hold(x: number, y: number, factor: number): void {
    const { camera } = this.#bench;
    camera.zoom = clamp((camera.zoom ?? camera.shot.zoom) * factor, LEAST_ZOOM, MOST_ZOOM);
    camera.centre = { x: clamp(x, -FURTHEST, FURTHEST), y: clamp(y, -FURTHEST, FURTHEST) };
    this.#bench.draw();
  }
}
