// A layer in SVG. Cells are runs of one stroke, `m3 0h3`, which dashes or a pattern cut into separate cells.
// That is an eighth of the size of a rect for each. Other figures are defined once and placed with <use>.

import type { ByteWriter } from '../../base/byte-writer.ts';
import type { Point } from '../../base/geometry.ts';
import type { Bitmap } from '../../cells/bitmap.ts';
import type { Box, Figure, Mark } from '../marks.ts';
import { FONT, short } from './svg-parts.ts';

/** Without its colour, which it inherits: the rules of `theme=auto` can't reach inside a <use>. */
function figureElement(figure: Figure, attributes: string): string {
  if (figure.kind === 'digit') {
    const { digit, centre, size } = figure;
    return `<text ${attributes} x="${short(centre)}" y="${short(centre + size * 0.36, 1)}" font-size="${size}" font-weight="600" text-anchor="middle" ${FONT}>${digit}</text>`;
  }
  if (figure.kind === 'lines') {
    const path = figure.lines.map((ends) => `M${ends.map((value) => short(value, 2)).join(' ')}`).join('');
    return `<path ${attributes} d="${path}" stroke-width="${short(figure.width, 2)}" stroke-linecap="round"/>`;
  }
  const { x, y, size, radius, outline = 0 } = figure;
  const [inset, side] = [outline / 2, short(size - outline)];
  const hollow = outline ? ` fill="none" stroke-width="${outline}"` : '';
  return `<rect ${attributes} x="${short(x + inset)}" y="${short(y + inset)}" width="${side}" height="${side}" rx="${short(Math.max(0, radius - inset), 2)}"${hollow}/>`;
}

function isCellBox(figure: Figure): figure is Box {
  return figure.kind === 'box' && !figure.outline && figure.x === figure.y;
}

/** Opens the group that holds all of a mark's cells. */
export function openMark({ figure, opacity }: Mark, color: string, cell: number, id: string): string {
  const isStroked = figure.kind === 'lines' || (figure.kind === 'box' && figure.outline);
  if (!isCellBox(figure))
    return `<defs>${figureElement(figure, `id="${id}"`)}</defs><g ${isStroked ? 'stroke' : 'fill'}="${color}">`;
  const faded = opacity < 1 ? ` stroke-opacity="${short(opacity)}"` : '';
  const width = Number((figure.size / cell).toFixed(3));
  const middle = figure.y + figure.size / 2;
  const group = (x: number, y: number, stroke: string): string =>
    `<g transform="matrix(${short(cell, 5)} 0 0 ${short(cell, 5)} ${short(x)} ${short(y)})" ${stroke}${faded}>`;
  const solid = `stroke="${color}" stroke-width="${short(width)}"`;
  if (width === 1)
    return group(0, middle, `stroke="${color}"${Number.isInteger(cell) ? '' : ' shape-rendering="crispEdges"'}`);
  if (!figure.radius) return group(figure.x, middle, `${solid} stroke-dasharray="${short(width)} ${short(1 - width)}"`);
  // Without the offset, librsvg adds a dot to each run.
  if (figure.radius * 2 === figure.size)
    return group(
      middle - cell / 2,
      middle,
      `${solid} stroke-dasharray="0 1" stroke-dashoffset=".5" stroke-linecap="round"`,
    );
  const pattern = `<pattern id="${id}" y="-.5" width="1" height="1" viewBox="0 0 ${cell} ${cell}" patternUnits="userSpaceOnUse">`;
  return `${pattern}${figureElement(figure, `fill="${color}"`)}</pattern>${group(0, cell / 2, `stroke="url(#${id})"`)}`;
}

/** Writes a mark on each of `cells`, whose first cell is at `corner`, in pixels. */
export function writeCells(mark: Mark, cells: Bitmap, corner: Point, cell: number, id: string, out: ByteWriter): void {
  if (!isCellBox(mark.figure)) {
    cells.forEachRun((x, y, length) => {
      for (let along = x; along < x + length; along++)
        out.text(`<use href="#${id}" x="${short(corner.x + along * cell, 2)}" y="${short(corner.y + y * cell, 2)}"/>`);
    });
    return;
  }
  const [left, top] = [short(corner.x / cell, 4), short(corner.y / cell, 4)];
  const isWhole = !`${left}${top}`.includes('.');
  let [penX, penY] = isWhole ? [-Number(left), -Number(top)] : [0, 0];
  const start = out.length;
  cells.forEachRun((x, y, length) => {
    if (out.length === start) out.text(isWhole ? '<path d="' : `<path transform="translate(${left} ${top})" d="`);
    out.text(`m${x - penX} ${y - penY}h${length}`);
    [penX, penY] = [x + length, y];
  });
  if (out.length > start) out.text('"/>');
}
