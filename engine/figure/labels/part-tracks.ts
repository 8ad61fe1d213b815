// What a layout's part does when it is alone, and so what its label should follow.
import { LONGEST_OBJECT_PERIOD } from '../../analysis/board-objects.ts';
import { CellMatcher } from '../../analysis/cell-matcher.ts';
import type { ObjectRecogniser } from '../../analysis/objects.ts';
import { alone } from '../../analysis/runs.ts';
import { Shape } from '../../analysis/shapes.ts';
import { scaled, velocityOf } from '../../analysis/trajectories.ts';
import type { Budget } from '../../base/budget.ts';
import { moved, ORIGIN, type Point, padded, type Rect } from '../../base/geometry.ts';
import type { Cells } from '../../cells/cells.ts';
import { TileSet } from '../../cells/tile-set.ts';
import { PLANE } from '../../topology/topology.ts';
import type { Simulation } from '../../universe/simulation.ts';
import { isIntact, type Track, trackOf } from './tracks.ts';

/** The share of a gun's or a puffer's first cells that must come round. The rest may be exhaust. */
const LASTING_SHARE = 0.8;
/** A gun or a puffer must come round in each of this many periods. */
const PERIODS_CHECKED = 3;
/** A gun or a puffer must still be whole this many generations after the periods that were checked. */
const TRIAL_GENERATIONS = 60;

/** How far the front of a pattern may have gone, if its box has grown from `before` to `after`. */
function shiftsBetween(before: Rect, after: Rect): Point[] {
  const xs = new Set([0, after.x - before.x, after.x + after.width - before.x - before.width]);
  const ys = new Set([0, after.y - before.y, after.y + after.height - before.y - before.height]);
  return [...xs].flatMap((x) => [...ys].map((y) => ({ x, y })));
}

/** The cycle of whatever is in `box`, which moves by `displacement` in each period from `start`. */
function sourceTrack(start: Simulation, box: Rect, period: number, displacement: Point, budget: Budget): Track {
  const velocity = velocityOf(displacement, period);
  const probe = start.fork(budget, start.generation + period);
  const later = probe.fork(budget, probe.generation + period);
  const phases = Array.from({ length: period }, (_, age) => {
    const shift = scaled(velocity, period + age);
    const area = moved(box, Math.round(shift.x), Math.round(shift.y));
    const seen = Shape.of(TileSet.from(probe.cells(budget), budget, area), budget);
    const again = TileSet.from(later.cells(budget), budget, moved(area, displacement.x, displacement.y));
    probe.advance(1, budget);
    later.advance(1, budget);
    const comesRound = (at: number): boolean => again.has(seen.xs[at] + displacement.x, seen.ys[at] + displacement.y);
    return seen.select(comesRound, budget).moved(scaled(displacement, -1), budget);
  });
  const object = { cycle: { phases, displacement }, ...ORIGIN };
  // Other phases reach a little further than the first.
  return { object, since: start.generation, trajectory: { box: padded(box, 1), velocity } };
}

/** The track of a gun, a puffer or a rake: cells that come round, in place or moved, among more that they have made. */
function findSource(start: Simulation, box: Rect, budget: Budget): Track | null {
  const first = new CellMatcher(start.cells(budget), box, budget);
  const isIn = (cells: Cells, shift: Point): boolean =>
    first.countIn(cells, budget, shift) >= first.population * LASTING_SHARE;
  const probe = start.fork(budget);
  for (let period = 1; period <= LONGEST_OBJECT_PERIOD; period++) {
    const cells = budget.temporarily(() => probe.advance(1, budget).cells(budget));
    const bounds = cells.bounds(budget);
    if (!bounds) return null;
    for (const shift of shiftsBetween(box, bounds).filter((one) => isIn(cells, one))) {
      const ahead = probe.fork(budget);
      let periods = 1;
      while (periods < PERIODS_CHECKED && isIn(ahead.advance(period, budget).cells(budget), scaled(shift, periods + 1)))
        periods++;
      if (periods < PERIODS_CHECKED) continue;
      const track = sourceTrack(start, box, period, shift, budget);
      // A reaction can pass for a source for a while, as the B-heptomino does.
      const end = ahead.advance(period * Math.ceil(TRIAL_GENERATIONS / period), budget);
      const isWhole = track.object.cycle.phases.every(({ size }) => size);
      if (isWhole && isIntact(track, end.generation, end.cells(budget), PLANE, budget)) return track;
    }
  }
  return null;
}

/** The track of `cells`, which are alone at the generation of `now`. Null if nothing of them comes round. */
export function partTrackOf(cells: Cells, now: Simulation, recogniser: ObjectRecogniser, budget: Budget): Track | null {
  const shape = Shape.of(cells, budget);
  const object = recogniser.recognise(shape);
  return object ? trackOf(object, now.generation, budget) : findSource(alone(cells, now, budget), shape.box, budget);
}
