// Makes a picture of a film: composes its drawings, and says what a screen reader is to say.
import type { Budget } from '../base/budget.ts';
import { padded, type Rect, rect, type Size } from '../base/geometry.ts';
import { MAX_COLORFUL_PNG_SIDE } from '../base/limits.ts';
import * as PRICES from '../base/prices/drawing.ts';
import { TileSet } from '../cells/tile-set.ts';
import { describe, rangeOf, subjectOf } from '../drawing/caption.ts';
import { markOnChart } from '../drawing/chart.ts';
import { compose, type DrawingPart } from '../drawing/compose.ts';
import { type Annotation, type Path, ringAround } from '../drawing/drawing.ts';
import { GRID_PAINT } from '../drawing/look.ts';
import { CALLOUT_SIZE, callouts } from '../drawing/parts/callouts.ts';
import { density } from '../drawing/parts/density.ts';
import { emptyCells } from '../drawing/parts/empty-cells.ts';
import { onLatticeOf } from '../drawing/parts/hexagons.ts';
import { lessonPartsOmitted, nextStates } from '../drawing/parts/next-states.ts';
import { rulers } from '../drawing/parts/rulers.ts';
import { states } from '../drawing/parts/states.ts';
import { drawCalledOutWhys } from '../drawing/parts/why-marks.ts';
import type { Film } from '../figure/film.ts';
import { recentFramesFor } from '../figure/overlays/table.ts';
import type { World } from '../seeds/world.ts';
import { animationOf, viewportsOf } from './cameras.ts';
import { chartUnder, drawingOfChart } from './chart.ts';
import { layOutPicture, type PictureOptions, sizeForPhones } from './layout.ts';
import { legendOf } from './legend.ts';
import { checkRoomToFillIn, isWorksheet, whysOf, withSentences, worksheetStyleOf } from './lessons.ts';
import type { Picture, PictureFormat } from './picture.ts';
import { COLUMN } from './sizing.ts';
import { pictureStyleOf } from './style.ts';

/** Over all of a picture's frames. */
const MOST_SHADED_PIXELS = 2e6;

/** "Glider, generations 0 to 3, animated". A bounce is named by its way out. */
function describeRun(name: string | undefined, { shots, isAnimated }: Film): string {
  const first = shots[0].generation;
  const furthest = shots.reduce(
    (best, { generation }) => (Math.abs(generation - first) > Math.abs(best - first) ? generation : best),
    first,
  );
  return `${subjectOf(name)}, ${rangeOf(first, furthest)}${isAnimated ? ', animated' : ''}`;
}

/** Each label, caption and callout's text, once, in the order in which they first show. */
function describeFigure({ shots }: Film, { labels }: World, budget: Budget): string {
  const texts = new Set<string | undefined>(labels?.map(({ text }) => text));
  for (const [index, { caption, callouts }] of shots.entries()) {
    budget.spend(callouts.length * PRICES.run);
    texts.add(caption);
    const before = shots[index - 1]?.callouts;
    for (let at = 0; at < callouts.length; at++) if (callouts[at] !== before?.[at]) texts.add(callouts[at].text);
  }
  for (const text of texts) budget.spend((text?.length ?? 0) * PRICES.run);
  const sentences = [...texts].flatMap((text) => text?.replace(/\s+/g, ' ').trim() || []);
  return sentences.map((text) => (/[.!?…]$/.test(text) ? text : `${text}.`)).join(' ');
}

const ALL_PARTS = [emptyCells, density, states, nextStates, callouts, rulers];

/** The population of a film that has only one shot. */
function onlyPopulation(film: Film, budget: Budget): bigint | undefined {
  if (film.shots.length > 1) return undefined;
  const [{ cells }] = film.frames();
  return budget.temporarily(() => cells.population(budget));
}

/** Panels that show different windows need an edge where no grid gives them one. */
function borderOf(box: Rect): Annotation<Path> {
  return { shape: { kind: 'path', points: ringAround(padded(box, -0.5)), width: 1 }, paint: GRID_PAINT, opacity: 1 };
}

/** A very large PNG has room for four colours. In the other formats, fine shades double the bytes and the work. */
function isTooLargeForShades({ width, height }: Size, frames: number, format: PictureFormat): boolean {
  if (format === 'png') return Math.max(width, height) > MAX_COLORFUL_PNG_SIDE;
  return frames * width * height > MOST_SHADED_PIXELS;
}

export function pictureOf(
  givenFilm: Film,
  world: World,
  options: PictureOptions,
  format: PictureFormat,
  budget: Budget,
  room = COLUMN,
): Picture {
  budget.spend(PRICES.newPicture);
  const asked = onLatticeOf(world.rule, pictureStyleOf(options, format), options);
  const hasBlanks = isWorksheet(givenFilm, asked);
  const themed = hasBlanks ? worksheetStyleOf(asked) : asked;
  const whys = whysOf(givenFilm, world, hasBlanks ? 1 : Infinity, budget);
  const film = withSentences(givenFilm, whys);
  const population = onlyPopulation(film, budget);
  const layout = layOutPicture({ film, world, style: themed, options, format, room, population }, budget);
  const { boards, captions, legendSize } = layout;
  const hasFewColors = isTooLargeForShades(boards, film.shots.length, format);
  const reusesLayers = format === 'svg' && film.isAnimated;
  const style = { ...themed, hasFewColors, reusesLayers, calloutSize: sizeForPhones(boards.slotWidth, CALLOUT_SIZE) };
  const { lookBack } = recentFramesFor(world, options);
  const showsPopulation = style.show.includes('caption');
  const isTourStrip = !film.isAnimated && Boolean(options.tour);
  const viewports = viewportsOf(layout);
  // A tour may well zoom out from its lesson, so only its nearest view counts.
  const nearest = viewports.reduce((best, one) => (one.cell / one.scale > best.cell / best.scale ? one : best));
  if (hasBlanks) checkRoomToFillIn(nearest);
  const chart = layout.chart && chartUnder(film, world, layout.chart.box, layout.chart.textSize, budget);

  const forEachDrawing: Picture['forEachDrawing'] = (paint) => {
    const recent = recentFramesFor(world, options);
    const { window, scale } = viewports[0];
    if (lookBack && scale === 1)
      for (const { cells, rewind } of film.leadIn(lookBack)) recent.add(cells, window, budget, rewind);
    let index = 0;
    for (const frame of film.frames()) {
      const { generation } = frame;
      const shot = film.shots[index];
      const isBlank = hasBlanks && index > 0;
      const cells = isBlank ? new TileSet() : frame.cells;
      const viewport = viewports[index];
      const drawing = budget.temporarily(() => {
        budget.spend(PRICES.frame);
        const overlays = isBlank ? [] : [frame.overlays, recent];
        const scene = { world, generation, cells, overlays, callouts: shot.callouts };
        const whyMarks: DrawingPart = (drawn) => drawCalledOutWhys(drawn, whys[index] ?? [], budget);
        const board = compose(scene, viewport, style, [...ALL_PARTS, whyMarks], budget);
        const counted = (showsPopulation || chart) && !isBlank ? (population ?? cells.population(budget)) : undefined;
        const count = { generation, population: showsPopulation ? counted : undefined };
        const under = captions.textsFor(boards.bandAt(film.isAnimated ? 0 : index), shot.caption, count);
        // The stops of a tour are too far apart for one to leave a trail in the next.
        if (viewport.scale === 1 && !isTourStrip) recent.add(cells, viewport.window, budget);
        else recent.clear();
        const isBare = isTourStrip && !board.hasGrid && !style.hasEmptyCells;
        const paths = isBare ? [borderOf(viewport.box), ...board.paths] : board.paths;
        const outerPaths = chart && !isBlank ? markOnChart(chart, generation, Number(counted)) : undefined;
        return { ...board, paths, texts: board.texts.concat(under), outerPaths };
      });
      paint(drawing);
      index++;
    }
  };

  const { name } = world.credits;
  const { width, height, legendTop } = boards;
  const ownLabel =
    population === undefined ? describeRun(name, film) : describe(name, film.shots[0].generation, population);
  const legend = legendSize
    ? legendOf(rect(0, legendTop, width, height - legendTop), legendSize, world, style, budget)
    : [];
  return {
    width,
    height,
    style,
    label:
      options.label ??
      ownLabel + (hasBlanks ? ', with empty grids to fill in' : '') + (chart ? ', with a chart of population' : ''),
    description: describeFigure(film, world, budget),
    animation: film.isAnimated && film.shots.length > 1 ? animationOf(layout, lookBack > 0) : undefined,
    fixtures: chart ? [...legend, drawingOfChart(chart)] : legend,
    omitted: lessonPartsOmitted(style, world, nearest),
    forEachDrawing,
  };
}
