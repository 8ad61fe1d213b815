// What a press on an editable board does.
import type { Point } from '../../../../engine/entries/editor.ts';
import type { Drag } from '../gestures.ts';
import type { Tools } from './tools.ts';

function drawing({ board, pen }: Tools, start: Point, isMouse: boolean): Drag {
  const { element } = board.bench;
  const mayOnlyPause = element.playing && board.keeper.pausesOnClick;
  element.pause();
  // A finger's first cell waits until it moves or lifts, since a second finger would make it a pinch.
  const drawsAtOnce = isMouse && !mayOnlyPause;
  const stroke = pen.stroke(start, drawsAtOnce);
  if (drawsAtOnce) stroke.move(start);
  if (!mayOnlyPause) return stroke;
  const sayPaused = (): void => board.status.say('Paused. Now a click or a drag draws.');
  return { ...stroke, end: (at, hasMoved) => (hasMoved ? stroke.end?.(at, true) : sayPaused()) };
}

/** A board that can't be panned has one use for a tap or a sideways drag, so either turns Draw on. */
function firstTouch({ pen, modes }: Tools, start: Point): Drag {
  const stroke = pen.stroke(start, false);
  const end = (at: Point, hasMoved: boolean): void => {
    modes.choose('draw');
    stroke.end?.(at, hasMoved);
  };
  return { ...stroke, end };
}

export function dragOf(tools: Tools, press: PointerEvent): Drag | undefined {
  const { board, modes, selection, cursor } = tools;
  const { element } = board.bench;
  if (!element.editable || !board.cells) return undefined;
  modes.notePointer(press);
  cursor.hide();
  const start = { x: press.clientX, y: press.clientY };
  if (!selection.isEmpty || modes.current === 'select') {
    board.holdStill();
    board.status.clear();
    return selection.drag(start);
  }
  // Cells smaller than pixels can't be aimed at, so there a drag pans.
  const isTooFine = element.controls && (board.bench.viewport?.scale ?? 1) > 1;
  if (modes.current === 'draw' && isTooFine) return void board.status.say('Zoom in to draw.');
  if (modes.current === 'draw') return drawing(tools, start, press.pointerType === 'mouse');
  return element.controls || modes.isChosen ? undefined : firstTouch(tools, start);
}
