import type { Seed, Viewport, World } from '../engine/entries/widget.ts';
import type { Camera } from './canvas/camera.ts';
import type { Overlay } from './canvas/renderer.ts';
import type { Hosted } from './host.ts';
import type { Player } from './player.ts';
import type { SeedSettings, Settings } from './settings.ts';
import type { Shell } from './shell.ts';

export interface EditOptions {
  /** The generation that the new cells count as. Without it, the present one. */
  readonly generation?: number | undefined;
  /** Whether it is undone together with the edit before, as the later cells of a stroke are. */
  readonly joinsLast?: boolean | undefined;
}

/** What a board lends to its tools and to the playground. */
export interface Workbench extends Hosted {
  readonly shell: Pick<Shell, 'frame' | 'stage' | 'canvas' | 'controls' | 'addStyles'>;
  /** The attributes, parsed. */
  readonly options: Settings;
  readonly player: Player | undefined;
  /** The author's seed, whatever has been edited since. */
  readonly seed: Player | undefined;
  /** Whether the player's cells are not those on show: while loading, jumping or showing an error. */
  readonly isBusy: boolean;
  /** Whether a jump is showing its progress. `element.pause()` stops it. */
  readonly isJumping: boolean;
  /** Whether the reader's button says Play. During a long jump it says Pause, even on a paused board. */
  readonly offersPlay: boolean;
  readonly canUndo: boolean;
  readonly canRedo: boolean;
  readonly camera: Camera;
  /** How cells lay on the canvas in the last frame. */
  readonly viewport: Viewport | undefined;
  readonly overlays: Set<Overlay>;
  /** Shows `world` as one step of the undo history, and fires `life-edit`. It neither pauses nor moves the camera. */
  edit(world: World, options?: EditOptions): void;
  /** The world of any seed, under `options` or else the element's attributes. */
  read(seed: Seed, options?: SeedSettings): Promise<World>;
  togglePlay(): void;
  /** Lets the next seed that loads keep the camera as it is. */
  keepCamera(): void;
  draw(): void;
}
