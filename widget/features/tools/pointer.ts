import type { Point } from '../../../engine/base/geometry.ts';
import type { Workbench } from '../../workbench.ts';
import { pointAt as planePoint } from '../pointing.ts';
import type { Editor } from './editor.ts';
import type { Navigation } from './navigation.ts';

const WHEEL_PIXELS_PER_DOUBLING = 200;

interface Hands {
  readonly bench: Workbench;
  readonly canvas: HTMLCanvasElement;
  readonly navigation: Navigation;
  readonly editor: Editor;
  readonly isDrawing: () => boolean;
}

/** One pointer draws or pans, and two pinch. The wheel zooms only with Ctrl, so the page still scrolls. */
export function listenToPointers({ bench, canvas, navigation, editor, isDrawing }: Hands): void {
  const pointers = new Map<number, Point>();
  /** A finger's first cell waits until it moves or lifts, since a second finger would make it a pinch. */
  let stroke: { last: Point; isAlive: boolean } | undefined;
  const pointAt = (client: Point): Point => planePoint(bench, client);
  const cellAt = (client: Point): Point => {
    const { x, y } = pointAt(client);
    return { x: Math.floor(x), y: Math.floor(y) };
  };
  const extendStroke = (client: Point): void => {
    if (!stroke) return;
    const cell = cellAt(client);
    editor.line(stroke.last, cell, stroke.isAlive);
    stroke.last = cell;
  };

  canvas.addEventListener('pointerdown', (event) => {
    if (event.button > 1 || !(bench.element.controls || bench.element.editable)) return;
    pointers.set(event.pointerId, { x: event.x, y: event.y });
    canvas.setPointerCapture(event.pointerId);
    const draws = isDrawing() && pointers.size === 1 && event.button === 0 && !event.shiftKey;
    stroke = draws ? { last: cellAt(event), isAlive: !editor.isAlive(cellAt(event)) } : undefined;
    if (event.pointerType !== 'touch') extendStroke(event);
  });
  canvas.addEventListener('pointermove', (event) => {
    const before = pointers.get(event.pointerId);
    if (!before) return;
    const other = [...pointers].find(([id]) => id !== event.pointerId)?.[1];
    pointers.set(event.pointerId, { x: event.x, y: event.y });
    if (stroke) return extendStroke(event);
    if (!bench.element.controls) return;
    const share = other ? 0.5 : 1;
    navigation.pan((event.x - before.x) * share, (event.y - before.y) * share);
    if (!other) return;
    const gap = (from: Point): number => Math.max(1, Math.hypot(from.x - other.x, from.y - other.y));
    navigation.zoom(gap(event) / gap(before), pointAt({ x: (event.x + other.x) / 2, y: (event.y + other.y) / 2 }));
  });
  for (const type of ['pointerup', 'pointercancel'] as const) {
    canvas.addEventListener(type, (event) => {
      if (type === 'pointerup') extendStroke(event);
      pointers.delete(event.pointerId);
      stroke = undefined;
    });
  }
  // One finger may scroll the page, but two belong to the board.
  canvas.addEventListener(
    'touchmove',
    (event) => event.targetTouches.length > 1 && event.cancelable && event.preventDefault(),
    { passive: false },
  );
  const onWheel = (event: WheelEvent): void => {
    if (!bench.element.controls || !(event.ctrlKey || event.metaKey)) return;
    event.preventDefault();
    navigation.zoom(2 ** (-event.deltaY / WHEEL_PIXELS_PER_DOUBLING), pointAt(event));
  };
  canvas.addEventListener('wheel', onWheel, { passive: false });
}
