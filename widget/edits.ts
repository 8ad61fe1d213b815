import { type Cells, LifeError, TileSet } from '../engine/entries/widget.ts';
import { newBudget } from './budget.ts';
import { Player } from './player.ts';

const MOST_UNDO_STEPS = 200;

interface Owner {
  readonly player: Player | undefined;
  show(player: Player): void;
  announce(type: string): void;
}

/** What to show, and to do first, to be as things were on the other side of an edit. */
interface Step {
  readonly player: Player;
  /** Changes one cell in place; calling it again changes it back. */
  readonly flip?: (() => void) | undefined;
}

/** A copy of some cells that can be changed in place. */
interface Draft {
  readonly cells: Cells;
  /** Sets a cell's state, and gives the one that it had. */
  swap(x: number, y: number, state: number): number;
}

function draftOf(original: Cells): Draft {
  const cells = TileSet.from(original, newBudget());
  const swap = (x: number, y: number, state: number): number => {
    const before = Number(cells.has(x, y));
    if (state) cells.addWord(x, y, 1, newBudget());
    else cells.remove(x, y);
    return before;
  };
  return { cells, swap };
}

/** Changes to the cells, and their undo history. Each edit makes a new Player, whose seed is the edited board. */
export class Edits {
  done: Step[] = [];
  undone: Step[] = [];
  draftOfStates: ((cells: Cells) => Draft) | undefined;
  readonly #board: Owner;
  /** The copy that `set` changes in place until the next step, so that many calls cost one copy. */
  #draft: Draft | undefined;
  #isAnnounced = true;

  constructor(board: Owner) {
    this.#board = board;
  }

  set(x: number, y: number, state: number): boolean {
    const { player } = this.#board;
    if (!player) return false;
    const { world, cells, generation } = player;
    const home = world.topology.home(x, y);
    const isInWorld = Number.isSafeInteger(x) && Number.isSafeInteger(y) && home?.x === x && home.y === y;
    if (!isInWorld || !(Number.isInteger(state) && state >= 0 && state < world.rule.states))
      throw new LifeError('bad-option', `This board has no cell ${x},${y} that can have state ${state}.`);
    if (this.#draft?.cells !== cells)
      this.#draft = (world.rule.states > 2 && this.draftOfStates?.(cells)) || draftOf(cells);
    const draft = this.#draft;
    let other = draft.swap(x, y, state);
    if (other === state) return false;
    const flip = (): void => {
      other = draft.swap(x, y, other);
    };
    this.make(new Player({ ...world, cells: draft.cells }, generation), false, flip);
    return true;
  }

  make(player: Player, joinsLast = false, flip?: () => void): void {
    const before = this.#board.player;
    if (before && !(joinsLast && this.done.length)) this.done.push({ player: before, flip });
    if (this.done.length > MOST_UNDO_STEPS) this.done.shift();
    this.undone = [];
    this.#show(player);
  }

  undo(): boolean {
    return this.#move(this.done, this.undone);
  }

  redo(): boolean {
    return this.#move(this.undone, this.done);
  }

  forget(): void {
    this.done = [];
    this.undone = [];
  }

  #move(from: Step[], to: Step[]): boolean {
    const { player } = this.#board;
    const step = from.pop();
    if (!step || !player) return false;
    to.push({ player, flip: step.flip });
    step.flip?.();
    this.#show(step.player);
    return true;
  }

  #show(player: Player): void {
    this.#board.show(player);
    // One event for a run of calls, since each counts the population.
    this.#isAnnounced = false;
    queueMicrotask(() => {
      if (this.#isAnnounced) return;
      this.#isAnnounced = true;
      this.#board.announce('life-edit');
    });
  }
}
