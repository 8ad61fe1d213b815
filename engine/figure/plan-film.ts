// From a game and a figure's options to the film that a picture shows.
import { type Budget, unlessOverBudget } from '../base/budget.ts';
import type { Rect } from '../base/geometry.ts';
import { MAX_PICTURE_FRAMES } from '../base/limits.ts';
import { Simulation } from '../universe/simulation.ts';
import { unionOf } from './boxes.ts';
import { DEFAULT_PAD } from './defaults.ts';
import type { FigureOptions, Stop } from './figure.ts';
import type { Film, FrameLoad, Shot, Staging } from './film.ts';
import { filmOf } from './film-of.ts';
import { OverlayTracker, showsHistory } from './overlays.ts';
import { Playhead } from './playhead.ts';
import { boxOfGenerations, generationsOf, scheduleOf } from './run.ts';
import { panelsOf, shotsOf } from './shots.ts';
import { checkAgreement, stopsOf } from './stops.ts';
import { Stopwatch } from './stopwatch.ts';
import { directions } from './story/direct.ts';
import { Timeline } from './timeline.ts';
import { chooseWindow } from './window.ts';

/** Of the work left, for a history that the file shows but nobody asked for. */
const OWN_HISTORY_SHARE = 0.25;

export interface FilmOptions extends FigureOptions {
  readonly show?: readonly string[] | undefined;
}

/** Whether an animation is left to choose its own generations. */
export function choosesItsLength({ gens, tour }: FigureOptions): boolean {
  return !gens && !tour?.length;
}

/** A playhead at `first`, with the overlays that can be had up to `last`. */
function playheadOf(game: Simulation, options: FilmOptions, first: number, last: number, budget: Budget): Playhead {
  const { world } = game;
  const tracking = (hasHistory: boolean): Playhead => {
    const tracker = OverlayTracker.of(world, hasHistory, budget);
    const seed = new Simulation(world);
    // A generation before the seed is for the game itself to refuse.
    return new Playhead(tracker && first >= seed.generation ? seed : game, tracker).at(first, budget);
  };
  const hasHistory = showsHistory(world, options.show);
  if (!hasHistory || options.show) return tracking(hasHistory);
  const trial = (): Playhead => {
    const head = tracking(true);
    budget.temporarily(() => head.at(last, budget));
    return head;
  };
  return unlessOverBudget(() => budget.within(budget.left * OWN_HISTORY_SHARE, trial)) ?? tracking(false);
}

/** A strip of `gens` has a panel for each of its generations, where an animation needs only the ends. */
function givenStops(game: Simulation, options: FigureOptions, isAnimated: boolean): readonly Stop[] {
  const schedule = scheduleOf(options, game.generation, MAX_PICTURE_FRAMES);
  if (options.tour?.length || isAnimated) return stopsOf(options);
  return generationsOf(schedule).map((generation) => ({ generation }));
}

/** The film of a figure that says which generations it shows. */
function givenFilm(game: Simulation, options: FilmOptions, staging: Staging, budget: Budget): Film {
  const stops = givenStops(game, options, staging.isAnimated);
  const shotsThrough = (some: readonly Stop[], window: Rect): Shot[] =>
    staging.isAnimated
      ? shotsOf(new Timeline(some, options, window), window, budget)
      : panelsOf(some, window, options.callouts ?? []);
  const ends = [stops[0].generation, stops[stops.length - 1].generation];
  const head = playheadOf(game, options, Math.min(...ends), Math.max(...ends), budget);

  // The fitted window serves until the first stop that has its own.
  const boxOfShown = (): Rect | null => {
    const windowed = stops.findIndex((stop) => stop.window);
    const shots = shotsThrough(windowed < 0 ? stops : stops.slice(0, windowed), game.world.frame);
    const shown = shots.map((shot) => shot.generation);
    const past = head.hasOverlays ? head.at(Math.max(...shown), budget).boxOfPast(budget) : null;
    return unionOf([boxOfGenerations(head.simulation, shown, budget), past]);
  };
  const framing = { ...options, pad: options.pad ?? DEFAULT_PAD };
  const window = stops[0].window ?? chooseWindow(game.world, framing, boxOfShown);
  return filmOf(head, shotsThrough(stops, window), { options }, staging, budget);
}

/**
 * The film to show of `game`, which is left as it was. An animation that chooses its own length has ever shorter
 * ones to follow, for when the picture turns out too large.
 */
export function* planFilms(game: Simulation, options: FilmOptions, staging: Staging, budget: Budget): Generator<Film> {
  checkAgreement(options);
  if (!staging.isAnimated || !choosesItsLength(options)) {
    yield givenFilm(game, options, staging, budget);
    return;
  }
  const first = options.gen ?? game.generation;
  const head = playheadOf(game, options, first, first, budget);
  const passes = options.repeat === 'bounce' ? 2 : 1;
  const stopwatch = new Stopwatch(budget);
  const mostFrames = (load: FrameLoad): number =>
    Math.floor(Math.min(staging.mostFrames(load), stopwatch.mostFrames, MAX_PICTURE_FRAMES) / passes);
  for (const direction of directions(head, options, mostFrames, budget)) {
    const timeline = new Timeline(stopsOf(direction.options), direction.options);
    const shots = shotsOf(timeline, game.world.frame, budget);
    yield stopwatch.timed(filmOf(head.at(shots[0].generation, budget), shots, direction, staging, budget));
  }
}
