// Steps a small solid or wrapped board in plain JS.
import { BoardUniverse, startScalarStepper } from '../../engine/entries/widget.ts';
import { steppers } from '../player.ts';

export function attach(): void {
  steppers.board ??= ({ cells, rule, topology }, budget) =>
    new BoardUniverse(cells, rule, topology, topology.edges === 'wrap', startScalarStepper, budget);
}
