// Steps a small board in plain JS.
import { plainBoard } from '../../engine/entries/widget.ts';
import { steppers } from '../player.ts';

export function attach(): void {
  steppers.board ??= ({ cells, rule, topology }, budget) => plainBoard(cells, rule, topology, budget);
}
