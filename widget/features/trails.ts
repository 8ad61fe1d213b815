import { TRAIL_LENGTH, type Trace, trails } from '../../engine/entries/widget.ts';
import type { Board } from '../board.ts';

export function attach({ renderer }: Board): void {
  /** The generation on show, and then those before it. */
  let traces: Trace[] = [];
  let movesSeen = 0;
  renderer.parts.push((draft, scene, budget) => {
    const { live, viewport } = draft;
    const earlier = renderer.moves === movesSeen ? traces.slice(1) : traces.slice(0, TRAIL_LENGTH);
    const kept = renderer.lastJump > movesSeen ? [] : earlier;
    trails(draft, { ...scene, traces: kept }, budget);
    traces = live ? [{ ...viewport.window, cells: live.cells }, ...kept] : [];
    movesSeen = renderer.moves;
  });
}
