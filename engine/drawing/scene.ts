import type { Point, Rect, Size } from '../base/geometry.ts';
import type { Layer } from './marks.ts';
import type { Paint, Style } from './style.ts';

/** One line of text. (x, y) is on its baseline. */
export interface Text extends Point {
  readonly text: string;
  readonly size: number;
  readonly isCentred: boolean;
  readonly paint: Paint;
}

/** A board: one of a strip, or one frame of an animation. */
export interface Panel {
  readonly box: Rect;
  /** Where the layers' first cell is, in pixels from the box's corner: up and left of it while the camera pans. */
  readonly shift: Point;
  readonly hasGrid: boolean;
  readonly layers: readonly Layer[];
  readonly texts: readonly Text[];
}

/** Everything about a picture but its file format. Sizes are in pixels. */
export interface Scene extends Size {
  readonly label: string;
  readonly style: Style;
  readonly cell: number;
  /** Present if the panels are frames, shown one after another in the same box. */
  readonly animation?: { readonly frames: number; readonly fps: number; readonly isPanning: boolean } | undefined;
  /** Hands over the panels in order. Each is made when its turn comes, and is not to be kept. */
  forEachPanel(draw: (panel: Panel) => void): void;
}

/** A generous width for one character, as a share of the text's size. */
export const CHARACTER_WIDTH = 0.56;
/** From this size on, the bitmap font is drawn double. */
export const LARGE_TEXT_SIZE = 16;
