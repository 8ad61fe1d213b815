import type { Size } from '../engine/base/geometry.ts';
import { styleOf } from '../engine/drawing/style.ts';
import type { Looks } from './settings.ts';

const DEFAULT_WIDTH = 640;
const TALLEST = 540;
const NARROWEST_WITH_CONTROLS = 296;

/** The custom properties that styles.ts reads. `window` is the board's shape in cells, if that is known. A
 * `fallback` image of stated size has held the board's place, so the board takes that size. */
export function appearanceOf(
  looks: Looks,
  window: Size | undefined,
  fallback: Element | null,
  rows: number,
): Record<string, unknown> {
  const theme = looks.theme || looks.bg ? styleOf({ ...looks, color: undefined }).colors : undefined;
  const [imageWidth, imageHeight] = ['width', 'height'].map((side) => Number(fallback?.getAttribute(side)));
  const image = imageWidth && imageHeight ? { width: imageWidth, height: imageHeight } : undefined;
  const shape = image ?? window;
  const natural =
    window &&
    (looks.cell
      ? window.width * looks.cell
      : Math.min(DEFAULT_WIDTH, window.width * 48, (TALLEST * window.width) / window.height));
  const width = image?.width ?? natural ?? DEFAULT_WIDTH;
  const shown = Math.max(width, rows ? NARROWEST_WITH_CONTROLS : 0);
  return {
    width: `${shown}px`,
    aspect:
      shape && `${shown} / ${Math.max(looks.cell ? 1 : 40, Math.min(4096, (width * shape.height) / shape.width))}`,
    rows,
    color: looks.color,
    bg: looks.bg,
    'theme-color': theme?.cell,
    'theme-bg': theme?.ground,
    'theme-grid': theme?.grid,
  };
}
