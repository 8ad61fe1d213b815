// Coordinates along the top and the left.
import { rulers } from '../../engine/entries/widget.ts';
import type { Board } from '../board.ts';
import { decorate } from './decoration.ts';

export function attach(board: Board): void {
  decorate(board, rulers);
}
