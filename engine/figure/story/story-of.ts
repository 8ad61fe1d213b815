import type { Budget } from '../../base/budget.ts';
import { countCells } from '../../cells/listing.ts';
import { Simulation } from '../../universe/simulation.ts';
import { Playhead } from '../playhead.ts';
import { withinWork } from '../within-work.ts';
import { trackOf } from './laps.ts';
import { closesFrom } from './sources.ts';
import type { Story } from './story.ts';
import { type Framing, Survey } from './survey.ts';

/** The most that looking ahead may cost, as a share of the work left and in all. */
const SURVEY_SHARE = 0.3;
const MOST_SURVEY_WORK = 2.4e8;
/** Of that, for the seed's own story when a later generation is asked for. */
const SEED_SHARE = 0.6;

/** The story of a gun, puffer or rake is best read at its seed, before its output outweighs it. */
function storyFromSeed(start: Playhead, framing: Framing, work: number, budget: Budget): Story | null {
  const seed = new Playhead(new Simulation(start.simulation.world));
  if (seed.generation === start.generation) return null;
  const story = new Survey(seed, framing, budget).run(work * SEED_SHARE);
  if (story.kind === 'chase') {
    const window = trackOf(story.source)(start.generation);
    return countCells(start.simulation.cells(budget), window, budget) ? story : null;
  }
  if (story.kind !== 'loop') return null;
  if (!story.source) return { ...story, first: start.generation };
  if (story.first >= start.generation) return story;
  return closesFrom(start, story.period, story.source, framing.view, budget)
    ? { ...story, first: start.generation }
    : null;
}

/** What happens from `simulation` on, which is left as it was. */
export function storyOf(simulation: Simulation, framing: Framing, budget: Budget): Story {
  const start = new Playhead(simulation);
  const work = Math.min(budget.left * SURVEY_SHARE, MOST_SURVEY_WORK);
  const deadline = budget.spent + work;
  const early = withinWork(work, budget, () => storyFromSeed(start, framing, work, budget));
  return early ?? new Survey(start, framing, budget).run(deadline - budget.spent);
}
