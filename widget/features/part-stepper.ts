// Runs a part alone for its `genN`, before it joins a layout or a board.
import { createWorld, type StepOnPlane, snapshotOf } from '../../engine/entries/widget.ts';
import { Player } from '../player.ts';
import type { Downloads } from './loader.ts';

/** Ends a reading that can't go on until a faster stepper has loaded. */
class StepperWanted extends Error {
  readonly player: Player;

  constructor(player: Player) {
    super();
    this.player = player;
  }
}

/** Runs `read`, which can't wait for a download halfway, and runs it again if it turns out to need one. */
export async function withStepper<Result>(downloads: Downloads, read: (step: StepOnPlane) => Result): Promise<Result> {
  const step: StepOnPlane = (cells, rule, generations, budget) => {
    const player = new Player(createWorld({ cells }, { rule }, budget));
    while (!player.approach(generations, budget))
      if (downloads.wantedBy(player).length) throw new StepperWanted(player);
    return snapshotOf(player.cells, budget);
  };
  for (;;) {
    try {
      return read(step);
    } catch (error) {
      if (!(error instanceof StepperWanted)) throw error;
      await downloads.loadNeeded(error.player);
    }
  }
}
