// Neighbour counts, and the marks of births and deaths.
import { lesson } from '../../engine/entries/widget.ts';
import type { Board } from '../board.ts';
import { decorate } from './decoration.ts';

export function attach(board: Board): void {
  decorate(board, lesson);
}
