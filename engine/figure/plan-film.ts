// From a game and a figure's options to the film that a picture shows.
import { type Budget, unlessOverBudget } from '../base/budget.ts';
import { clamp, ORIGIN, type Rect } from '../base/geometry.ts';
import { MAX_PICTURE_FRAMES } from '../base/limits.ts';
import { Simulation } from '../universe/simulation.ts';
import { unionOf, wholeCellsOf } from './boxes.ts';
import { distanceAfter } from './camera.ts';
import { DEFAULT_PAD, DEFAULT_STEP } from './defaults.ts';
import type { FigureOptions, Stop } from './figure.ts';
import type { Film, Frame, Shot, Trail } from './film.ts';
import { OverlayTracker, showsHistory } from './overlays.ts';
import { Playhead } from './playhead.ts';
import { boxOfGenerations, generationsOf, scheduleOf } from './run.ts';
import { motionOf, panelsOf, posterOf, shotsOf } from './shots.ts';
import { checkAgreement, stopsOf } from './stops.ts';
import { type Direction, directions, type FrameLoad } from './story/direct.ts';
import { Timeline } from './timeline.ts';
import { chooseWindow } from './window.ts';

/** Of the work left, for a history that the file shows but nobody asked for. */
const OWN_HISTORY_SHARE = 0.25;

export interface FilmOptions extends FigureOptions {
  readonly show?: readonly string[] | undefined;
}

/** What the picture's format and look ask of a film. */
export interface Staging {
  readonly isAnimated: boolean;
  /** How many frames before the first its trails show. */
  readonly trailLength: number;
  /** How many such frames it can hold, with the work that is left. */
  mostFrames(load: FrameLoad): number;
}

/** A playhead at `first`, with the overlays that can be had up to `last`. */
function playheadOf(game: Simulation, options: FilmOptions, first: number, last: number, budget: Budget): Playhead {
  const { world } = game;
  const tracking = (hasHistory: boolean): Playhead => {
    const tracker = OverlayTracker.of(world, hasHistory, budget);
    const seed = new Simulation(world);
    // Asking the game itself for a generation before its seed gets the right refusal.
    return new Playhead(tracker && first >= seed.generation ? seed : game, tracker).at(first, budget);
  };
  const hasHistory = showsHistory(world, options.show);
  if (!hasHistory || options.show) return tracking(hasHistory);
  const affordable = (): Playhead => {
    const head = tracking(true);
    budget.temporarily(() => head.at(last, budget));
    return head;
  };
  return unlessOverBudget(() => budget.within(budget.left * OWN_HISTORY_SHARE, affordable)) ?? tracking(false);
}

/** The generations that trails show before the first frame. In a loop they are the last frames'. */
function leadInOf(shots: readonly Shot[], { options, lap }: Direction, length: number, earliest: number): number[] {
  const [{ generation: first }, second] = shots;
  const step = (options.step ?? DEFAULT_STEP) * (second && second.generation < first ? -1 : 1);
  const laps = lap ? lap * Math.ceil((length * step) / lap) : 0;
  const generations = generationsOf({ first: first + laps - length * step, step, count: length });
  return generations.filter((generation) => generation >= earliest);
}

function filmOf(head: Playhead, shots: readonly Shot[], direction: Direction, staging: Staging, budget: Budget): Film {
  const { options, lap } = direction;
  const first = shots[0].generation;
  const motion = motionOf(shots);
  const window = wholeCellsOf(shots[0].camera);
  const framed = motion === 'still' ? shots.map((shot) => ({ ...shot, camera: window })) : shots;
  const loops = options.repeat !== 'once';

  function* frames(): Generator<Frame> {
    let index = 0;
    const generations = shots.map((shot) => shot.generation);
    for (const moment of head.play(generations, budget)) {
      const shot = framed[index++];
      const pan = { x: shot.camera.x - window.x, y: shot.camera.y - window.y };
      yield { ...shot, ...moment, pan, rewind: ORIGIN };
    }
  }

  function* leadIn(): Generator<Trail & Frame> {
    const generations = leadInOf(
      shots,
      direction,
      staging.trailLength,
      new Simulation(head.simulation.world).generation,
    );
    const rewound = lap ? -lap * Math.ceil((staging.trailLength * (options.step ?? DEFAULT_STEP)) / lap) : 0;
    const rewind = options.drift ? distanceAfter(options.drift, rewound) : ORIGIN;
    for (const moment of new Playhead(head.simulation).play(generations, budget)) {
      const pan = options.drift ? distanceAfter(options.drift, moment.generation - first) : ORIGIN;
      yield { ...framed[0], ...moment, rewind, pan };
    }
  }

  return {
    isAnimated: staging.isAnimated && shots.length > 1,
    shots: framed,
    window,
    motion,
    loops,
    poster: loops ? posterOf(framed) : shots.length - 1,
    frames,
    leadIn,
    first,
    step: shots.length > 1 ? shots[1].generation - first : 1,
    count: shots.length,
    isPanning: motion === 'pans',
  };
}

function shotsOfStops(
  stops: readonly Stop[],
  options: FigureOptions,
  window: Rect,
  isAnimated: boolean,
  budget: Budget,
): Shot[] {
  if (isAnimated) return shotsOf(new Timeline(stops, options, window), window, budget);
  return panelsOf(stops, window, options.callouts ?? []);
}

/** The film of a figure that says which generations it shows. */
function givenFilm(game: Simulation, options: FilmOptions, staging: Staging, budget: Budget): Film {
  const { isAnimated } = staging;
  const generations = generationsOf(scheduleOf(options, game.generation, MAX_PICTURE_FRAMES));
  const isRun = !options.tour?.length && !(isAnimated && options.gens);
  const stops: readonly Stop[] = isRun ? generations.map((generation) => ({ generation })) : stopsOf(options);
  const ends = [stops[0].generation, stops[stops.length - 1].generation];
  const [earliest, latest] = ends.sort((a, b) => a - b);
  const head = playheadOf(game, options, earliest, latest, budget);

  // The fitted window serves until the first stop that has its own.
  const windowed = stops.findIndex((stop) => stop.window);
  const fitting = windowed < 0 ? stops : stops.slice(0, windowed);
  const boxOfShown = (): Rect | null => {
    const shown = shotsOfStops(fitting, options, game.world.frame, isAnimated, budget).map((shot) => shot.generation);
    const past = head.hasOverlays ? head.at(Math.max(...shown), budget).boxOfPast(budget) : null;
    return unionOf([boxOfGenerations(head.simulation, shown, budget), past]);
  };
  const window =
    stops[0].window ?? chooseWindow(game.world, { ...options, pad: options.pad ?? DEFAULT_PAD }, boxOfShown);
  return filmOf(
    head,
    shotsOfStops(stops, options, window, isAnimated, budget),
    { options, lap: undefined },
    staging,
    budget,
  );
}

/**
 * The film to show of `game`, which is left as it was. An animation that was given no generations has ever shorter
 * ones to follow, for when the picture turns out too large.
 */
export function* planFilms(game: Simulation, options: FilmOptions, staging: Staging, budget: Budget): Generator<Film> {
  checkAgreement(options);
  if (!staging.isAnimated || options.gens || options.tour?.length) {
    yield givenFilm(game, options, staging, budget);
    return;
  }
  const first = options.gen ?? game.generation;
  const head = playheadOf(game, options, first, first, budget);
  const share = options.repeat === 'bounce' ? 2 : 1;
  const mostFrames = (load: FrameLoad): number =>
    Math.floor(clamp(staging.mostFrames(load), 1, MAX_PICTURE_FRAMES) / share);
  for (const direction of directions(head, options, mostFrames, budget)) {
    const { options: settled } = direction;
    const shots = shotsOfStops(stopsOf(settled), settled, settled.view ?? game.world.frame, true, budget);
    yield filmOf(head.at(shots[0].generation, budget), shots, direction, staging, budget);
  }
}
