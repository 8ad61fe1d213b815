// Runs a pattern ahead, a generation at a time, to learn its behaviour.

import { CellMatcher } from '../../analysis/cell-matcher.ts';
import { isMove } from '../../analysis/objects.ts';
import { finalTrend } from '../../analysis/periods.ts';
import { isFreeMove } from '../../analysis/trajectories.ts';
import { type Budget, withinWork } from '../../base/budget.ts';
import type { Rect } from '../../base/geometry.ts';
import { MAX_PICTURE_FRAMES } from '../../base/limits.ts';
import { countCells } from '../../cells/listing.ts';
import { Recurrence } from '../../cells/recurrence.ts';
import { rhythmOf } from '../../rules/rule.ts';
import { Simulation } from '../../universe/simulation.ts';
import { DEFAULT_PAD } from '../figure.ts';
import { type Moment, Playhead } from '../playhead.ts';
import { generationsOf } from '../run.ts';
import type { Behaviour } from './behaviour.ts';
import { analysedMovingSource, findMovingSource } from './moving-sources.ts';
import { closesFrom, loopOfSource, type SourceCandidate, sourceWindowAt } from './source-loops.ts';
import { movingWindowOf } from './window-cycles.ts';

/** The most that looking ahead may cost, as a share of the work left and in all. */
const PROBE_SHARE = 0.3;
const MOST_PROBE_WORK = 2.4e8;
/** The share of the probe's work that may go on probing the seed, when a later generation is asked for. */
const SEED_SHARE = 0.6;
/** Fewer cells than this turn up again by chance, and a source of more could not be proved for the work allowed. */
const SOURCE_CELLS = { least: 8, most: 50_000 };
const MOST_REMEMBERED_CELLS = 2 ** 21;
/** A file often has sparks that its gun never makes again. They have died by this age. */
const SPARKLESS_AGE = 8;
const MOST_GUN_TRIALS = 6;
/** The ages at which to look for a moving source. Each finds those of a longer period. */
const MOVING_SOURCE_AGES = [64, 160, 512];
/** Before this age an edge may still be unsteady, and the commonest loops are found without it. */
const FIRST_EDGE_AGE = 32;
const MOST_ANALYSIS_WORK = 3e7;
/** A machine starts with at least this many cells, and by this age their number has changed by less than this factor. */
const MACHINE = { population: 24, age: 100, change: 1.75 };

/** How the picture is framed, which decides what counts as a loop. */
export interface ProbeOptions {
  /** The window, if it is not to be fitted. */
  readonly view: Rect | undefined;
  readonly pad: number;
  /** Whether the camera may travel. */
  readonly follows: boolean;
}

/** The framing of an animation that is given no options. */
export const DEFAULT_PROBE: ProbeOptions = { view: undefined, pad: DEFAULT_PAD, follows: true };

class BehaviourProbe {
  readonly #start: Playhead;
  readonly #options: ProbeOptions;
  readonly #budget: Budget;
  readonly #seedGeneration: number;
  /** The number of cells in the picture, by age. */
  readonly #counts: number[] = [];
  /** The pattern's bounds, at the ages in which a moving source is sought. */
  readonly #boxes: Rect[] = [];
  /** The cells of early generations, which a source would bring back. */
  readonly #early: { readonly generation: number; readonly matcher: CellMatcher }[] = [];
  /** Recognises all of the first generation. */
  #whole: Recurrence | undefined;
  #gunTrials = 0;
  #behaviour: Behaviour | undefined;

  constructor(start: Playhead, options: ProbeOptions, budget: Budget) {
    this.#start = start;
    this.#options = options;
    this.#budget = budget;
    this.#seedGeneration = new Simulation(start.simulation.world).generation;
  }

  /** The behaviour, as far as `work` can tell it. */
  run(work: number): Behaviour {
    const budget = this.#budget;
    const start = this.#start;
    const deadline = budget.spent + work;
    withinWork(work, budget, () => this.#watch());
    const behaviour = this.#behaviour ?? this.#reaction();
    const onlyGrows =
      behaviour.kind === 'reaction' && behaviour.leaves === 'growth' && behaviour.end === start.generation;
    if (onlyGrows && this.#options.follows) {
      const left = Math.min(deadline - budget.spent, MOST_ANALYSIS_WORK);
      withinWork(left, budget, () => this.#follow(() => analysedMovingSource(start, this.#options.pad, budget)));
    }
    return this.#behaviour ?? behaviour;
  }

  #watch(): void {
    const generations = generationsOf({ first: this.#start.generation, step: 1, count: MAX_PICTURE_FRAMES });
    for (const moment of this.#start.play(generations, this.#budget)) {
      this.#see(moment);
      if (this.#behaviour) return;
    }
  }

  #see(moment: Moment): void {
    const budget = this.#budget;
    const { view, pad, follows } = this.#options;
    const age = this.#counts.length;
    const exactPopulation = budget.temporarily(() => moment.cells.population(budget));
    const population = Number(exactPopulation);
    const isAllInView = !view || view === this.#start.simulation.world.board;
    this.#counts.push(isAllInView ? population : countCells(moment.cells, view, budget));
    if (age > 0) this.#behaviour = this.#recurrenceAt(moment, exactPopulation);
    if (age > 0 && !population) this.#behaviour ??= this.#ending();
    if (this.#behaviour) return;

    if (age === 0 || age === SPARKLESS_AGE) this.#remember(moment, population);
    this.#behaviour = this.#gunAt(moment, population);
    const [earliest] = this.#early;
    // Later than the seed, a wake would be taken for part of its source.
    if (this.#behaviour || !follows || earliest?.generation !== this.#seedGeneration) return;
    const { matcher } = earliest;
    if (age >= FIRST_EDGE_AGE && age <= Math.max(...MOVING_SOURCE_AGES))
      this.#boxes.push(moment.cells.bounds(budget) ?? matcher.box);
    if (MOVING_SOURCE_AGES.includes(age) && population > matcher.population)
      this.#follow(() => findMovingSource(this.#start, matcher, this.#boxes, pad, budget));
  }

  #remember({ cells, generation }: Moment, population: number): void {
    if (population > MOST_REMEMBERED_CELLS) return;
    const budget = this.#budget;
    this.#whole ??= generation === this.#start.generation ? new Recurrence(cells, budget) : undefined;
    const box = population >= SOURCE_CELLS.least && population <= SOURCE_CELLS.most && cells.bounds(budget);
    if (box) this.#early.push({ generation, matcher: new CellMatcher(cells, box, budget) });
  }

  /** An oscillator or a spaceship: all of the first cells, and no others. */
  #recurrenceAt({ cells, generation }: Moment, population: bigint): Behaviour | undefined {
    const { generation: first, simulation } = this.#start;
    const period = generation - first;
    if (period % rhythmOf(simulation.world.rule)) return undefined;
    const displacement = this.#whole?.displacementTo(cells, population, this.#budget);
    if (!displacement) return undefined;
    if (!isMove(displacement)) return { kind: 'loop', first, period };
    const follows = this.#options.follows && isFreeMove(displacement, simulation.world.topology);
    return follows ? { kind: 'loop', first, period, drift: { displacement, period } } : undefined;
  }

  /** A gun: all of its cells where they were, and more. No cell is lost, so no reaction is skipped to reach its loop. */
  #gunAt(moment: Moment, population: number): Behaviour | undefined {
    for (const { generation, matcher } of this.#early) {
      const period = moment.generation - generation;
      const isSeenIn = (later: Moment): boolean => matcher.countIn(later.cells, this.#budget) === matcher.population;
      if (population <= matcher.population || period % rhythmOf(this.#start.simulation.world.rule)) continue;
      if (this.#gunTrials === MOST_GUN_TRIALS || !isSeenIn(moment)) continue;
      this.#gunTrials++;
      const source = sourceWindowAt(matcher.box, generation, undefined, this.#options.pad);
      const loop = this.#loopOf({ source, period, isSeenIn }, generation);
      if (loop) return loop;
    }
    return undefined;
  }

  #follow(find: () => SourceCandidate | undefined): void {
    const candidate = this.#budget.temporarily(find);
    if (!candidate) return;
    // This stands if the search for a loop fails, or runs out of work.
    this.#behaviour = { kind: 'moving-source', source: candidate.source };
    this.#behaviour = this.#loopOf(candidate, this.#start.generation) ?? this.#behaviour;
  }

  #loopOf(candidate: SourceCandidate, from: number): Behaviour | undefined {
    const budget = this.#budget;
    return budget.temporarily(() => loopOfSource(this.#start.at(from, budget), candidate, this.#options.view, budget));
  }

  /** The reaction that ended when the picture lost its last cell. */
  #ending(): Behaviour {
    const end = this.#start.generation + this.#counts.map(Boolean).lastIndexOf(true) + 1;
    return { kind: 'reaction', end, period: 1, leaves: 'nothing' };
  }

  #isMachine(): boolean {
    const [first] = this.#counts;
    const change = this.#counts[MACHINE.age] / first;
    const isSteady = change < MACHINE.change && change > 1 / MACHINE.change;
    return this.#start.generation === this.#seedGeneration && first >= MACHINE.population && isSteady;
  }

  #reaction(): Behaviour {
    const trend = finalTrend(this.#counts);
    if (!trend || trend.gain < 0) return { kind: 'unsettled', isMachine: this.#isMachine() };
    const { start, period, gain } = trend;
    if (this.#counts.slice(start).every((count) => !count)) return this.#ending();
    return { kind: 'reaction', end: this.#start.generation + start, period, leaves: gain ? 'growth' : 'ash' };
  }
}

/** The behaviour of a gun, puffer or rake is best read at its seed, before its output outweighs it. */
function behaviourFromSeed(start: Playhead, options: ProbeOptions, work: number, budget: Budget): Behaviour | null {
  const seed = new Playhead(new Simulation(start.simulation.world));
  if (seed.generation === start.generation) return null;
  const behaviour = new BehaviourProbe(seed, options, budget).run(work * SEED_SHARE);
  if (behaviour.kind === 'moving-source') {
    const window = movingWindowOf(behaviour.source)(start.generation);
    return countCells(start.simulation.cells(budget), window, budget) ? behaviour : null;
  }
  if (behaviour.kind !== 'loop') return null;
  if (!behaviour.source) return { ...behaviour, first: start.generation };
  if (behaviour.first >= start.generation) return behaviour;
  return closesFrom(start, behaviour.period, behaviour.source, options.view, budget)
    ? { ...behaviour, first: start.generation }
    : null;
}

/** What happens from `simulation` on, which is left as it was. */
export function behaviourOf(simulation: Simulation, options: ProbeOptions, budget: Budget): Behaviour {
  const start = new Playhead(simulation);
  const work = Math.min(budget.left * PROBE_SHARE, MOST_PROBE_WORK);
  const deadline = budget.spent + work;
  const early = withinWork(work, budget, () => behaviourFromSeed(start, options, work, budget));
  return early ?? new BehaviourProbe(start, options, budget).run(deadline - budget.spent);
}
