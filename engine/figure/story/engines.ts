// Finds the engine of a puffer or rake: an edge of the pattern advances steadily, and the first cells are behind it.
import { fateOf } from '../../analysis/fate.ts';
import type { Budget } from '../../base/budget.ts';
import { lcm, type Point, type Rect, type Size } from '../../base/geometry.ts';
import { wholeCellsOf } from '../boxes.ts';
import type { Velocity } from '../figure.ts';
import type { Moment, Playhead } from '../playhead.ts';
import { generationsOf } from '../run.ts';
import type { Likeness } from './likeness.ts';
import { finalRhythm } from './rhythm.ts';
import { type Suspect, sourceAt } from './sources.ts';

/** The share of an engine's cells that must come back. The rest may be sparks, or the start of its wake. */
const ENGINE_SHARE = 0.75;
/** An engine must still be going, with a wake that still grows, after twice this many generations. */
const TRIAL = 160;
const STANDSTILL = { period: 1, gain: 0 };

/** Whether a camera can go this way for ever. Round a cylinder it would come to the seam. */
export function isOpenWay({ x, y }: Point, { width, height }: Size): boolean {
  return (!x || width === Infinity) && (!y || height === Infinity);
}

/** How an edge moves, along an axis whose two edges have had these places. Or neither may. */
function pacesOf(lows: readonly number[], highs: readonly number[]): { period: number; gain: number }[] {
  const low = finalRhythm(lows, lows.length / 4);
  const high = finalRhythm(highs, highs.length / 4);
  return [STANDSTILL, ...(low && low.gain < 0 ? [low] : []), ...(high && high.gain > 0 ? [high] : [])];
}

function velocitiesOf(boxes: readonly Rect[]): Velocity[] {
  const across = pacesOf(
    boxes.map((box) => box.x),
    boxes.map((box) => box.x + box.width),
  );
  const down = pacesOf(
    boxes.map((box) => box.y),
    boxes.map((box) => box.y + box.height),
  );
  const velocities = across.flatMap((x) =>
    down.map((y) => {
      const period = lcm(x.period, y.period);
      return { period, displacement: { x: (x.gain * period) / x.period, y: (y.gain * period) / y.period } };
    }),
  );
  return velocities.filter(({ displacement }) => displacement.x || displacement.y);
}

function keepsGoing(start: Playhead, suspect: Suspect, population: number, budget: Budget): boolean {
  const step = suspect.period * Math.ceil(TRIAL / suspect.period);
  let before = population;
  for (const moment of start.play([start.generation + step, start.generation + 2 * step], budget)) {
    const now = Number(moment.cells.population(budget));
    if (now <= before || !suspect.isSeenIn(moment)) return false;
    before = now;
  }
  return true;
}

/** `likeness` has the cells of `start`, and `boxes` are the bounds of a run of later generations. */
export function findEngine(
  start: Playhead,
  likeness: Likeness,
  boxes: readonly Rect[],
  pad: number,
  budget: Budget,
): Suspect | undefined {
  for (const drift of velocitiesOf(boxes)) {
    if (!isOpenWay(drift.displacement, start.simulation.world.topology)) continue;
    const source = sourceAt(likeness.box, start.generation, drift, pad);
    const isSeenIn = (moment: Moment): boolean => likeness.shareIn(moment, drift, budget) >= ENGINE_SHARE;
    const step = drift.period;
    const laps = generationsOf({ first: start.generation + step, step, count: Math.floor(boxes.length / step) });
    for (const moment of start.play(laps, budget)) {
      if (!isSeenIn(moment)) continue;
      const suspect = { source, isSeenIn, period: moment.generation - start.generation };
      if (keepsGoing(start, suspect, likeness.population, budget)) return suspect;
      break;
    }
  }
  return undefined;
}

/** Analysis can find an engine that is only a small part of the first cells, at a higher price. */
export function analysedEngine(start: Playhead, pad: number, budget: Budget): Suspect | undefined {
  const fate = fateOf(start.simulation, budget);
  if (fate.kind !== 'grows') return undefined;
  const { box, core, displacement, period } = fate.source;
  if (!displacement.x && !displacement.y) return undefined;
  return {
    source: sourceAt(wholeCellsOf(box), core.generation, { displacement, period }, pad),
    period,
    isSeenIn: () => true,
  };
}
