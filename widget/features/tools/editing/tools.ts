import { ORIGIN } from '../../../../engine/entries/editor.ts';
import type { Toolbox } from '../toolbox.ts';
import { Board } from './board.ts';
import { Clipboard } from './clipboard.ts';
import { Cursor } from './cursor.ts';
import { type Mode, Modes } from './modes.ts';
import { Pen } from './pen.ts';
import { Selection } from './selection.ts';

/** The editing tools of one element, and the commands that involve several. Buttons, keys and pointers drive them. */
export class Tools {
  readonly toolbox: Toolbox;
  readonly board: Board;
  readonly modes: Modes;
  readonly pen: Pen;
  readonly selection: Selection;
  readonly clipboard: Clipboard;
  readonly cursor: Cursor;

  constructor(toolbox: Toolbox) {
    this.toolbox = toolbox;
    this.board = new Board(toolbox.bench, toolbox.status);
    this.modes = new Modes(toolbox.bench);
    this.pen = new Pen(this.board);
    this.selection = new Selection(this.board);
    this.clipboard = new Clipboard(this.board, this.selection);
    this.cursor = new Cursor(this.board, toolbox.navigation);
  }

  /** Turns a mode on, or off again. */
  toggleMode(mode: Mode): void {
    const { modes, board } = this;
    this.selection.finish();
    modes.choose(modes.current === mode ? 'move' : mode);
    if (modes.current !== 'move') board.bench.element.pause();
    if (modes.current === 'select') board.status.say('Drag a box around some cells.');
  }

  /** With a piece in hand, this puts it back. */
  undo(): void {
    const hadPiece = this.selection.piece !== undefined;
    this.selection.cancel();
    if (!hadPiece) this.board.keeper.undo();
  }

  redo(): void {
    this.selection.cancel();
    this.board.keeper.redo();
  }

  toggleCellAtCursor(): void {
    this.board.attempt(() => this.pen.toggle(this.cursor.cell));
    this.cursor.move(ORIGIN);
  }
}
