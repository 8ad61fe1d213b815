// All the cells that bear one mark, as paths whose unit is a cell. There are two ways to write them:
//
// - Runs, `m3 0h3`, are stretches of one stroke, which dashes cut into squares or dots. They are quick to paint.
// - Vertices, `h3 1 1`, each get a copy of a <marker>. They take any shape, print as vectors (which a <pattern>
//   doesn't) and are two thirds the size, but a browser paints them one by one.
import type { Budget } from '../../base/budget.ts';
import { ByteWriter } from '../../base/byte-writer.ts';
import type { Point } from '../../base/geometry.ts';
import { MAX_FILE_BYTES } from '../../base/limits.ts';
import * as PRICES from '../../base/prices/drawing.ts';
import type { Box, Mark } from '../drawing.ts';
import type { Viewport } from '../viewport.ts';
import type { SvgDocument } from './document.ts';
import { matrixOf, short } from './markup.ts';
import { elementOf, paintOf } from './shapes.ts';

export const TOO_LONG = 'Try fewer gens, a smaller view, or /png or /gif.';

const SPACE = ' '.charCodeAt(0);
const MINUS = '-'.charCodeAt(0);
const ZERO = '0'.charCodeAt(0);
const MOVE = 'm'.charCodeAt(0);
const LINE = 'l'.charCodeAt(0);
const ACROSS = 'h'.charCodeAt(0);
const DASH_PLACES = 4;

/** The mark's shape, if a stroke can draw it and that is the better way. */
function strokedBox({ shape }: Mark, { cell }: Viewport, prefersVertices: boolean): Box | undefined {
  if (shape.kind !== 'box' || shape.outline || shape.x !== shape.y) return undefined;
  const canBeDashed = shape.radius === 0 || shape.radius === shape.size / 2;
  return shape.size === cell || (canBeDashed && !prefersVertices) ? shape : undefined;
}

export class MarkGroup {
  readonly mark: Mark;
  /** The mark's shape was made for this one's cells. */
  readonly #viewport: Viewport;
  readonly #box: Box | undefined;
  readonly #budget: Budget;
  readonly #out: ByteWriter;
  #penX = 0;
  #penY = 0;
  /** The command that further numbers would repeat. */
  #command = 0;
  #cellsInPath = 0;

  constructor(mark: Mark, viewport: Viewport, prefersVertices: boolean, budget: Budget) {
    budget.spend(PRICES.svgElement);
    this.mark = mark;
    this.#viewport = viewport;
    this.#box = strokedBox(mark, viewport, prefersVertices);
    this.#budget = budget;
    this.#out = new ByteWriter(budget, MAX_FILE_BYTES, TOO_LONG);
  }

  get byteLength(): number {
    return this.#out.length;
  }

  addRun(x: number, y: number, length: number): void {
    const isFirst = this.#cellsInPath === 0;
    const dx = x - this.#penX;
    const dy = y - this.#penY;
    if (isFirst) this.#out.text('<path d="');
    if (this.#box) {
      this.#budget.spend(PRICES.svgRun);
      this.#writePair(MOVE, dx, dy);
      this.#write(ACROSS, length);
    } else {
      this.#budget.spend(PRICES.svgRun + length * PRICES.svgVertex);
      if (isFirst || dy) this.#writePair(isFirst ? MOVE : LINE, dx, dy);
      else this.#write(ACROSS, dx);
      for (let more = 1; more < length; more++) this.#write(ACROSS, 1);
    }
    this.#penX = this.#box ? x + length : x + length - 1;
    this.#penY = y;
    this.#cellsInPath += length;
  }

  /** A path for each frame lets a browser skip those that are out of sight. */
  endPath(): void {
    if (!this.#cellsInPath) return;
    // A path needs two vertices, and the second must not get a marker of its own.
    this.#out.text(this.#cellsInPath === 1 && !this.#box ? 'h1" marker-end="none"/>' : '"/>');
    this.#cellsInPath = this.#penX = this.#penY = this.#command = 0;
  }

  /** Cell (0, 0) goes where the first cell of `place` is. */
  writeTo(out: ByteWriter, place: Viewport, isCrisp: boolean, svg: SvgDocument): void {
    const { corner, cell, rowHeight, skew } = place;
    const { offset, attributes } = this.#box ? this.#asStroke(this.#box, svg) : this.#asMarkers(svg);
    const x = corner.x + offset.x * cell;
    const y = corner.y + offset.y * rowHeight;
    const { shape } = this.mark;
    const snaps = isCrisp && !Number.isInteger(cell) && shape.kind === 'box' && !shape.radius;
    const pose = matrixOf({ x, y, across: cell, down: rowHeight, skew });
    out.text(`<g transform="${pose}"${attributes}${snaps ? ' shape-rendering="crispEdges"' : ''}>`);
    out.bytes(this.#out.finish());
    out.text('</g>');
  }

  #asStroke({ x, size, radius }: Box, svg: SvgDocument): { offset: Point; attributes: string } {
    const { cell } = this.#viewport;
    const paint = paintOf('stroke', this.mark, svg);
    const width = Number((size / cell).toFixed(DASH_PLACES));
    const middle = (x + size / 2) / cell;
    const stroke = `${paint} stroke-width="${short(width, DASH_PLACES)}"`;
    if (width === 1) return { offset: { x: 0, y: middle }, attributes: paint };
    const dashes = `${short(width, DASH_PLACES)} ${short(1 - width, DASH_PLACES)}`;
    if (!radius) return { offset: { x: x / cell, y: middle }, attributes: `${stroke} stroke-dasharray="${dashes}"` };
    // Without the dashes' offset, librsvg adds a dot to each run.
    const dots = ' stroke-dasharray="0 1" stroke-dashoffset=".5" stroke-linecap="round"';
    return { offset: { x: middle - 0.5, y: middle }, attributes: stroke + dots };
  }

  #asMarkers(svg: SvgDocument): { offset: Point; attributes: string } {
    const { cell, rowHeight, skew } = this.#viewport;
    const backToPixels = matrixOf({
      x: 0,
      y: 0,
      across: 1 / cell,
      down: 1 / rowHeight,
      skew: -skew / cell / rowHeight,
    });
    const id = svg.addMarker(elementOf(this.mark.shape, this.mark, svg, ` transform="${backToPixels}"`));
    const markers = ['start', 'mid', 'end'].map((vertex) => ` marker-${vertex}="url(#${id})"`);
    return { offset: { x: 0, y: 0 }, attributes: ` fill="none"${markers.join('')}` };
  }

  #writePair(command: number, dx: number, dy: number): void {
    this.#write(command, dx);
    this.#write(command, dy);
    // Pairs that follow a move are lines.
    this.#command = LINE;
  }

  #write(command: number, value: number): void {
    if (command !== this.#command) this.#out.byte(command);
    else if (value >= 0) this.#out.byte(SPACE);
    if (value < 0) this.#out.byte(MINUS);
    this.#writeDigits(Math.abs(value));
    this.#command = command;
  }

  #writeDigits(value: number): void {
    if (value >= 10) this.#writeDigits(Math.floor(value / 10));
    this.#out.byte(ZERO + (value % 10));
  }
}
