import type { Budget } from '../base/budget.ts';
import { ORIGIN, type Point, type Rect, rect } from '../base/geometry.ts';
import { checkLimit } from '../base/limits.ts';
import { counted, grouped } from '../base/wording.ts';
import { Bitmap } from '../cells/bitmap.ts';
import type { Film, Frame } from '../figure/film.ts';
import { lastGeneration } from '../figure/run.ts';
import type { Options } from '../options/table.ts';
import type { World } from '../seeds/world.ts';
import { captionOf, describe, rangeOf, subjectOf } from './caption.ts';
import { cellLayers, TRAIL_LENGTH, type Trace } from './layers.ts';
import { CAPTION_HEIGHT, type Layout, LEGEND_HEIGHT, LEGEND_WIDTH, layOut } from './layout.ts';
import { changeMarks, lessonLayers } from './lesson.ts';
import { hasGridLines, type Layer, type Mark } from './marks.ts';
import { CHARACTER_WIDTH, LARGE_TEXT_SIZE, type Panel, type Scene, type Text } from './scene.ts';
import { densityLayers } from './shades.ts';
import type { Style } from './style.ts';

const DEFAULT_FPS = 10;
const TEXT_SIZE = 13;

export interface Staging {
  readonly isAnimated: boolean;
  /** The most pixels in all of an animation's frames together. */
  readonly mostPixels?: number;
}

/** The fullest wording that fits under `box`, judged by `widest` so that a whole run is worded alike. */
function captionUnder(box: Rect, generation: number, population: bigint | null, widest: number): Text {
  const wordings = (at: number, count: bigint | null): string[] =>
    count === null
      ? [`Generation ${grouped(at)}`, `gen ${at}`, `${at}`]
      : [captionOf(at, count), `gen ${at} · ${counted(count, 'cell')}`, `gen ${at} · ${count}`, `${at} · ${count}`];
  const longest = wordings(widest, population === null ? null : population < 100n ? 99n : population);
  const sizeToFit = (text: string): number => (box.width + 4) / (text.length * CHARACTER_WIDTH);
  const fitting = longest.findIndex((text) => sizeToFit(text) >= TEXT_SIZE - 1);
  const text = wordings(generation, population).at(fitting) ?? '';
  const roomy = sizeToFit(longest[0]) >= 1.5 * LARGE_TEXT_SIZE ? LARGE_TEXT_SIZE : TEXT_SIZE;
  const size = fitting < 0 ? Math.max(6, Math.min(TEXT_SIZE, Math.floor(sizeToFit(text)))) : roomy;
  return {
    text,
    size,
    x: box.x + box.width / 2,
    y: box.y + box.height + CAPTION_HEIGHT - 7,
    isCentred: true,
    paint: 'ink',
  };
}

function legendOf({ width, cell, legendTop }: Layout, style: Style, budget: Budget): Panel[] {
  const one = new Bitmap(1, 1, budget);
  one.set(0, 0);
  const { born, dying } = changeMarks(style, { cell, line: 1 });
  const side = Math.ceil(cell);
  const entry = (marks: Mark[], text: string, x: number): Panel => ({
    box: rect(x, legendTop + ((LEGEND_HEIGHT - 10 - side) >> 1), side, side),
    shift: ORIGIN,
    hasGrid: false,
    layers: marks.map((mark) => ({ mark, cells: one })),
    texts: [
      { text, size: TEXT_SIZE, x: x + side + 8, y: legendTop + LEGEND_HEIGHT / 2, isCentred: false, paint: 'ink' },
    ],
  });
  const left = (width - LEGEND_WIDTH) >> 1;
  return side > LEGEND_HEIGHT - 10 || left < 0
    ? []
    : [entry(born, 'about to be born', left + 16), entry(dying, 'about to die', left + 196)];
}

function labelOf(world: World, film: Film, isAnimated: boolean, budget: Budget): string {
  const { name } = world.credits;
  if (film.count === 1)
    for (const { cells } of film.frames()) return describe(name, film.first, cells.population(budget));
  const range = rangeOf(film.first, lastGeneration(film));
  return `${subjectOf(name)}, ${range}${isAnimated ? ', animated' : ''}`;
}

export function sceneOfFilm(
  world: World,
  film: Film,
  style: Style,
  options: Options,
  staging: Staging,
  budget: Budget,
): Scene {
  const { isAnimated, mostPixels = Infinity } = staging;
  const isStrip = !isAnimated && film.count > 1;
  const isLesson = style.show.includes('neighbors') || style.show.includes('changes');
  const showsPopulation = style.show.includes('caption');
  const hasLegend = isStrip && style.show.includes('changes');
  const layout = layOut(options, {
    window: film.window,
    boards: isStrip ? film.count : 1,
    hasCaptions: isStrip || showsPopulation,
    hasLegend,
    largestCell: isLesson ? 40 : isStrip ? 24 : 32,
    smallestCell: isLesson ? 26 : film.count > 12 ? 7 : 12,
    mostPixels: mostPixels / film.count,
  });
  const { width, height, cell, scale } = layout;
  checkLimit(
    width * height * film.count,
    mostPixels,
    "pixels over all of a GIF's frames",
    'Try fewer gens or a smaller picture.',
  );
  const metrics = { cell, line: 1 };

  /** The whole cells that a frame's camera sees, and the part of a cell it has moved beyond them. */
  const viewOf = ({ pan }: Frame): { window: Rect; shift: Point } => {
    const { x, y, width: cols, height: rows } = film.window;
    const [dx, dy, extra] = [Math.floor(pan.x), Math.floor(pan.y), film.isPanning && scale === 1 ? 1 : 0];
    const shift = extra ? { x: 0 - Math.round((pan.x - dx) * cell), y: 0 - Math.round((pan.y - dy) * cell) } : ORIGIN;
    return { window: rect(x + dx, y + dy, cols + extra, rows + extra), shift };
  };

  const forEachPanel = (draw: (panel: Panel) => void): void => {
    const traces: Trace[] = [];
    const hasTrails = style.show.includes('trails') && scale === 1;
    const remember = (cells: Bitmap, window: Rect, { rewind }: Frame): void => {
      if (hasTrails && traces.unshift({ cells, x: window.x + rewind.x, y: window.y + rewind.y }) > TRAIL_LENGTH)
        traces.pop();
    };
    const layersOf = (frame: Frame, window: Rect): Layer[] => {
      if (scale > 1) return densityLayers(frame.cells, window, scale, style, metrics, budget);
      const alive = Bitmap.of(frame.cells, window, budget);
      const layers = cellLayers(alive, window, traces, style, metrics, budget);
      remember(alive, window, frame);
      return [...layers, ...lessonLayers(frame.cells, window, world, style, metrics, budget)];
    };
    for (const frame of hasTrails ? film.leadIn() : []) {
      const { window } = viewOf(frame);
      remember(Bitmap.of(frame.cells, window, budget), window, frame);
    }
    let index = 0;
    for (const frame of film.frames()) {
      const box = layout.boardAt(isStrip ? index++ : 0);
      const { window, shift } = viewOf(frame);
      const population = showsPopulation ? budget.temporarily(() => frame.cells.population(budget)) : null;
      const texts =
        isStrip || showsPopulation ? [captionUnder(box, frame.generation, population, lastGeneration(film))] : [];
      const layers = budget.temporarily(() => layersOf(frame, window));
      draw({ box, shift, hasGrid: scale === 1 && hasGridLines(style, metrics), layers, texts });
    }
    if (hasLegend) legendOf(layout, style, budget).forEach(draw);
  };

  return {
    width,
    height,
    cell,
    style,
    label: options.label ?? labelOf(world, film, isAnimated, budget),
    animation:
      isAnimated && film.count > 1
        ? { frames: film.count, fps: options.fps ?? DEFAULT_FPS, isPanning: film.isPanning }
        : undefined,
    forEachPanel,
  };
}
