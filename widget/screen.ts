import { Bitmap } from '../engine/cells/bitmap.ts';
import { intersection, type Point, type Rect, rect, type Size } from '../engine/geometry.ts';
import { hasFixedWindow, windowOf } from '../engine/pattern/world.ts';
import { cellLayers, TRAIL_LENGTH, type Trace } from '../engine/picture/layers.ts';
import { hasGridLines, SMALLEST_SHAPED_CELL } from '../engine/picture/marks.ts';
import { isDark, type Style, styleOf } from '../engine/picture/style.ts';
import { Camera, type Shot } from './camera.ts';
import { paintGrid, paintLayer } from './painter.ts';
import type { Player } from './player.ts';
import { digitsOfColor, type Looks } from './settings.ts';
import { newBudget } from './source.ts';

const LARGEST_CANVAS_SIDE = 8192;

let scenery: typeof import('./scenery.ts') | undefined;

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
    const { cells, world } = this.player;
    const context = canvas.getContext('2d');
    const { size } = this;
    const ratio = Math.min(devicePixelRatio, LARGEST_CANVAS_SIDE / Math.max(size.width, size.height));
    const [width, height] = [Math.round(size.width * ratio), Math.round(size.height * ratio)];
    if (!context || !width || !height) return;
    if (canvas.width !== width || canvas.height !== height) Object.assign(canvas, { width, height });
    const style = styleOn(canvas, looks);
    const fixed = this.windowFor(looks);
    const shot = this.camera.shot(size, fixed, looks.cell);
    const line = Math.max(1, Math.floor(ratio));
    // Whole pixels keep shaped cells crisp. The allowance is for sizes that the layout has rounded.
    const pixels = shot.zoom * ratio;
    const scale = pixels < 0.999 ? Math.ceil(1 / pixels) : 1;
    const cell = pixels * scale >= SMALLEST_SHAPED_CELL * line ? Math.floor(pixels + 0.01) : pixels * scale;
    const zoom = cell / scale;
    this.shot = { ...shot, zoom: zoom / ratio };

    // The cells under the canvas, in whole squares; then those of them that exist and are to be shown.
    const [left, top] = [shot.x - width / 2 / zoom, shot.y - height / 2 / zoom];
    const [x, y] = [Math.floor(left / scale) * scale, Math.floor(top / scale) * scale];
    const seen = rect(x, y, (Math.ceil(width / cell) + 1) * scale, (Math.ceil(height / cell) + 1) * scale);
    const isFree = this.camera.held ?? this.camera.showsAll;
    const limit = isFree ? world.board : fixed;
    const window = limit ? intersection(seen, limit) : seen;
    context.clearRect(0, 0, width, height);
    if (!window) return;
    const pixelOf = (at: Point): Point => ({ x: Math.round((at.x - left) * zoom), y: Math.round((at.y - top) * zoom) });
    const corner = pixelOf(window);
    const area = intersection(
      rect(corner.x, corner.y, window.width * zoom, window.height * zoom),
      rect(0, 0, width, height),
    );
    const metrics = { cell, line };
    if (area && hasGridLines(style, metrics)) paintGrid(context, area, corner, metrics, style.colors.grid);
    else if (area && world.board && !style.hasSockets)
      paintGrid(context, area, corner, { cell: Infinity, line }, style.colors.grid);

    const needsScenery = scale > 1 || style.show.includes('neighbors') || style.show.includes('changes');
    if (needsScenery && !scenery)
      import('./scenery.ts').then((loaded) => {
        scenery = loaded;
        redraw();
      }, console.error);
    const budget = newBudget();
    const layers = (scale > 1 && scenery?.densityLayers(cells, window, scale, style, metrics, budget)) || [];
    if (scale === 1) {
      const alive = Bitmap.of(cells, window, budget);
      const traces = style.show.includes('trails') ? this.#traces : [];
      layers.push(
        ...cellLayers(alive, window, traces, style, metrics, budget),
        ...(scenery?.lessonLayers(cells, window, world, style, metrics, budget) ?? []),
      );
      this.#shown = { ...window, cells: alive };
    }
    for (const layer of layers) paintLayer(context, layer, corner, cell, style.colors, scenery?.drawFigure);
    if (!this.cursor) return;
    const at = pixelOf(this.cursor);
    Object.assign(context, { strokeStyle: style.colors.born, lineWidth: 2 * line, globalAlpha: 1 });
    context.strokeRect(at.x, at.y, cell + line, cell + line);
  }
}
