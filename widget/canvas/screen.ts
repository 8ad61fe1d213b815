import { intersection, type Point, type Rect, rect, type Size } from '../../engine/base/geometry.ts';
import { Bitmap } from '../../engine/cells/bitmap.ts';
import { cellLayers, TRAIL_LENGTH, type Trace } from '../../engine/drawing/layers.ts';
import { hasGridLines, type Layer } from '../../engine/drawing/marks.ts';
import { isDark, type Style, styleOf } from '../../engine/drawing/style.ts';
import { hasFixedWindow, windowOf } from '../../engine/seeds/world.ts';
import type { Player } from '../player.ts';
import { digitsOfColor, type Looks } from '../settings.ts';
import { newBudget } from '../source.ts';
import { Camera, type Shot } from './camera.ts';
import { paintCursor, paintGrid, paintLayer } from './painter.ts';
import { type Viewport, viewportOf } from './viewport.ts';

let scenery: typeof import('../features/scenery.ts') | undefined;

export function themed(looks: Looks): Looks {
  const scheme = matchMedia('(prefers-color-scheme: dark)').matches ? 'dark' : 'light';
  return looks.theme === 'auto' ? { ...looks, theme: scheme } : looks;
}

/** The stylesheet settles the cell and grid colours, among attributes, custom properties, theme and page. */
function styleOn(canvas: HTMLCanvasElement, looks: Looks): Style {
  const { color: cell, outlineColor, caretColor: grid } = getComputedStyle(canvas);
  const color = `#${digitsOfColor(cell) ?? '000000'}`;
  const style = styleOf({ ...looks, color, theme: looks.theme ?? (isDark(color) ? 'light' : 'dark') });
  return { ...style, colors: { ...style.colors, cell, grid, ink: looks.theme ? style.colors.ink : outlineColor } };
}

/** Shows one Player on a canvas, through a camera. */
export class Screen {
  readonly camera: Camera;
  /** The shot last drawn, with its zoom as rounded to the pixels, and the board's size then. */
  shot: Shot = { x: 0, y: 0, zoom: 1 };
  size: Size = { width: 0, height: 0 };
  /** The cell that the keyboard is on. */
  cursor: Point | undefined;
  readonly player: Player;
  #traces: Trace[] = [];
  #shown: Trace | undefined;

  constructor(player: Player) {
    this.player = player;
    this.camera = new Camera(player.world);
    this.moveOn(true);
  }

  /** The window that the author or the board has fixed. */
  windowFor({ view }: Looks): Rect | undefined {
    const { world } = this.player;
    return view ?? (hasFixedWindow(world) ? windowOf(world, world.frame) : undefined);
  }

  /** Takes note of a new generation. */
  moveOn(hasJumped: boolean): void {
    const { world, cells } = this.player;
    if (hasJumped) this.#traces = [];
    else if (this.#shown && this.#traces.unshift(this.#shown) > TRAIL_LENGTH) this.#traces.pop();
    this.#shown = undefined;
    if (this.camera.showsAll || !hasFixedWindow(world)) this.camera.follow(cells, hasJumped);
  }

  /** `redraw` is called if something more had to be loaded. */
  draw(canvas: HTMLCanvasElement, looks: Looks, redraw: () => void): void {
    const { board } = this.player.world;
    const { camera, size } = this;
    const context = canvas.getContext('2d');
    if (!context || size.width < 1 || size.height < 1) return;
    const fixed = this.windowFor(looks);
    const viewport = viewportOf(camera.shot(size, fixed, looks.cell), size);
    const { pixels, metrics, pixelOf } = viewport;
    this.shot = viewport.shot;
    if (canvas.width !== pixels.width || canvas.height !== pixels.height)
      [canvas.width, canvas.height] = [pixels.width, pixels.height];
    context.clearRect(0, 0, pixels.width, pixels.height);
    // Once the reader has the camera, only a board's own edges limit what is shown.
    const limit = camera.held || camera.showsAll ? board : fixed;
    const window = limit ? intersection(viewport.cells, limit) : viewport.cells;
    if (!window) return;

    const style = styleOn(canvas, looks);
    const corner = pixelOf(window);
    const end = pixelOf({ x: window.x + window.width, y: window.y + window.height });
    const area = intersection(rect(corner.x, corner.y, end.x - corner.x, end.y - corner.y), pixels);
    const hasLines = hasGridLines(style, metrics);
    // A board without lines still gets its border.
    if (area && (hasLines || (board && !style.hasSockets)))
      paintGrid(context, area, corner, hasLines ? metrics.cell : Infinity, metrics.line, style.colors.grid);
    for (const layer of this.#layersIn(window, viewport, style, redraw))
      paintLayer(context, layer, corner, metrics.cell, style.colors, scenery?.drawFigure);
    if (this.cursor) paintCursor(context, pixelOf(this.cursor), metrics, style.colors.born);
  }

  #layersIn(window: Rect, { scale, metrics }: Viewport, style: Style, redraw: () => void): Layer[] {
    const { cells, world } = this.player;
    const budget = newBudget();
    if (!scenery && (scale > 1 || style.show.includes('neighbors') || style.show.includes('changes')))
      import('../features/scenery.ts').then((loaded) => {
        scenery = loaded;
        redraw();
      }, console.error);
    if (scale > 1) return scenery?.densityLayers(cells, window, scale, style, metrics, budget) ?? [];
    const alive = Bitmap.of(cells, window, budget);
    this.#shown = { ...window, cells: alive };
    return [
      ...cellLayers(alive, window, style.show.includes('trails') ? this.#traces : [], style, metrics, budget),
      ...(scenery?.lessonLayers(cells, window, world, style, metrics, budget) ?? []),
    ];
  }
}
