import { clamp, type Point } from '../../base/geometry.ts';
import type { Callout } from '../figure.ts';
import type { Annotation } from './script.ts';

const USUAL_LABEL_SIZE = 18;
const LABEL_SIZES = { least: 11, most: 72 };
const WIDEST_LINE = 24;
/** An annotation shows from a quarter of its zoom to four times it. */
const ZOOM_RANGE = 4;

/** `corner` is the pattern's top-left, and `viewZoom` the script's zoom if it has just one. */
export function calloutsOf({ kind, points, zoom, pen, text }: Annotation, corner: Point, viewZoom?: number): Callout[] {
  const places = points.map(({ x, y }) => ({ x: corner.x + x, y: corner.y + y }));
  const { color, gens, opacity } = pen;
  const style = { color, gens, opacity, cellSizes: { least: zoom / ZOOM_RANGE, most: zoom * ZOOM_RANGE } };
  if (kind === 'LABEL') {
    const scale = viewZoom && !pen.isFixed ? viewZoom / zoom : 1;
    const size = clamp(Math.round((pen.size ?? USUAL_LABEL_SIZE) * scale), LABEL_SIZES.least, LABEL_SIZES.most);
    return text ? [{ ...style, kind: 'text', at: places[0], text, size }] : [];
  }
  const stroke = kind === 'ARROW' && !pen.isHeadless ? 'arrow' : 'line';
  const lineWidth = pen.size && Math.min(pen.size, WIDEST_LINE);
  return places.slice(1).map((to, index) => ({ ...style, kind: stroke, from: places[index], to, lineWidth }));
}
