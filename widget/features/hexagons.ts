// The lattice of a hexagonal rule.
import { onLatticeOf, sockets } from '../../engine/entries/widget.ts';
import type { Board } from '../board.ts';
import { decorate } from './decoration.ts';

export function attach(board: Board): void {
  decorate(board, sockets);
  board.renderer.restyles.add((style, { rule }) => onLatticeOf(rule, style, board.options));
}
