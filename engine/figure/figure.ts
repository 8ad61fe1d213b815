// The words that a figure is described in. Positions are in cells: cell (x, y) covers x to x + 1, and y to y + 1.
import type { Point, Rect } from '../base/geometry.ts';
import type { Cells } from '../cells/cells.ts';

/** Both ends count. `gens` runs backward if `first` is the later. */
export interface GenerationRange {
  readonly first: number;
  readonly last: number;
}

interface CalloutStyle {
  /** The author's text, with `\n` between lines. */
  readonly text?: string | undefined;
  /** `#rrggbb` or `#rrggbbaa`. Without it, the theme chooses. */
  readonly color?: string | undefined;
  /** Of the text, in pixels. */
  readonly size?: number | undefined;
  /** Of an arrow or line, in pixels. Only a script sets it. */
  readonly lineWidth?: number | undefined;
  /** From 0 to 1. Only a script sets it. */
  readonly opacity?: number | undefined;
  /** When it shows. */
  readonly gens?: GenerationRange | undefined;
  /** It shows only while a cell is this many pixels across. Only a script sets it. */
  readonly cellSizes?: { readonly least: number; readonly most: number } | undefined;
}

/** Points name cells, as the author wrote them: (3, 4) is drawn at (3.5, 4.5). A box covers whole cells. */
export type CalloutShape =
  | { readonly kind: 'text'; readonly at: Point }
  | { readonly kind: 'arrow' | 'line'; readonly from: Point; readonly to: Point }
  | { readonly kind: 'box'; readonly box: Rect };

export type Callout = CalloutShape & CalloutStyle;

/** A place in time and space that a tour visits. */
export interface Stop {
  readonly generation: number;
  /** Without it, the window of the stop before, or a fitted one. */
  readonly window?: Rect | undefined;
  /** Seconds to stay. */
  readonly hold?: number | undefined;
  /** Seconds that the way here takes. */
  readonly seconds?: number | undefined;
  readonly caption?: string | undefined;
}

export type Repeat = 'loop' | 'once' | 'bounce';

/** Seconds added to the first frame and to the last. */
export interface Hold {
  readonly first: number;
  readonly last: number;
}

/** So many cells in so many generations. Kept as a ratio, so that whole periods come to whole cells. */
export interface Velocity {
  readonly displacement: Point;
  readonly period: number;
}

/** The options that say what is shown, and when. */
export interface FigureOptions {
  readonly gen?: number | undefined;
  readonly gens?: GenerationRange | undefined;
  /** Generations in a frame. */
  readonly step?: number | undefined;
  /** Frames in a second. */
  readonly fps?: number | undefined;
  readonly view?: Rect | undefined;
  readonly pad?: number | undefined;
  readonly callouts?: readonly Callout[] | undefined;
  readonly tour?: readonly Stop[] | undefined;
  readonly repeat?: Repeat | undefined;
  readonly hold?: Hold | undefined;
  /** How the camera moves as generations pass, on top of any tour. No option sets it: a script or a ship does. */
  readonly drift?: Velocity | undefined;
}

/** What is on show at one instant. */
export interface Cue {
  readonly generation: number;
  /** A window in cells and parts of cells, to be fitted and centred in the board. Absent if the figure leaves it open. */
  readonly camera: Rect | undefined;
  /** Those that show at this generation. They are the figure's own objects, so they can be told apart by identity. */
  readonly callouts: readonly Callout[];
  readonly caption: string | undefined;
}

/** The live cells that descend from the parts of one colour. */
export interface Tint {
  readonly color: string;
  readonly cells: Cells;
}

/** What is drawn with the live cells, and never changes them. */
export interface Overlays {
  /** They share no cell. A live cell in none of them has the theme's colour. */
  readonly tints?: readonly Tint[] | undefined;
  /** Every cell that has lived since the seed. It goes under the live cells, and includes them. */
  readonly history?: Cells | undefined;
  /** The cells that a LifeHistory file marks, alive or not. */
  readonly marked?: Cells | undefined;
  /** A LifeHistory file's boundary cells. */
  readonly walls?: Cells | undefined;
}

/** Colours that only a script can set, as `#rrggbb`. */
export interface ScriptColors {
  readonly grid?: string | undefined;
  readonly history?: string | undefined;
  readonly markedLive?: string | undefined;
  readonly markedDead?: string | undefined;
}
