// What a lesson adds to a picture: the sentences of its whys, and panels left blank for a pupil.
import type { Budget } from '../base/budget.ts';
import { LifeError } from '../base/errors.ts';
import * as PRICES from '../base/prices/figure.ts';
import { mixed } from '../drawing/color.ts';
import { SMALLEST_GRID_CELL } from '../drawing/compose.ts';
import type { Colors, Style } from '../drawing/look.ts';
import { type CalledOutWhy, sentenceOf, whysCalledOut } from '../drawing/parts/why-marks.ts';
import type { Metrics } from '../drawing/viewport.ts';
import { wholeCellsOf } from '../figure/boxes.ts';
import type { Film, Shot } from '../figure/film.ts';
import type { World } from '../seeds/world.ts';
import { isCellOf } from '../topology/topology.ts';
import { ALL_STEPPERS } from '../universe/simulation.ts';

/** How far a worksheet's grid has faded from the ink into the ground. The usual grid is lost on paper. */
const WORKSHEET_FADE = 0.45;

export function isWorksheet({ isAnimated, shots }: Film, { show }: Style): boolean {
  return show.includes('blanks') && !isAnimated && shots.length > 1;
}

export function worksheetStyleOf(style: Style): Style {
  const show = [...style.show, 'grid' as const];
  if (style.hasEmptyCells) return { ...style, show };
  const stronger = (colors: Colors): Colors => ({ ...colors, grid: mixed(colors.ink, colors.matte, WORKSHEET_FADE) });
  return { ...style, show, colors: stronger(style.colors), darkColors: style.darkColors && stronger(style.darkColors) };
}

export function checkRoomToFillIn({ cell, scale }: Metrics): void {
  if (cell / scale >= SMALLEST_GRID_CELL) return;
  const message = `With show=blanks, cells need at least ${SMALLEST_GRID_CELL} pixels to have a grid. Try a larger cell or width, or a smaller view.`;
  throw new LifeError('bad-option', message, { option: 'show' });
}

export function hasWhy({ callouts }: Shot): boolean {
  return callouts.some(({ kind }) => kind === 'why');
}

function checkOnBoard({ callouts }: Shot, { topology }: World): void {
  for (const callout of callouts) {
    if (callout.kind !== 'why' || isCellOf(topology, callout.at.x, callout.at.y)) continue;
    const message = `In callouts, why@${callout.at.x},${callout.at.y} is beyond the board's edge. Its first cell is 0,0.`;
    throw new LifeError('bad-option', message, { option: 'callouts' });
  }
}

/** The whys of each of a film's first `count` shots. They are found before the layout, which must fit their sentences. */
export function whysOf(film: Film, world: World, count: number, budget: Budget): CalledOutWhy[][] {
  const whys: CalledOutWhy[][] = [];
  if (!film.shots.some(hasWhy)) return whys;
  for (const { shot, generation, cells } of film.frames()) {
    checkOnBoard(shot, world);
    const scene = { world, generation, cells, callouts: shot.callouts };
    const found = whysCalledOut(scene, wholeCellsOf(shot.camera), ALL_STEPPERS, budget);
    budget.hold(found.length * PRICES.whyBytes);
    if (whys.push(found) === count) break;
  }
  return whys;
}

/** The film with each shot's sentences after its caption. Its frames keep the shots that they had. */
export function withSentences(film: Film, whys: readonly CalledOutWhy[][]): Film {
  const shots = film.shots.map((shot, index) => {
    const sentences = whys[index]?.map(sentenceOf) ?? [];
    return sentences.length ? { ...shot, caption: [shot.caption ?? [], sentences].flat().join('\n') } : shot;
  });
  return { ...film, shots };
}
