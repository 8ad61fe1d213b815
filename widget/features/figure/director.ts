import { boxOfCallouts, type Cue, DEFAULT_STEP, snapshotOf, union } from '../../../engine/entries/widget.ts';
import type { Board } from '../../board.ts';
import { newBudget } from '../../budget.ts';
import { prefersStillness } from '../../controllers/surroundings.ts';
import { Plan } from './plan.ts';
import { showCaption } from './story.ts';
import { storyStyles } from './story-styles.ts';

/** After a stall, no more than this much time is made up. */
const MOST_CATCH_UP_SECONDS = 0.1;
/** A longer way between two frames is a cut, across which there are no trails and the camera doesn't ease. */
const MOST_STEPS_IN_A_FRAME = 4;

const directors = new WeakMap<Board, Director>();

export function directorOf(board: Board): Director {
  const director = directors.get(board) ?? new Director(board);
  directors.set(board, director);
  return director;
}

/** Plays a board by its figure's timeline, if it has one, and keeps its camera and caption on cue. */
class Director {
  readonly #board: Board;
  #plan: Plan | undefined;
  #captions: string | undefined;
  #seconds = 0;
  /** The generation on show, while the cells are on their way to another. The clock waits for them. */
  #leftBehind: number | undefined;
  #isShowing = false;
  /** Whether a button has put the camera and the caption somewhere of its own. */
  #isOffPlan = false;

  constructor(board: Board) {
    this.#board = board;
    board.shell.addStyles(storyStyles);
    board.playback.director = this;
    board.optionSteps.figure = () => this.#replan();
    board.renderer.moveListeners.add(() => this.#isShowing || this.#findPlace());
    board.camera.wideners.add((box) => union(this.#plan?.box ?? box, boxOfCallouts(board.options.callouts ?? [])));
    // Which windows are crisp depends on the board's size, which is measured in each update.
    board.addController({ hostUpdated: () => this.#isOffPlan || this.#cueUp(true) });
  }

  /** Gives false if the figure leaves time alone. */
  play(elapsed: number): boolean {
    const plan = this.#plan;
    if (!plan?.timeline) return false;
    const { timeline } = plan;
    if (this.#leftBehind === undefined)
      this.#seconds = timeline.isOver(this.#seconds) ? 0 : this.#seconds + Math.min(elapsed, MOST_CATCH_UP_SECONDS);
    this.#isOffPlan = false;
    const hasArrived = this.#moveTo(timeline.at(this.#seconds).generation, () => this.#cueUp(false));
    if (hasArrived && timeline.isOver(this.#seconds)) {
      this.#board.element.pause();
      this.#board.announce('life-end');
    }
    return true;
  }

  /** Works toward a button's cue for one slice, and shows it if the cells get there. */
  showOffPlan(cue: Cue, crisp: Cue): boolean {
    this.#isOffPlan = true;
    return this.#moveTo(cue.generation, () => {
      this.#seconds = this.#plan?.timeline?.secondsAt(cue.generation) ?? 0;
      return this.#apply(cue, crisp);
    });
  }

  /** Forgets where buttons have sent the camera. */
  rewind(): void {
    this.#isOffPlan = false;
    this.#apply({}, {});
  }

  #replan(): void {
    const { loading, options, player, shell, element } = this.#board;
    const before = this.#plan;
    // If the options disagree, there is no plan.
    this.#plan = undefined;
    const plan = new Plan(this.#board, loading.world, before);
    this.#plan = plan;
    if (plan.timeline) this.#board.options = { ...options, gen: plan.timeline.at(0).generation };
    const captions = JSON.stringify(options.tour?.map((stop) => stop.caption));
    if (captions !== this.#captions) shell.story.replaceChildren();
    this.#captions = captions;
    if (plan.isNewRun) this.rewind();
    // An author who is adding stops to a paused tour keeps their place.
    if (plan.isNewRun && player && plan.timeline && !(element.paused && options.tour))
      element.updateComplete.then(() => element.reset()).catch(() => {});
    if (plan.isNewRun || plan.timeline?.seconds !== before?.timeline?.seconds) this.#findPlace();
  }

  /** Sets the clock by the generation on show, after something else has changed that. */
  #findPlace(): void {
    const { player } = this.#board;
    const timeline = this.#plan?.timeline;
    this.#leftBehind = undefined;
    if (!timeline || !player) return;
    this.#seconds = timeline.secondsAt(player.generation);
    this.#isOffPlan &&= !this.#plan?.movesCamera;
    if (!this.#isOffPlan) this.#cueUp(false);
  }

  /** `cueUp` is called on arrival, and says whether the camera has moved. */
  #moveTo(generation: number, cueUp: () => boolean): boolean {
    const { player, playback, features, options } = this.#board;
    if (!player) return false;
    const shown = this.#leftBehind ?? player.generation;
    this.#leftBehind = player.approach(generation) ? undefined : shown;
    if (this.#leftBehind !== undefined) {
      features.loadNeeded();
      return false;
    }
    // Each pass, and each step backward, would otherwise start from the seed.
    if (generation === this.#plan?.lowest && player.bookmark?.generation !== player.generation)
      player.bookmark = { generation: player.generation, cells: snapshotOf(player.cells, newBudget()) };
    const steps = Math.abs(player.generation - shown) / (options.step ?? DEFAULT_STEP);
    const hasPanned = cueUp();
    this.#isShowing = true;
    if (steps) playback.showStep(steps > MOST_STEPS_IN_A_FRAME);
    else if (hasPanned) this.#board.draw();
    this.#isShowing = false;
    return true;
  }

  #cueUp(redraws: boolean): boolean {
    const plan = this.#plan;
    if (!plan?.timeline) return false;
    const cuts = prefersStillness();
    const { camera, caption } = plan.timeline.at(this.#seconds, cuts);
    const crisp = plan.movesCamera ? plan.crisp().at(this.#seconds, cuts) : {};
    const hasPanned = this.#apply({ camera, caption }, crisp);
    if (hasPanned && redraws) this.#board.draw();
    return hasPanned;
  }

  /** Gives whether the camera has moved. */
  #apply({ camera: window, caption }: Partial<Cue>, { camera: aim }: Partial<Cue>): boolean {
    const { camera, shell, options } = this.#board;
    const before = JSON.stringify(camera.cue);
    camera.cue = window && aim && { window, aim };
    showCaption(shell.story, options.tour?.map((stop) => stop.caption) ?? [], caption);
    return JSON.stringify(camera.cue) !== before;
  }
}
