// The options as the library's callers write them. A URL's spelling, such as '1e9' or '0-30', works too.
import type { Rect } from '../base/geometry.ts';
import type { Edges } from '../formats/pattern.ts';
import type { CellShape, Overlay, ThemeName } from '../options/look-options.ts';

export interface GameOptions {
  /** A B/S rule such as `B36/S23`, or a name such as `highlife`. */
  readonly rule?: string;
  readonly edges?: Edges;
  /** The board's width; on the infinite plane, the window's. */
  readonly cols?: number;
  readonly rows?: number;
  /** The share of a soup's cells that live. */
  readonly density?: number;
  /** The generation to start at. */
  readonly gen?: number | string;
  /** The most work that each call may do, in units of about a nanosecond. Unlimited if absent. */
  readonly budget?: number;
  /** The most memory that each call may use, in MiB. */
  readonly memory?: number;
}

export interface ViewOptions {
  /** The window, exactly, in cells. */
  readonly view?: Rect | readonly [x: number, y: number, width: number, height: number] | string;
  /** Empty cells around a fitted window. */
  readonly pad?: number;
}

export interface SvgOptions extends ViewOptions {
  /** The generation to draw, counted from the seed. The game's own if absent. */
  readonly gen?: number | string;
  /** A run of generations, ends included. */
  readonly gens?: readonly [first: number, last: number] | number | string;
  readonly step?: number;
  readonly animate?: boolean;
  readonly fps?: number;
  /** Pixels per cell. */
  readonly cell?: number;
  readonly width?: number;
  readonly height?: number;
  readonly theme?: ThemeName;
  readonly color?: string;
  readonly bg?: string;
  readonly shape?: CellShape;
  readonly show?: readonly Overlay[] | string;
  /** The accessible name. */
  readonly label?: string;
}
