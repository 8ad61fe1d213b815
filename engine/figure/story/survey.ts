// Runs a pattern ahead, a generation at a time, to learn its story.
import { Recurrence } from '../../analysis/recurrence.ts';
import type { Budget } from '../../base/budget.ts';
import type { Rect } from '../../base/geometry.ts';
import { MAX_PICTURE_FRAMES } from '../../base/limits.ts';
import { countCells } from '../../cells/listing.ts';
import { rhythmOf } from '../../rules/rule.ts';
import { Simulation } from '../../universe/simulation.ts';
import type { Moment, Playhead } from '../playhead.ts';
import { generationsOf } from '../run.ts';
import { withinWork } from '../within-work.ts';
import { analysedEngine, findEngine, isOpenWay } from './engines.ts';
import { Likeness } from './likeness.ts';
import { finalRhythm } from './rhythm.ts';
import { loopOfSource, type Suspect, sourceAt } from './sources.ts';
import type { Story } from './story.ts';

/** Fewer cells than this turn up again by chance, and a source of more could not be proved for the work allowed. */
const SOURCE_CELLS = { least: 8, most: 50_000 };
const MOST_REMEMBERED_CELLS = 2 ** 21;
/** A file often has sparks that its gun never makes again. They have died by this age. */
const SPARKS_DIE = 8;
const MOST_GUN_TRIALS = 6;
/** The ages at which to look for an engine. Each finds those of a longer period. */
const ENGINE_AGES = [64, 160, 512];
/** Before this age an edge may still be unsteady, and the commonest loops are found without it. */
const FIRST_EDGE_AGE = 32;
const MOST_ANALYSIS_WORK = 3e7;
/** A machine starts with at least this many cells, and by this age their number has changed by less than this factor. */
const MACHINE = { population: 24, age: 100, change: 1.75 };

export interface Framing {
  /** The window, if it is not to be fitted. */
  readonly view: Rect | undefined;
  readonly pad: number;
  /** Whether the camera may travel. */
  readonly follows: boolean;
}

export class Survey {
  readonly #start: Playhead;
  readonly #framing: Framing;
  readonly #budget: Budget;
  readonly #seedGeneration: number;
  /** By age: the cells in the picture, and while an engine may yet be found, the bounds. */
  readonly #counts: number[] = [];
  readonly #boxes: Rect[] = [];
  readonly #likenesses: Likeness[] = [];
  #whole: Recurrence | undefined;
  #gunTrials = 0;
  #story: Story | undefined;

  constructor(start: Playhead, framing: Framing, budget: Budget) {
    this.#start = start;
    this.#framing = framing;
    this.#budget = budget;
    this.#seedGeneration = new Simulation(start.simulation.world).generation;
  }

  /** The story, as far as `work` can tell it. */
  run(work: number): Story {
    const budget = this.#budget;
    const start = this.#start;
    const deadline = budget.spent + work;
    withinWork(work, budget, () => this.#watch());
    const story = this.#story ?? this.#reaction();
    const onlyGrows = story.kind === 'reaction' && story.leaves === 'growth' && story.end === start.generation;
    if (onlyGrows && this.#framing.follows) {
      const left = Math.min(deadline - budget.spent, MOST_ANALYSIS_WORK);
      withinWork(left, budget, () => this.#follow(() => analysedEngine(start, this.#framing.pad, budget)));
    }
    return this.#story ?? story;
  }

  #watch(): void {
    const generations = generationsOf({ first: this.#start.generation, step: 1, count: MAX_PICTURE_FRAMES });
    for (const moment of this.#start.play(generations, this.#budget)) {
      this.#see(moment);
      if (this.#story) return;
    }
  }

  #see(moment: Moment): void {
    const budget = this.#budget;
    const { view, pad, follows } = this.#framing;
    const age = this.#counts.length;
    const exactPopulation = budget.temporarily(() => moment.cells.population(budget));
    const population = Number(exactPopulation);
    const isAllInView = !view || view === this.#start.simulation.world.board;
    this.#counts.push(isAllInView ? population : countCells(moment.cells, view, budget));
    if (age > 0) this.#story = this.#recurrenceAt(moment, exactPopulation);
    if (age > 0 && !population) this.#story ??= this.#ending();
    if (this.#story) return;

    if (age === 0 || age === SPARKS_DIE) this.#remember(moment, population);
    this.#story = this.#gunAt(moment, population);
    const [likeness] = this.#likenesses;
    // Later than the seed, a wake would be taken for part of its engine.
    if (this.#story || !follows || likeness?.generation !== this.#seedGeneration) return;
    if (age >= FIRST_EDGE_AGE && age <= Math.max(...ENGINE_AGES))
      this.#boxes.push(moment.cells.bounds(budget) ?? likeness.box);
    if (ENGINE_AGES.includes(age) && population > likeness.population)
      this.#follow(() => findEngine(this.#start, likeness, this.#boxes, pad, budget));
  }

  #remember({ cells, generation }: Moment, population: number): void {
    if (population > MOST_REMEMBERED_CELLS) return;
    const budget = this.#budget;
    this.#whole ??= generation === this.#start.generation ? new Recurrence(cells, budget) : undefined;
    const box = population >= SOURCE_CELLS.least && population <= SOURCE_CELLS.most && cells.bounds(budget);
    if (box) this.#likenesses.push(new Likeness(cells, generation, box, budget));
  }

  /** An oscillator or a spaceship: all of the first cells, and no others. */
  #recurrenceAt({ cells, generation }: Moment, population: bigint): Story | undefined {
    const { generation: first, simulation } = this.#start;
    const period = generation - first;
    if (period % rhythmOf(simulation.world.rule)) return undefined;
    const displacement = this.#whole?.displacementTo(cells, population, this.#budget);
    if (!displacement) return undefined;
    if (!displacement.x && !displacement.y) return { kind: 'loop', first, period };
    const follows = this.#framing.follows && isOpenWay(displacement, simulation.world.topology);
    return follows ? { kind: 'loop', first, period, drift: { displacement, period } } : undefined;
  }

  /** A gun: all of its cells where they were, and more. No cell is lost, so no reaction is skipped to reach its loop. */
  #gunAt(moment: Moment, population: number): Story | undefined {
    for (const likeness of this.#likenesses) {
      const period = moment.generation - likeness.generation;
      const isSeenIn = (later: Moment): boolean => likeness.shareIn(later, undefined, this.#budget) === 1;
      if (population <= likeness.population || period % rhythmOf(this.#start.simulation.world.rule)) continue;
      if (this.#gunTrials === MOST_GUN_TRIALS || !isSeenIn(moment)) continue;
      this.#gunTrials++;
      const source = sourceAt(likeness.box, likeness.generation, undefined, this.#framing.pad);
      const loop = this.#loopOf({ source, period, isSeenIn }, likeness.generation);
      if (loop) return loop;
    }
    return undefined;
  }

  #follow(find: () => Suspect | undefined): void {
    const engine = this.#budget.temporarily(find);
    if (!engine) return;
    // This stands if the search for a loop fails, or runs out of work.
    this.#story = { kind: 'chase', source: engine.source };
    this.#story = this.#loopOf(engine, this.#start.generation) ?? this.#story;
  }

  #loopOf(suspect: Suspect, from: number): Story | undefined {
    const budget = this.#budget;
    return budget.temporarily(() => loopOfSource(this.#start.at(from, budget), suspect, this.#framing.view, budget));
  }

  /** The picture has been empty since it last had a cell. */
  #ending(): Story {
    const end = this.#start.generation + this.#counts.map(Boolean).lastIndexOf(true) + 1;
    return { kind: 'reaction', end, period: 1, leaves: 'nothing' };
  }

  #isMachine(): boolean {
    const [first] = this.#counts;
    const change = this.#counts[MACHINE.age] / first;
    const isSteady = change < MACHINE.change && change > 1 / MACHINE.change;
    return this.#start.generation === this.#seedGeneration && first >= MACHINE.population && isSteady;
  }

  #reaction(): Story {
    const rhythm = finalRhythm(this.#counts);
    if (!rhythm || rhythm.gain < 0) return { kind: 'open', isMachine: this.#isMachine() };
    const { start, period, gain } = rhythm;
    if (this.#counts.slice(start).every((count) => !count)) return this.#ending();
    return { kind: 'reaction', end: this.#start.generation + start, period, leaves: gain ? 'growth' : 'ash' };
  }
}
