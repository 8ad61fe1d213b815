// From a game and options to a picture of its cells. Every format comes through here.
import type { Budget } from '../base/budget.ts';
import { LifeError } from '../base/errors.ts';
import { MAX_GIF_PIXELS } from '../base/limits.ts';
import { type Staging, sceneOfFilm } from '../drawing/film-scene.ts';
import { TRAIL_LENGTH } from '../drawing/layers.ts';
import type { Scene } from '../drawing/scene.ts';
import { styleOf } from '../drawing/style.ts';
import { planFilms } from '../figure/plan-film.ts';
import type { FrameLoad } from '../figure/story/direct.ts';
import type { Options } from '../options/table.ts';
import type { Simulation } from '../universe/simulation.ts';
import type { Bytes, Job } from './output.ts';

/** Of the work left, for a film that has a shorter one to fall back on. */
const FIRST_TRY_SHARE = 0.85;

/** How many frames an animation that chooses its own length should have. */
function mostFrames(load: FrameLoad, format: 'svg' | 'gif', budget: Budget): number {
  const drawing = load.population * 100 + (format === 'gif' ? 2e5 : 2e4);
  return Math.min((budget.left * 0.7) / (load.work + drawing), 2e6 / (4 * load.population + 1));
}

function* scenesOf(game: Simulation, options: Options, staging: Staging, budget: Budget): Generator<() => Scene> {
  const style = styleOf(options);
  const trailLength = style.show.includes('trails') ? TRAIL_LENGTH : 0;
  const format = staging.mostPixels ? 'gif' : 'svg';
  const films = planFilms(
    game,
    options,
    { isAnimated: staging.isAnimated, trailLength, mostFrames: (load) => mostFrames(load, format, budget) },
    budget,
  );
  for (const film of films) yield () => sceneOfFilm(game.world, film, style, options, staging, budget);
}

export function sceneOf(game: Simulation, options: Options, staging: Staging, budget: Budget): Scene {
  const [scene] = scenesOf(game, options, staging, budget);
  return scene();
}

function isTooMuch(error: unknown): boolean {
  return error instanceof LifeError && (error.code === 'too-large' || error.code === 'over-budget');
}

/** An animation. One that chose its own length is made shorter for as long as it turns out too much. */
export function animationOf(
  game: Simulation,
  options: Options,
  format: 'svg' | 'gif',
  encode: (scene: Scene, budget: Budget) => Bytes,
  { budget }: Job,
): Bytes {
  const staging = format === 'gif' ? { isAnimated: true, mostPixels: MAX_GIF_PIXELS } : { isAnimated: true };
  const share = options.gens || options.tour?.length ? 1 : FIRST_TRY_SHARE;
  let refusal: unknown;
  for (const scene of scenesOf(game, options, staging, budget)) {
    try {
      return budget.within(budget.left * share, () => budget.temporarily(() => encode(scene(), budget)));
    } catch (error) {
      if (!isTooMuch(error)) throw error;
      refusal = error;
    }
  }
  throw refusal;
}
