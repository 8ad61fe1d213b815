import type { Budget } from '../../base/budget.ts';
import { intersection, ORIGIN, padded, type Rect, rect } from '../../base/geometry.ts';
import * as PRICES from '../../base/prices/drawing.ts';
import { isShaped } from '../../drawing/compose.ts';
import {
  type Annotation,
  type Box,
  type Drawing,
  EMPTY_CELL_ORDER,
  type Fill,
  type Layer,
  type Path,
  type Text,
} from '../../drawing/drawing.ts';
import { type Colors, GRID_PAINT, MATTE_PAINT, type MajorGrid } from '../../drawing/look.ts';
import type { Viewport } from '../../drawing/viewport.ts';
import type { Picture } from '../picture.ts';
import { paintEmptyCells, paintLines, paintSquares, paintStamps } from './cell-painters.ts';
import { Typesetter } from './font.ts';
import { type Brush, LayerBrushes, Palette } from './palette.ts';
import { PixelBuffer } from './pixel-buffer.ts';
import { FULL_COVERAGE, type Stamp, stampOf } from './stamp.ts';

/** Steps of coverage at the edges of cells, and of callouts and text. One step is a hard edge. */
export interface Smoothing {
  readonly cells: number;
  readonly annotations: number;
}

export const SMOOTH: Smoothing = { cells: FULL_COVERAGE / 2, annotations: FULL_COVERAGE };

/** Paints Drawings as palette indices. */
export class Raster {
  readonly palette: Palette;
  readonly buffer: PixelBuffer;
  readonly #colors: Colors;
  readonly #smoothing: Smoothing;
  readonly #budget: Budget;
  readonly #typesetter: Typesetter;
  /** The last stamp of each name, and what it was made from. */
  readonly #stamps = new Map<string, { shape: Box | Path; source: string; stamp: Stamp }>();

  constructor(picture: Picture, smoothing: Smoothing, budget: Budget) {
    this.#colors = picture.style.colors;
    this.#smoothing = smoothing;
    this.#budget = budget;
    this.#typesetter = new Typesetter(smoothing.annotations, budget);
    this.palette = new Palette(this.#colors.ground, budget);
    this.buffer = new PixelBuffer(picture, Boolean(picture.animation), budget);
  }

  paint(drawing: Drawing): void {
    this.paintGrid(drawing);
    this.paintOverGrid(drawing);
  }

  /** Paints the lines or the empty cells: all that stays the same while the viewport does. */
  paintGrid({ viewport, hasGrid, majorGrid, layers }: Drawing): void {
    this.#clipTo(viewport);
    const emptyCell = layers.find(({ mark }) => mark.order === EMPTY_CELL_ORDER);
    if (!hasGrid && !emptyCell) return;
    if (emptyCell)
      paintEmptyCells(this.buffer, viewport, emptyCell, (layer) => this.#paintLayer(layer, viewport), this.#budget);
    else paintLines(this.buffer, viewport, this.#brush({ paint: GRID_PAINT, opacity: 1 }), this.#budget);
    if (hasGrid && majorGrid) this.#paintMajorGrid(majorGrid, viewport);
  }

  #paintMajorGrid(grid: MajorGrid, viewport: Viewport): void {
    const brush = this.#brush({ paint: grid.paint, opacity: 1 });
    const { round } = Math;
    for (const { x, y, width, height } of grid.linesOver(viewport.window, viewport)) {
      this.#budget.spend(PRICES.run);
      this.buffer.fill(round(x), round(y), round(x + width), round(y + height), brush);
    }
  }

  paintOverGrid({ viewport, layers, paths, texts, outerPaths = [] }: Drawing): void {
    this.#clipTo(viewport);
    for (const layer of layers) if (layer.mark.order !== EMPTY_CELL_ORDER) this.#paintLayer(layer, viewport);
    for (const path of paths) this.#paintPath(path);
    this.buffer.clip = rect(0, 0, this.buffer.width, this.buffer.height);
    for (const path of outerPaths) this.#paintPath(path);
    for (const text of texts) this.#paintText(text);
  }

  #clipTo({ box }: Viewport): void {
    const { buffer } = this;
    buffer.clip = intersection(box, rect(0, 0, buffer.width, buffer.height)) ?? rect(0, 0, 0, 0);
  }

  #brush({ paint, opacity }: Fill): Brush {
    return this.palette.brush(paint(this.#colors), opacity);
  }

  #paintLayer(layer: Layer, viewport: Viewport): void {
    const { buffer } = this;
    const budget = this.#budget;
    const { name, shape } = layer.mark;
    budget.spend(layer.cells.words.length * PRICES.visitSquare);
    const brushes = new LayerBrushes(layer, this.palette, this.#colors);
    const isSquare = shape.kind === 'box' && !shape.radius && !shape.outline && shape.x === shape.y;
    if (!isShaped(viewport)) paintSquares(buffer, viewport, layer, undefined, brushes, budget);
    else if (isSquare) paintSquares(buffer, viewport, layer, shape, brushes, budget);
    else if (!layer.cells.words.some(Boolean)) return;
    else if (shape.kind === 'text') {
      const { letters, x, y } = this.#typesetter.set(shape);
      paintStamps(buffer, viewport, layer, letters[0].stamp, { x, y }, brushes, budget);
    } else {
      // A hexagon's points stick out of its square.
      const side = Math.ceil(viewport.cell);
      const reach = padded(rect(0, 0, side, side), side >> 2);
      const stamp = this.#stampFor(name, shape, reach, this.#smoothing.cells);
      paintStamps(buffer, viewport, layer, stamp, ORIGIN, brushes, budget);
    }
  }

  #stampFor(name: string, shape: Box | Path, clip: Rect, levels: number): Stamp {
    const budget = this.#budget;
    const last = this.#stamps.get(name);
    budget.spend(last?.shape === shape ? PRICES.reuseAnnotation : PRICES.placeShape);
    if (last?.shape === shape) return last.stamp;
    const source = JSON.stringify([shape, clip]);
    const stamp =
      last?.source === source ? last.stamp : budget.temporarily(() => stampOf([shape], clip, levels, budget));
    this.#stamps.set(name, { shape, source, stamp });
    return stamp;
  }

  #paintPath(path: Annotation<Path>): void {
    const { buffer } = this;
    const stamp = this.#stampFor(path.name ?? '', path.shape, buffer.clip, this.#smoothing.annotations);
    this.#budget.spend(stamp.price);
    buffer.stamp(stamp, 0, 0, this.#brush(path));
  }

  #paintText(text: Annotation<Text>): void {
    const { letters, x, y } = this.#typesetter.set(text.shape);
    const paintAll = (part: 'halo' | 'stamp', brush: Brush): void => {
      let pen = x;
      for (const letter of letters) {
        const stamp = letter[part];
        if (stamp) {
          this.#budget.spend(stamp.price);
          this.buffer.stamp(stamp, pen, y, brush);
        }
        pen += letter.advance;
      }
    };
    if (text.shape.halo) paintAll('halo', this.#brush({ ...text, paint: MATTE_PAINT }));
    paintAll('stamp', this.#brush(text));
  }
}
