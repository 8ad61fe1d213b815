// What a LifeViewer script says, in its own terms.
import type { Point } from '../../base/geometry.ts';
import type { Callout, ScriptColors, Velocity } from '../figure.ts';

/** What holds at the start, or is reached at a `T`, or at the end of a `PAUSE`. The rest stays as it was. */
export interface Waypoint {
  generation: number;
  /** Of a pause. */
  seconds?: number;
  /** Pixels per cell. */
  zoom?: number;
  /** The camera's centre, from the pattern's. */
  x?: number;
  y?: number;
  fits?: boolean;
  fps?: number;
  step?: number;
  /** It shows on the way here. */
  caption?: string;
}

/** How the next labels, arrows or polylines are to look. */
export interface Pen extends Pick<Callout, 'color' | 'gens' | 'opacity'> {
  /** Of text or of a line, in pixels. */
  readonly size?: number | undefined;
  /** Whether text keeps its size at any zoom. */
  readonly isFixed?: boolean;
  readonly isHeadless?: boolean;
}

export type PenName = 'LABEL' | 'ARROW' | 'POLY';

export interface Annotation {
  readonly kind: PenName;
  /** From the pattern's top-left. */
  readonly points: readonly Point[];
  /** The zoom that it is meant for. */
  readonly zoom: number;
  readonly pen: Pen;
  readonly text?: string;
}

export interface Script {
  /** The file has no script, whatever brackets it may have. */
  readonly isEmpty: boolean;
  /** The first is the start. */
  readonly waypoints: Waypoint[];
  /** The waypoint that commands now go to. While a point of interest is described, it is none of `waypoints`. */
  current: Waypoint;
  readonly annotations: Annotation[];
  readonly pens: Record<PenName, Pen>;
  readonly colors: { -readonly [Name in keyof ScriptColors | 'ground' | 'cell' | 'dead']?: string };
  readonly ignored: Set<string>;
  width?: number;
  height?: number;
  startsAt?: number;
  loopsAt?: number | undefined;
  stopsAt?: number | undefined;
  drift?: Velocity | undefined;
  plays?: boolean;
  hasGrid?: boolean;
  hidesControls?: boolean;
  themedAt?: Waypoint;
}
