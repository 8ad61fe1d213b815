import type { Budget } from '../base/budget.ts';
import { badOption } from '../base/errors.ts';
import type { Size } from '../base/geometry.ts';
import { checkLimit, MAX_PICTURE_SIDE, MAX_SERIES_FRAMES } from '../base/limits.ts';
import { grouped } from '../base/wording.ts';
import { rangeOf, subjectOf } from '../drawing/caption.ts';
import { type ChartCounts, peakOf } from '../drawing/chart.ts';
import {
  everyGeneration,
  leadingPopulations,
  SMALLEST_PLOT_SIDE,
  seriesOf,
  USUAL_PLOT_LENGTH,
} from '../figure/populations.ts';
import { lastGeneration, scheduleOf } from '../figure/run.ts';
import { checkAgreement } from '../figure/stops.ts';
import { type Options, optionsIn } from '../options/table.ts';
import { pictureStyleOf } from '../picture/style.ts';
import { encodePlot } from '../picture/svg/plot.ts';
import { Simulation } from '../universe/simulation.ts';
import { type Bytes, bytesOf, MEDIA_TYPES, type Output } from './output.ts';

const USUAL_WIDTH = 640;
/** Counting every generation may take this share of the work left. */
const COUNT_SHARE = 0.9;
/** This share may go on that before the samples are taken, which a short count then makes needless. */
export const EARLY_COUNT_SHARE = 1 / 32;

function sizeOf(options: Options): Size {
  for (const side of ['width', 'height'] as const) {
    const pixels = options[side] ?? SMALLEST_PLOT_SIDE;
    checkLimit(pixels, MAX_PICTURE_SIDE, 'pixels along one side of the picture', `Try a smaller ${side}.`);
    if (pixels < SMALLEST_PLOT_SIDE) throw badOption(side, pixels, `at least ${SMALLEST_PLOT_SIDE} for a plot`);
  }
  const width = options.width ?? Math.min(MAX_PICTURE_SIDE, options.height ? options.height * 2 : USUAL_WIDTH);
  return { width, height: options.height ?? Math.max(SMALLEST_PLOT_SIDE, Math.round(width / 2)) };
}

/** Without `gens`, a plot runs from the seed to `gen`. It has a peak if the budget pays for counting every generation. */
function countsFor(game: Simulation, options: Options, budget: Budget): ChartCounts {
  checkAgreement({ gen: options.gen, gens: options.gens });
  const { generation: seed } = new Simulation(game.world);
  const gens = options.gens ?? { first: seed, last: options.gen ?? seed + USUAL_PLOT_LENGTH };
  const length = Math.abs(gens.last - gens.first);
  const isShortRange = options.gens && length < MAX_SERIES_FRAMES;
  const step = options.step ?? (isShortRange ? 1 : Math.max(1, Math.ceil(length / USUAL_PLOT_LENGTH)));
  const schedule = scheduleOf({ gens, step }, seed, MAX_SERIES_FRAMES);
  if (step === 1) {
    const series = seriesOf(game, schedule, budget);
    return { series, peak: peakOf(series) };
  }
  const count = options.step ? (schedule.count - 1) * step + 1 : length + 1;
  const first = Math.min(gens.first, options.step ? lastGeneration(schedule) : gens.last);
  const countsOf = (populations: number[]): ChartCounts => {
    const whole = { first, step: 1, populations };
    const series = options.step ? { first, step, populations: populations.filter((_, at) => at % step === 0) } : whole;
    return { series, peak: peakOf(whole) };
  };
  const start = game.fork(budget, first);
  const run = start.fork(budget);
  const leading = leadingPopulations(run, count, EARLY_COUNT_SHARE, budget);
  if (leading.length === count) return countsOf(leading);
  // The samples are a must, so they come before a count that may use up the budget.
  const sampled = seriesOf(start, schedule, budget);
  const rest = everyGeneration(run, first + leading.length, count - leading.length, COUNT_SHARE, budget);
  return rest ? countsOf(leading.concat(rest.populations)) : { series: sampled };
}

export const plotOutput: Output<Bytes> = {
  summary: 'A chart of population',
  mediaType: MEDIA_TYPES.svg,
  options: optionsIn('seed', 'run', 'size', 'theme'),
  write(game, options, { budget }) {
    const size = sizeOf(options);
    const { series, peak } = countsFor(game, options, budget);
    const range = rangeOf(series.first, lastGeneration({ ...series, count: series.populations.length }));
    const finding = peak
      ? `: a peak of ${grouped(BigInt(peak.population))} at generation ${grouped(peak.generation)}`
      : `, counted every ${grouped(series.step)}`;
    const label = `${subjectOf(game.world.credits.name)}, population over ${range}${finding}`;
    return bytesOf(
      encodePlot({ ...size, series, peak, style: pictureStyleOf(options, 'svg'), label: options.label ?? label }),
    );
  },
};
