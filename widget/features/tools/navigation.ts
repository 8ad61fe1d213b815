import { clamp, type Point } from '../../../engine/base/geometry.ts';
import type { Workbench } from './workbench.ts';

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
    const shot = this.#bench.screen()?.shot;
    if (shot) this.#hold(shot.x - dx / shot.zoom, shot.y - dy / shot.zoom, 1);
  }

  /** Zooms about a point of the plane, or the middle of the board. */
  zoom(factor: number, about?: Point): void {
    const screen = this.#bench.screen();
    if (!screen) return;
    const before = screen.shot;
    const { x, y } = about ?? before;
    // The zoom is rounded to whole pixels in drawing, and only then is it known where `about` must stay.
    this.#hold(before.x, before.y, factor);
    const ratio = before.zoom / screen.shot.zoom;
    this.#hold(x + (before.x - x) * ratio, y + (before.y - y) * ratio, 1);
  }

  fit(): void {
    const screen = this.#bench.screen();
    if (!screen) return;
    screen.camera.held = undefined;
    screen.camera.showsAll = !screen.windowFor(this.#bench.looks());
    screen.moveOn(true);
    this.#bench.draw();
  }

  #hold(x: number, y: number, factor: number): void {
    const screen = this.#bench.screen();
    if (!screen) return;
    const zoom = clamp((screen.camera.held ?? screen.shot).zoom * factor, LEAST_ZOOM, MOST_ZOOM);
    screen.camera.held = { x: clamp(x, -FURTHEST, FURTHEST), y: clamp(y, -FURTHEST, FURTHEST), zoom };
    this.#bench.draw();
  }
}
