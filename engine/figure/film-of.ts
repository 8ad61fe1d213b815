import type { Budget } from '../base/budget.ts';
import { ORIGIN } from '../base/geometry.ts';
import { Simulation } from '../universe/simulation.ts';
import { wholeCellsOf } from './boxes.ts';
import { distanceAfter } from './camera.ts';
import { DEFAULT_STEP } from './defaults.ts';
import type { Film, Frame, Shot, Staging, Trail } from './film.ts';
import { Playhead } from './playhead.ts';
import { generationsOf } from './run.ts';
import { motionOf, posterOf } from './shots.ts';
import type { Direction } from './story/direct.ts';

/** The `length` frames that come before the first. In a loop they are taken from its end, and moved back. */
function* trailsBefore(
  game: Simulation,
  shots: readonly Shot[],
  { options, lap }: Direction,
  length: number,
  budget: Budget,
): Generator<Trail> {
  const first = shots[0].generation;
  const isBackward = shots.length > 1 && shots[1].generation < first;
  const step = (options.step ?? DEFAULT_STEP) * (isBackward ? -1 : 1);
  const ahead = lap ? lap * Math.ceil((length * step) / lap) : 0;
  const rewind = options.drift ? distanceAfter(options.drift, -ahead) : ORIGIN;
  const { generation: earliest } = new Simulation(game.world);
  const generations = generationsOf({ first: first + ahead - length * step, step, count: length });
  const moments = new Playhead(game).play(
    generations.filter((generation) => generation >= earliest),
    budget,
  );
  for (const { cells } of moments) yield { cells, rewind };
}

/** The film of `shots`, none of which is before `head`. */
export function filmOf(
  head: Playhead,
  shots: readonly Shot[],
  direction: Direction,
  staging: Staging,
  budget: Budget,
): Film {
  const { options, load } = direction;
  const motion = motionOf(shots);
  const window = wholeCellsOf(shots[0].camera);
  const framed = motion === 'still' ? shots.map((shot) => ({ ...shot, camera: window })) : shots;
  const isAnimated = staging.isAnimated && shots.length > 1;
  const loops = options.repeat !== 'once';
  return {
    isAnimated,
    shots: framed,
    window,
    motion,
    glides: isAnimated && motion !== 'still' && Boolean(options.tour?.length),
    load,
    loops,
    poster: loops ? posterOf(shots) : shots.length - 1,
    *frames(): Generator<Frame> {
      let index = 0;
      const generations = shots.map((shot) => shot.generation);
      for (const { generation, cells, overlays } of head.play(generations, budget))
        yield { shot: framed[index++], generation, cells, overlays };
    },
    leadIn: () => trailsBefore(head.simulation, shots, direction, staging.trailLength, budget),
  };
}
