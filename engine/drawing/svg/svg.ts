// A Scene as SVG with no script. An animation is a film strip, its frames one under another,
// which CSS moves a frame at a time behind a nested <svg>. Unmoved, it shows the first frame.
import type { Budget } from '../../base/budget.ts';
import { ByteWriter } from '../../base/byte-writer.ts';
import { ORIGIN, type Point, type Rect, rect } from '../../base/geometry.ts';
import { checkLimit, MAX_FILE_BYTES } from '../../base/limits.ts';
import type { Mark } from '../marks.ts';
import type { Scene } from '../scene.ts';
import { openMark, writeCells } from './svg-marks.ts';
import { FONT, nameFor, openSvg, short, textElement } from './svg-parts.ts';

const TOO_LONG = 'Try fewer gens, a smaller view, or /png or /gif.';

/** Two strokes as wide as the board, dashed into hairlines. */
function gridPaths({ x, y, width, height }: Rect): string {
  return `<path d="M${x} ${y + height / 2}h${width}" stroke-width="${height}"/><path d="M${x + width / 2} ${y}v${height}" stroke-width="${width}"/>`;
}

function borderPath({ x, y, width, height }: Rect): string {
  return `M${x + width - 0.5} ${y}v${height - 0.5}H${x}`;
}

export function encodeSvg(scene: Scene, budget: Budget): Uint8Array<ArrayBuffer> {
  const { cell, style, animation } = scene;
  const { colors } = style;
  const name = nameFor(
    cell,
    colors.cell,
    colors.ground,
    style.matte,
    style.shape,
    style.darkColors?.cell,
    scene.height,
    animation?.frames,
    animation?.fps,
  );
  const newWriter = (): ByteWriter => new ByteWriter(budget, MAX_FILE_BYTES, TOO_LONG);
  const byMark = new Map<string, { mark: Mark; out: ByteWriter }>();
  const texts = newWriter();
  let [grids, borders, index, written] = ['', '', 0, 0];
  let screen = rect(0, 0, 0, 0);
  // Whole cells, so that a frame's place is a short number; and two spare, for what a panning frame spills.
  const pitch = animation ? (Math.ceil(scene.height / cell) + 2) * cell : 0;

  scene.forEachPanel(({ box, shift, hasGrid, layers, texts: lines }) => {
    const corner: Point = animation ? { x: shift.x, y: shift.y + index * pitch } : box;
    if (hasGrid && animation?.isPanning)
      grids += gridPaths(rect(corner.x, corner.y, box.width + cell, box.height + cell));
    else if (hasGrid && (!animation || !index)) {
      grids += gridPaths({ ...box, ...(animation && ORIGIN) });
      borders += borderPath({ ...box, ...(animation && ORIGIN) });
    }
    for (const { mark, cells } of layers) {
      const { out } = byMark.get(mark.name) ?? { out: newWriter() };
      const before = out.length;
      budget.spend(cells.words.length * 6);
      writeCells(mark, cells, corner, cell, name + mark.name, out);
      if (out.length) byMark.set(mark.name, { mark, out });
      written += out.length - before;
      checkLimit(written, MAX_FILE_BYTES, 'bytes', TOO_LONG);
    }
    for (const line of lines) texts.text(textElement(line, colors, index * pitch));
    screen = box;
    index++;
  });

  const out = newWriter();
  const css = animation
    ? `.${name}s{animation:${name} ${short(animation.frames / animation.fps)}s steps(${animation.frames}) infinite}` +
      `@keyframes ${name}{to{transform:translateY(-${short(animation.frames * pitch)}px)}}@media(prefers-reduced-motion){.${name}s{animation:none}}`
    : '';
  const strip = `<g class="${name}s">`;
  const grid =
    grids &&
    `<g stroke="${colors.grid}" fill="none">${borders && `<path d="${borders}"/>`}<g stroke-dasharray="1 ${cell - 1}">${grids}</g></g>`;
  out.text(openSvg(scene, scene.label, style, name, css));
  if (animation) out.text(`<svg x="${screen.x}" y="${screen.y}" width="${screen.width}" height="${screen.height}">`);
  out.text(animation ? (animation.isPanning ? strip + grid : grid + strip) : grid);
  for (const [, { mark, out: cells }] of [...byMark].sort(([a], [b]) => (a < b ? -1 : 1))) {
    out.text(openMark(mark, colors[mark.paint], cell, name + mark.name));
    out.bytes(cells.finish());
    out.text('</g>');
  }
  if (animation) out.text('</g></svg>');
  if (texts.length) {
    out.text(animation ? `<svg width="${scene.width}" height="${scene.height}" ${FONT}>${strip}` : `<g ${FONT}>`);
    out.bytes(texts.finish());
    out.text(animation ? '</g></svg>' : '</g>');
  }
  out.text('</svg>');
  return out.finish();
}
