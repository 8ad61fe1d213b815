import { padded, type Rect } from '../base/geometry.ts';
import type { Options } from '../options/table.ts';
import { fittedWindow, hasFixedWindow, type World, windowOf } from '../seeds/world.ts';

export type WindowOptions = Pick<Options, 'view' | 'pad'>;

/** The one window of a run. `boxOfShown` is asked only when the window has to be fitted. */
export function chooseWindow(world: World, { view, pad = 0 }: WindowOptions, boxOfShown: () => Rect | null): Rect {
  if (view) return view;
  return windowOf(world, hasFixedWindow(world) ? world.frame : padded(fittedWindow(world, boxOfShown()), pad));
}
