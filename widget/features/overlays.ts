// The colours of a layout's parts, history, and a LifeHistory file's marks.
import { type Overlays, overlays, showsHistory, type World } from '../../engine/entries/widget.ts';
import type { Board } from '../board.ts';
import { decorate } from './decoration.ts';
import { Track } from './figure/track.ts';

export function attach(board: Board): void {
  const tracks = new WeakMap<World, Track>();
  let shown: Overlays | undefined;
  let timer: ReturnType<typeof setTimeout> | undefined;

  /** An edit comes some way into the run, so its parts are the colours as they then stood. */
  const recoloured = (world: World): World => ({
    ...world,
    parts: world.parts && [{ cells: world.cells, color: undefined }, ...(shown?.tints ?? [])],
  });

  decorate(board, (draft, scene, budget) => {
    const { player, options } = board;
    const { world } = scene;
    const hasHistory = showsHistory(world, options.show);
    if (!player || !draft.live || !(hasHistory || world.parts)) return;
    let track = tracks.get(world);
    if (track?.hasHistory !== hasHistory)
      track = new Track(player.earliest ? recoloured(world) : world, player.earliest, hasHistory);
    tracks.set(world, track);
    const now = track.catchUp(player);
    clearTimeout(timer);
    if (!now && track.canReach(player.generation)) timer = setTimeout(board.draw);
    shown = now ?? shown;
    overlays(draft, { ...scene, overlays: now }, budget);
  });
}
