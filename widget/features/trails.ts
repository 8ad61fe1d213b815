import { TRAIL_LENGTH, type Trace, trails } from '../../engine/entries/widget.ts';
import type { Board } from '../board.ts';

export function attach({ renderer }: Board): void {
  let shown: Trace[] = [];
  let traces: Trace[] = [];
  renderer.moveListeners.add((hasJumped) => {
    traces = hasJumped ? [] : [...shown, ...traces].slice(0, TRAIL_LENGTH);
    shown = [];
  });
  renderer.parts.add((draft, scene, budget) => {
    shown = draft.live ? [{ ...draft.viewport.window, cells: draft.live.cells }] : [];
    trails(draft, { ...scene, traces }, budget);
  });
}
