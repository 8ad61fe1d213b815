// Cells as paths whose unit is a cell. There are two ways to write them:
//
// - Runs, `m3 0h3`, are stretches of one stroke, which dashes or a pattern cut into cells. They are quick to paint.
// - Vertices, `h3 1 1`, each get a copy of a <marker>. They take any shape, print as vectors (which a <pattern>
//   doesn't) and are two thirds the size, but a browser paints them one by one.
import type { Budget } from '../../base/budget.ts';
import { ByteWriter } from '../../base/byte-writer.ts';
import type { Point } from '../../base/geometry.ts';
import { MAX_FILE_BYTES } from '../../base/limits.ts';
import * as PRICES from '../../base/prices/drawing.ts';
import type { Box, Mark } from '../../drawing/drawing.ts';
import type { Viewport } from '../../drawing/viewport.ts';
import { elementOf, paintOf, type SvgDocument } from './document.ts';
import { matrixOf, short } from './markup.ts';

export const TOO_LONG = 'Try fewer gens, a smaller view, or /png or /gif.';

const SPACE = ' '.charCodeAt(0);
const MINUS = '-'.charCodeAt(0);
const ZERO = '0'.charCodeAt(0);
const MOVE = 'm'.charCodeAt(0);
const LINE = 'l'.charCodeAt(0);
const ACROSS = 'h'.charCodeAt(0);
const DOWN = 'v'.charCodeAt(0);

/** Takes runs of cells row by row, from left to right. */
class CellPaths {
  readonly out: ByteWriter;
  readonly #asRuns: boolean;
  readonly #budget: Budget;
  #penX = 0;
  #penY = 0;
  /** The command that further numbers would repeat; 0 before a path's first. */
  #command = 0;
  #vertices = 0;
  /** The columns of the vertices in the row that is still to be written: the first `#waiting` of them. */
  readonly #columns: number[] = [];
  #waiting = 0;
  #row = 0;

  constructor(asRuns: boolean, budget: Budget) {
    this.out = new ByteWriter(budget, MAX_FILE_BYTES, TOO_LONG);
    this.#asRuns = asRuns;
    this.#budget = budget;
  }

  addRun(x: number, y: number, length: number): void {
    // A run is found, and written as a move and then a line.
    this.#budget.spend(PRICES.writeRun + (this.#asRuns ? 0 : length * PRICES.span));
    if (this.#asRuns) {
      this.#goTo(x, y, MOVE);
      this.#write(ACROSS, length);
      this.#penX += length;
      return;
    }
    if (y !== this.#row) this.#writeRow();
    this.#row = y;
    for (let column = x; column < x + length; column++) this.#columns[this.#waiting++] = column;
  }

  /** A path for each frame lets a browser skip those that are out of sight. */
  endPath(): void {
    this.#writeRow();
    if (!this.#command) return;
    // A path needs two vertices, and the second must not get a marker of its own.
    this.out.text(this.#vertices === 1 ? 'h1" marker-end="none"/>' : '"/>');
    this.#vertices = this.#penX = this.#penY = this.#command = 0;
  }

  /** Writes the waiting row from whichever end is nearer the pen, which keeps the numbers short. */
  #writeRow(): void {
    const columns = this.#columns;
    const last = this.#waiting - 1;
    if (last < 0) return;
    const isLeftward = columns[last] - this.#penX < this.#penX - columns[0];
    for (let index = 0; index <= last; index++) this.#goTo(columns[isLeftward ? last - index : index], this.#row, LINE);
    this.#vertices += this.#waiting;
    this.#waiting = 0;
  }

  #goTo(x: number, y: number, how: number): void {
    const dx = x - this.#penX;
    const dy = y - this.#penY;
    const command = this.#command ? how : MOVE;
    if (!this.#command) this.out.text('<path d="');
    if (command === LINE && !dy) this.#write(ACROSS, dx);
    else if (command === LINE && !dx) this.#write(DOWN, dy);
    else {
      this.#write(command, dx);
      this.#write(command, dy);
      // Pairs that follow a move are lines.
      this.#command = LINE;
    }
    this.#penX = x;
    this.#penY = y;
  }

  #write(command: number, value: number): void {
    if (command !== this.#command) this.out.byte(command);
    else if (value >= 0) this.out.byte(SPACE);
    if (value < 0) this.out.byte(MINUS);
    this.#writeDigits(Math.abs(value));
    this.#command = command;
  }

  #writeDigits(value: number): void {
    if (value >= 10) this.#writeDigits(Math.floor(value / 10));
    this.out.byte(ZERO + (value % 10));
  }
}

const DASH_PLACES = 4;
const UNIT_PLACES = 7;

/** What matters most: that a still prints cleanly, that a small animation's file is short, or that a large one is quick to paint. */
export type SvgPriority = 'print' | 'bytes' | 'speed';

/** The mark's shape, if a stroke can draw it and that is the better way. */
function strokedBox({ shape }: Mark, { cell }: Viewport, priority: SvgPriority): Box | undefined {
  if (shape.kind !== 'box' || shape.outline || shape.x !== shape.y) return undefined;
  if (shape.size === cell || priority === 'speed') return shape;
  return priority === 'print' && canBeDashed(shape) ? shape : undefined;
}

function canBeDashed({ radius, size }: Box): boolean {
  return radius === 0 || radius === size / 2;
}

/** All the cells that bear one mark. */
export class MarkGroup {
  readonly mark: Mark;
  /** The viewport whose cells the mark's shape was made for. */
  readonly #viewport: Viewport;
  readonly #box: Box | undefined;
  readonly paths: CellPaths;

  constructor(mark: Mark, viewport: Viewport, priority: SvgPriority, budget: Budget) {
    budget.spend(PRICES.newShape);
    this.mark = mark;
    this.#viewport = viewport;
    this.#box = strokedBox(mark, viewport, priority);
    this.paths = new CellPaths(this.#box !== undefined, budget);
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
    out.bytes(this.paths.out.finish());
    out.text('</g>');
  }

  #asStroke(box: Box, svg: SvgDocument): { offset: Point; attributes: string } {
    const { x, size, radius } = box;
    const { cell } = this.#viewport;
    if (!canBeDashed(box)) {
      const tile = ` y="-.5" width="1" height="1" viewBox="0 0 ${short(cell)} ${short(cell)}" patternUnits="userSpaceOnUse"`;
      const id = svg.define('pattern', tile, elementOf(box, this.mark, svg));
      return { offset: { x: 0, y: 0.5 }, attributes: ` stroke="url(#${id})"` };
    }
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
    // A marker's unit is the stroke's width, so that makes it a pixel. A transform would too, but WebKit then loses text.
    const unit = ` stroke-width="${short(1 / cell, UNIT_PLACES)}"`;
    const upright = matrixOf({ x: 0, y: 0, across: 1, down: cell / rowHeight, skew: -skew / rowHeight });
    const id = svg.define(
      'marker',
      ' overflow="visible"',
      elementOf(this.mark.shape, this.mark, svg, skew ? ` transform="${upright}"` : ''),
    );
    const markers = ['start', 'mid', 'end'].map((vertex) => ` marker-${vertex}="url(#${id})"`);
    return { offset: { x: 0, y: 0 }, attributes: ` fill="none"${unit}${markers.join('')}` };
  }
}
