// From a simulation and options to what an encoder takes. The Worker and the library both come through here.
import type { Budget } from '../base/budget.ts';
import { checkLimit, MAX_PICTURE_SIDE, MAX_SERIES_FRAMES } from '../base/limits.ts';
import { badOption } from '../base/values.ts';
import { grouped } from '../base/wording.ts';
import { rangeOf, subjectOf } from '../drawing/caption.ts';
import { type Staging, sceneOfFilm } from '../drawing/film-scene.ts';
import { TRAIL_LENGTH } from '../drawing/layers.ts';
import type { Scene } from '../drawing/scene.ts';
import { styleOf } from '../drawing/style.ts';
import { encodePlot, peakOf } from '../drawing/svg/plot.ts';
import { planFilm } from '../figure/plan-film.ts';
import { lastGeneration, momentsFrom, scheduleOf } from '../figure/run.ts';
import type { Options } from '../options/table.ts';
import type { Simulation } from '../universe/simulation.ts';

const PLOTTED_GENERATIONS = 1000;
const [PLOT_WIDTH, SMALLEST_PLOT] = [640, 120];

export function sceneOf(simulation: Simulation, options: Options, staging: Staging, budget: Budget): Scene {
  const style = styleOf(options);
  const film = planFilm(
    simulation,
    options,
    staging.isAnimated,
    style.show.includes('trails') ? TRAIL_LENGTH : 0,
    budget,
  );
  return sceneOfFilm(simulation.world, film, style, options, staging, budget);
}

export function plotOf(simulation: Simulation, options: Options, budget: Budget): string {
  for (const side of ['width', 'height'] as const) {
    const pixels = options[side] ?? SMALLEST_PLOT;
    checkLimit(pixels, MAX_PICTURE_SIDE, 'pixels along one side of the picture', `Try a smaller ${side}.`);
    if (pixels < SMALLEST_PLOT) throw badOption(side, pixels, `at least ${SMALLEST_PLOT} for a plot`);
  }
  const width = options.width ?? Math.min(MAX_PICTURE_SIDE, options.height ? options.height * 2 : PLOT_WIDTH);
  const height = options.height ?? Math.max(SMALLEST_PLOT, Math.round(width / 2));
  // Without gens, the run is from the seed to gen.
  const last = options.gen ?? PLOTTED_GENERATIONS;
  const run = options.gens
    ? options
    : { gens: { first: 0, last }, step: options.step ?? Math.max(1, Math.ceil(last / PLOTTED_GENERATIONS)) };
  const { first, step, count } = scheduleOf(run, 0, MAX_SERIES_FRAMES);
  const moments = momentsFrom(simulation.fork(budget, first), step, count, budget);
  const populations = Array.from(moments, ({ cells }) => Number(budget.temporarily(() => cells.population(budget))));
  const series = { first, step, populations };
  const peak = peakOf(series);
  const range = rangeOf(first, lastGeneration({ first, step, count }));
  const label = `${subjectOf(simulation.world.credits.name)}, population over ${range}: a peak of ${grouped(BigInt(peak.population))} at generation ${grouped(peak.generation)}`;
  return encodePlot(series, { width, height }, styleOf(options), options.label ?? label);
}
