// Callouts, tours and runs of generations.
import { FIGURE_OPTIONS } from '../../engine/entries/widget.ts';
import type { Board } from '../board.ts';
import { attachCallouts } from './figure/callouts.ts';
import { directorOf } from './figure/director.ts';

export const OPTIONS = FIGURE_OPTIONS;

export function attach(board: Board): void {
  attachCallouts(board);
  directorOf(board);
}
