import type { Budget } from '../../base/budget.ts';
import { intersection, type Rect, rect } from '../../base/geometry.ts';
import { type Layer, SMALLEST_SHAPED_CELL } from '../marks.ts';
import { LARGE_TEXT_SIZE, type Panel, type Scene, type Text } from '../scene.ts';
import type { Paint } from '../style.ts';
import { forEachTextPixel, GLYPH_ADVANCE, GLYPH_ASCENT } from './font.ts';
import { Palette } from './palette.ts';
import { FULL_COVERAGE, stampOf } from './stamp.ts';

type Brush = ReturnType<Palette['brush']>;

/** Paints a Scene's panels as palette indices, a byte for each pixel. */
export class Raster {
  readonly palette: Palette;
  readonly pixels: Uint8Array;
  readonly #scene: Scene;
  readonly #isSmooth: boolean;
  readonly #budget: Budget;
  readonly #brushes = new Map<string, Brush>();
  readonly #stamps = new Map<string, Uint8Array>();

  /** Smooth edges cost colours, and need a ground to blend into. */
  constructor(scene: Scene, isSmooth: boolean, budget: Budget) {
    const size = scene.width * scene.height;
    budget.hold(size);
    // Rounded up, so that pictures can be compared four pixels at a time.
    this.pixels = new Uint8Array(Math.ceil(size / 4) * 4);
    this.palette = new Palette(scene.style.colors.ground);
    this.#scene = scene;
    this.#isSmooth = isSmooth;
    this.#budget = budget;
  }

  draw(panel: Panel): void {
    if (panel.hasGrid) this.#drawGrid(panel);
    for (const layer of panel.layers) this.#drawLayer(layer, panel);
    for (const text of panel.texts) this.#drawText(text);
  }

  #brush(paint: Paint, opacity = 1): Brush {
    const key = paint + opacity;
    const brush = this.#brushes.get(key) ?? this.palette.brush(this.#scene.style.colors[paint], opacity);
    this.#brushes.set(key, brush);
    return brush;
  }

  #drawGrid({ box, shift }: Panel): void {
    const { width, cell, animation } = this.#scene;
    const color = this.#brush('grid')(0, FULL_COVERAGE);
    const hasBorder = !animation?.isPanning;
    this.#budget.spend(box.height * 60 + (box.width * box.height) / 8);
    const [line, between] = [new Uint8Array(box.width).fill(color), new Uint8Array(box.width)];
    for (let x = shift.x; x < box.width; x += cell) if (x >= 0) between[x] = color;
    if (hasBorder) between[box.width - 1] = color;
    for (let y = 0; y < box.height; y++) {
      const isLine = (y - shift.y) % cell === 0 || (hasBorder && y === box.height - 1);
      this.pixels.set(isLine ? line : between, (box.y + y) * width + box.x);
    }
  }

  #drawLayer({ mark, cells }: Layer, { box, shift }: Panel): void {
    const { cell } = this.#scene;
    const brush = this.#brush(mark.paint, mark.opacity);
    const [left, top] = [box.x + shift.x, box.y + shift.y];
    this.#budget.spend(cells.words.length * 6);
    if (cell < SMALLEST_SHAPED_CELL) {
      const edge = (start: number, index: number): number => start + Math.round(index * cell);
      cells.forEachRun((x, y, length) => {
        const [x0, y0] = [edge(left, x), edge(top, y)];
        this.#fill(rect(x0, y0, edge(left, x + length) - x0, edge(top, y + 1) - y0), box, brush);
      });
      return;
    }
    cells.forEachRun((x, y, length) => {
      const stamp = this.#stamps.get(mark.name) ?? stampOf(mark.figure, cell, this.#isSmooth, this.#budget);
      this.#stamps.set(mark.name, stamp);
      this.#budget.spend(length * (cell * cell * 4 + 60));
      for (let along = x; along < x + length; along++)
        this.#stamp(stamp, left + along * cell, top + y * cell, box, brush);
    });
  }

  #stamp(stamp: Uint8Array, left: number, top: number, clip: Rect, brush: Brush): void {
    const { pixels } = this;
    const { width, cell } = this.#scene;
    const [firstX, endX] = [Math.max(0, clip.x - left), Math.min(cell, clip.x + clip.width - left)];
    const endY = Math.min(cell, clip.y + clip.height - top);
    // Neighbouring pixels nearly always blend alike.
    let [lastKey, painted] = [0, 0];
    for (let y = Math.max(0, clip.y - top); y < endY; y++) {
      for (let x = firstX, at = (top + y) * width + left + firstX; x < endX; x++, at++) {
        const coverage = stamp[y * cell + x];
        if (!coverage) continue;
        const key = coverage * 256 + pixels[at];
        if (key !== lastKey) painted = brush(pixels[at], coverage);
        lastKey = key;
        pixels[at] = painted;
      }
    }
  }

  #fill(area: Rect, clip: Rect, brush: Brush): void {
    const part = intersection(area, clip);
    if (!part) return;
    this.#budget.spend(part.width * part.height * 5 + 70);
    for (let y = part.y; y < part.y + part.height; y++)
      for (let at = y * this.#scene.width + part.x, end = at + part.width; at < end; at++)
        this.pixels[at] = brush(this.pixels[at], FULL_COVERAGE);
  }

  #drawText({ text, x, y, size, isCentred, paint }: Text): void {
    const { width, height } = this.#scene;
    const zoom = size >= LARGE_TEXT_SIZE ? 2 : 1;
    const left = Math.round(isCentred ? x - ((text.length * GLYPH_ADVANCE - 1) * zoom) / 2 : x);
    const top = Math.round(y) - GLYPH_ASCENT * zoom - 1;
    const [picture, brush] = [rect(0, 0, width, height), this.#brush(paint)];
    this.#budget.spend(text.length * 1000);
    forEachTextPixel(text, (dx, dy) => this.#fill(rect(left + dx * zoom, top + dy * zoom, zoom, zoom), picture, brush));
  }
}
