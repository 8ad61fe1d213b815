import { type Point, rect, type Size } from '../base/geometry.ts';
import type { Pattern } from './pattern.ts';

const POSITION = /#CXRLE[^\n]{0,80}?Pos ?= ?([-+]?\d+) ?, ?([-+]?\d+)/i;

/** Where an RLE's runs start, and its frame, from the text above them and its header's size. */
export function placeOfRle(
  above: string,
  size: Size | undefined,
): { corner: Point } & Pick<Pattern, 'frame' | 'origin'> {
  const position = POSITION.exec(above);
  const corner = { x: Number(position?.[1]) || 0, y: Number(position?.[2]) || 0 };
  return {
    corner,
    frame: size && rect(corner.x, corner.y, Math.max(1, size.width), Math.max(1, size.height)),
    origin: position ? 'centre' : undefined,
  };
}
