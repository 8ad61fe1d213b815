// The options as the library's callers write them. A URL's spelling, such as '1e9' or '0-30', works too.
import type { GivenIn } from '../options/table.ts';
import type { Turn } from '../seeds/turns.ts';

export interface GameOptions extends GivenIn<'seed'> {
  /** The most work that each call may do, in units of about a nanosecond. Unlimited if absent. */
  readonly budget?: number;
  /** The most memory that each call may use, in MiB. */
  readonly memory?: number;
}

/** As for a part of a layout. */
export interface PlaceOptions {
  /** Where the top-left of its live cells goes. */
  readonly x?: number;
  readonly y?: number;
  /** Turns, which are clockwise, and flips. They apply in order, before it is placed. */
  readonly turn?: Turn | readonly Turn[];
  /** The generations that it then runs alone. */
  readonly gen?: number | string;
}

/** Without `gen`, an output is of the game's own generation. */
interface GenOption extends Pick<GivenIn<'seed'>, 'gen'> {}

export interface ViewOptions extends GivenIn<'view' | 'padding'> {}

export interface FileOptions extends GenOption, GivenIn<'view'> {}

export interface PlotOptions extends GenOption, GivenIn<'run' | 'size' | 'theme'> {}

export interface PngOptions extends PlotOptions, ViewOptions, GivenIn<'board' | 'figure'> {
  /** Told which commands of the file's script were skipped, if `script` is on and any were. */
  readonly onIgnored?: (commands: readonly string[]) => void;
}

export interface GifOptions extends PngOptions, GivenIn<'timing'> {}

export interface SvgOptions extends GifOptions, GivenIn<'animate'> {}
