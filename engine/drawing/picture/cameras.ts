// The viewport of each shot of a film, and how its frames follow one another.
import { padded, type Rect } from '../../base/geometry.ts';
import type { Shot } from '../../figure/film.ts';
import { SMALLEST_SHAPED_CELL } from '../compose.ts';
import { type Metrics, pixelOf, positionAt, SQUARES, type Viewport, viewportAround } from '../viewport.ts';
import { type Framing, framingOf } from './framing.ts';
import type { Animation } from './picture.ts';
import { scaleAt, zoomToFit } from './sizing.ts';
import type { Stage } from './stage.ts';

/** Decimal places of a zoom that are kept, so that 9.9999999 is 10. */
const ZOOM_PLACES = 4;
/** A frame this many times as long as the one next to it is being held. */
const HELD = 1.5;

function metricsFor({ film, layout, lattice }: Stage, { extent }: Framing, box: Rect): Metrics {
  if (film.motion !== 'zooms') return { cell: layout.cell, scale: layout.scale, ratio: 1 };
  const zoom = zoomToFit(extent, box, lattice);
  const scale = scaleAt(zoom);
  const cell = Number((zoom * scale).toFixed(ZOOM_PLACES));
  return { cell: film.isAnimated || cell < SMALLEST_SHAPED_CELL ? cell : Math.floor(cell), scale, ratio: 1 };
}

/** `overscan` is how many pixels' worth of cells to draw beyond the box. */
function viewportOfShot(stage: Stage, { camera }: Shot, box: Rect, overscan: number): Viewport {
  const { film, lattice, limit } = stage;
  const framing = film.motion === 'still' ? stage.framing : framingOf(camera, lattice);
  const metrics = metricsFor(stage, framing, box);
  if (film.motion === 'still' && lattice === SQUARES)
    return { ...metrics, box, window: film.window, corner: box, rowHeight: metrics.cell, skew: 0 };
  return { ...viewportAround(padded(box, overscan), framing.centre, metrics, lattice, limit), box };
}

/** How far beyond the box a gliding camera looks before the next frame takes over. */
function overscanOf(stage: Stage, index: number, box: Rect): number {
  const { shots } = stage.film;
  const now = viewportOfShot(stage, shots[index], box, 0);
  const next = viewportOfShot(stage, shots[index + 1] ?? shots[index], box, 0);
  const start = pixelOf(now, positionAt(next, box));
  const end = pixelOf(now, positionAt(next, { x: box.x + box.width, y: box.y + box.height }));
  const beyond = Math.max(0, box.x - start.x, box.y - start.y, end.x - box.x - box.width, end.y - box.y - box.height);
  return Math.ceil(Math.min(beyond, box.height / 2));
}

export function viewportAt(stage: Stage, index: number): Viewport {
  const { film, layout, camera } = stage;
  const box = layout.boardAt(film.isAnimated ? 0 : index);
  // A moving camera always draws past the box, or the grid's border would flash by whenever it met the edge.
  const overscan = Number(camera !== 'still') + (camera === 'glides' ? overscanOf(stage, index, box) : 0);
  return viewportOfShot(stage, film.shots[index], box, overscan);
}

/** `hasTrails`: a generation then looks different on the way back. */
export function animationOf({ film, camera }: Stage, hasTrails: boolean): Animation {
  const { shots, loops, poster } = film;
  const places = shots.map(({ camera: { x, y, width, height } }) =>
    camera === 'still' ? '' : [x, y, width, height].join(),
  );
  const firstShown = new Map<string, number>();
  const frames = shots.map(({ generation, seconds }, index) => {
    const key = `${generation} ${places[index]}`;
    const original = (hasTrails || camera === 'glides' ? undefined : firstShown.get(key)) ?? index;
    firstShown.set(key, original);
    const isHeld = seconds > HELD * (shots[index - 1] ?? shots[index + 1]).seconds;
    const staysPut = places[index] === (places[index + 1] ?? places[index]);
    return { seconds, original, rests: isHeld || staysPut || index === poster };
  });
  return { frames, loops, poster, camera };
}
