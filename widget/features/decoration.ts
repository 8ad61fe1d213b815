// What the features that draw more than plain cells have in common.
import type { Part } from '../../engine/entries/widget.ts';
import type { Board } from '../board.ts';
import { exactColors } from '../canvas/exact-colors.ts';
import { paintShaded } from '../canvas/shading-painter.ts';
import { paintShape } from '../canvas/shape-painter.ts';

export function decorate({ renderer, shell }: Board, part?: Part): void {
  if (!renderer.brushes.paintShape)
    renderer.restyles.add((style) => ({ ...style, colors: exactColors(style.colors, shell.canvas) }));
  Object.assign(renderer.brushes, { paintShape, paintShaded });
  if (part) renderer.parts.add(part);
}

/** Round cells and the editor's overlays need it too. */
export function attach(board: Board): void {
  decorate(board);
}
