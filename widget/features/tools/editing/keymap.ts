import { type Point, union } from '../../../../engine/entries/editor.ts';
import { arrowKeys, type Keymap } from '../keys.ts';
import { boxOfCell } from './cell-edits.ts';
import type { Tools } from './tools.ts';

function selectionKeys({ selection }: Tools): Keymap {
  return {
    ...arrowKeys((direction) => selection.nudge(direction)),
    r: () => selection.turn('clockwise'),
    x: () => selection.turn('flip-x'),
    y: () => selection.turn('flip-y'),
    ']': () => selection.change((piece) => piece.stepped(1)),
    '[': () => selection.change((piece) => piece.stepped(-1)),
    enter: () => selection.finish(),
    space: () => selection.finish(),
    escape: () => selection.cancel(),
    delete: () => selection.delete(),
    backspace: () => selection.delete(),
  };
}

/** With Select on, Shift and the arrows grow a box from the cursor. */
function boxKeys({ selection, cursor }: Tools): Keymap {
  const grow = (direction: Point): void => {
    const box = selection.box ?? boxOfCell(cursor.cell);
    cursor.move(direction);
    selection.select(union(box, boxOfCell(cursor.cell)));
  };
  return selection.piece ? {} : arrowKeys(grow, 'shift+');
}

export function keymapOf(tools: Tools): Keymap {
  const { selection, cursor, modes } = tools;
  return {
    ...arrowKeys((direction) => cursor.move(direction)),
    enter: () => tools.toggleCellAtCursor(),
    space: () => tools.toggleCellAtCursor(),
    d: () => tools.toggleMode('draw'),
    s: () => tools.toggleMode('select'),
    'ctrl+a': () => selection.selectAll(),
    'ctrl+z': () => tools.undo(),
    'ctrl+shift+z': () => tools.redo(),
    'ctrl+y': () => tools.redo(),
    ...Object.fromEntries([...'123456789'].map((digit) => [digit, () => tools.pen.choose(Number(digit))])),
    ...(modes.current === 'select' && boxKeys(tools)),
    ...(!selection.isEmpty && selectionKeys(tools)),
  };
}
