import { clamp, describe, type Size, type Style, subjectOf } from '../engine/entries/widget.ts';
import type { Host } from './host.ts';
import type { Player } from './player.ts';
import type { Settings } from './settings.ts';

// In CSS pixels.
const DEFAULT_WIDTH = 640;
const LARGEST_CELL = 48;
const TALLEST_BY_DEFAULT = 540;
const SHORTEST_BY_DEFAULT = 40;
const TALLEST = 4096;
const NARROWEST_WITH_TOOLS = 296;

export function labelOf(player: Player | undefined, isPlaying: boolean): string {
  const name = player?.world.credits.name;
  // A name that changed with each generation would never stop talking.
  return player && !isPlaying ? describe(name, player.generation, player.population) : `${subjectOf(name)}, animated`;
}

function sizeIfBoth(width: unknown, height: unknown): Size | undefined {
  const size = { width: Number(width), height: Number(height) };
  return size.width > 0 && size.height > 0 ? size : undefined;
}

function naturalWidth({ width, height }: Size, cell: number | undefined): number {
  return width * (cell ?? Math.min(LARGEST_CELL, DEFAULT_WIDTH / width, TALLEST_BY_DEFAULT / height));
}

/** The custom properties that styles.ts reads. `shape` is the seed's own, in cells, and `style` the theme's. */
export function appearanceOf(
  element: Host,
  options: Settings,
  shape: Size | null | undefined,
  style: Style | undefined,
): Record<string, unknown> {
  // Until their parsers arrive, plain numbers in the attributes give the size, so that the page moves only once.
  const [, , viewWidth, viewHeight] = String(element.view).split(/[\s,]+/);
  const { view = sizeIfBoth(viewWidth, viewHeight), cols = element.cols, rows = element.rows, color, bg } = options;
  const cell = options.cell ?? (Number(element.cell) || undefined);
  const theme = style?.colors;
  const toolbars = Number(element.controls) + Number(element.editable);
  const window = view ?? sizeIfBoth(cols, rows) ?? shape;
  // A fallback image of stated size has held the board's place, so the board takes that size; or a script's.
  const sideOfImage = (side: string): unknown => element.querySelector('img')?.getAttribute(side);
  const image = sizeIfBoth(sideOfImage('width'), sideOfImage('height')) ?? sizeIfBoth(options.width, options.height);
  const proportions = image ?? window;
  const width = image?.width ?? (window ? naturalWidth(window, cell) : DEFAULT_WIDTH);
  const height = proportions && (width * proportions.height) / proportions.width;
  const shownWidth = Math.max(width, toolbars ? NARROWEST_WITH_TOOLS : 0);
  const isFlexible = Number(getComputedStyle(element).flexGrow) > 0;
  return {
    width: `${shownWidth}px`,
    aspect: height && `${shownWidth} / ${clamp(height, cell ? 1 : SHORTEST_BY_DEFAULT, TALLEST)}`,
    height: isFlexible ? 'auto' : undefined,
    'min-height': isFlexible ? 0 : undefined,
    rows: toolbars,
    color,
    bg,
    'theme-color': theme?.cell,
    'theme-bg': theme?.ground,
    'theme-grid': theme?.grid,
    'theme-ink': theme?.ink,
  };
}
