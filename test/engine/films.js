// Films as plain data, for the tests of what is shown and when.
import { Budget } from '../../engine/base/budget.ts';
import { listCells } from '../../engine/cells/listing.ts';
import { planFilms } from '../../engine/figure/plan-film.ts';
import { stopsOf } from '../../engine/figure/stops.ts';
import { Timeline } from '../../engine/figure/timeline.ts';
import { SERVICE_LIMITS } from '../../engine/outputs/output.ts';
import { answer, readQuestion, worldOf } from '../../engine/outputs/question.ts';
import { OUTPUTS } from '../../engine/outputs/table.ts';
import { Simulation } from '../../engine/universe/simulation.ts';

export const free = new Budget();

export function gameOf(seed, given = {}) {
  const question = readQuestion(Object.entries({ seed, ...given }), OUTPUTS.gif);
  return { game: new Simulation(worldOf(question, free)), options: question.options };
}

export function filmOf(seed, given = {}, staging = {}) {
  const { game, options } = gameOf(seed, given);
  const [film] = planFilms(
    game,
    options,
    { isAnimated: true, trailLength: 0, mostFrames: () => 1001, ...staging },
    free,
  );
  return { ...film, game, generations: film.shots.map((shot) => shot.generation) };
}

export function timelineOf(options) {
  return new Timeline(stopsOf(options), options);
}

export function cellsAt(game, generation, view) {
  return listCells(game.fork(free, generation).cells(free), free, view);
}

export async function ask(name, given, work = Infinity) {
  const job = { budget: new Budget(work), limits: SERVICE_LIMITS };
  return Buffer.from(await answer(readQuestion(Object.entries(given), OUTPUTS[name]), OUTPUTS[name], job));
}
