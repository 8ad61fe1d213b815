import { sockets, styleOf } from '../../engine/entries/widget.ts';
import type { Board } from '../board.ts';
import { darkScheme } from '../controllers/surroundings.ts';

export function attach(board: Board): void {
  board.renderer.parts.add(sockets);
  board.optionSteps.theme = () => {
    const { theme, bg } = board.options;
    const scheme = darkScheme().matches ? 'dark' : 'light';
    board.theme = theme || bg ? styleOf({ theme: theme === 'auto' ? scheme : theme, bg }) : undefined;
  };
}
