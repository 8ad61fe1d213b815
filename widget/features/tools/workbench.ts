import type { Point } from '../../../engine/base/geometry.ts';
import type { Screen } from '../../canvas/screen.ts';
import type { PlaybackController } from '../../controllers/playback-controller.ts';
import type { GameOfLifeElement } from '../../element.ts';
import type { Player } from '../../player.ts';
import type { Looks } from '../../settings.ts';
import type { View } from '../../view.ts';

/** What the element lends to its tools. */
export interface Workbench {
  readonly element: GameOfLifeElement;
  readonly view: View;
  readonly playback: PlaybackController;
  screen(): Screen | undefined;
  looks(): Looks;
  draw(): void;
  /** Makes `player` the one that is shown, and the one that reset goes back to. */
  adopt(player: Player): void;
}

/** The point of the plane under a point of the viewport. */
export function planePoint({ shot }: Screen, canvas: HTMLCanvasElement, client: Point): Point {
  const box = canvas.getBoundingClientRect();
  // A transform on the page may have scaled the board.
  const zoom = (shot.zoom * box.width) / canvas.clientWidth;
  return {
    x: shot.x + (client.x - box.x - box.width / 2) / zoom,
    y: shot.y + (client.y - box.y - box.height / 2) / zoom,
  };
}
