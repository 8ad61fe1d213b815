import {
  type Cells,
  centredOn,
  clamp,
  contains,
  EVERYWHERE,
  growSoup,
  intersection,
  PLANE,
  type Point,
  type Rect,
  rect,
  shifted,
} from '../../../../engine/entries/editor.ts';
import { asLifeError, emit } from '../../../events.ts';
import type { Workbench } from '../../../workbench.ts';
import type { Status } from '../status.ts';
import { boxOfCell, editBudget, withCells } from './cell-edits.ts';
import { ElementKeeper, type Keeper } from './keeper.ts';

const SOUP_SHARE_OF_VIEW = 0.7;
const SMALLEST_SOUP = 4;
const LARGEST_SOUP = 512;

/** The board as the editing tools see it: its cells, where they may be changed, and the way to change them. */
export class Board {
  keeper: Keeper;
  readonly bench: Workbench;
  readonly status: Status;

  constructor(bench: Workbench, status: Status) {
    this.bench = bench;
    this.status = status;
    this.keeper = new ElementKeeper(bench);
  }

  /** Undefined while they are not what is on show: in loading, a jump or an error. */
  get cells(): Cells | undefined {
    return this.bench.isBusy ? undefined : this.bench.player?.cells;
  }

  /** The author's window, while it hides what lies outside it. */
  get window(): Rect | undefined {
    const { centre, zoom, showsAll, window } = this.bench.camera;
    return centre || zoom || showsAll ? undefined : window;
  }

  /** The cells that there are. A cylinder or a strip has edges along one axis only. */
  get extent(): Rect {
    const { width, height } = this.bench.player?.world.topology ?? PLANE;
    return {
      ...EVERYWHERE,
      ...(width < Infinity && { x: 0, width }),
      ...(height < Infinity && { y: 0, height }),
    };
  }

  /** Where cells may go. */
  get area(): Rect {
    const { window, extent } = this;
    return (window && intersection(window, extent)) ?? extent;
  }

  /** The cells under the canvas. */
  get inView(): Rect {
    const { shot, size } = this.bench.camera;
    const middle = boxOfCell({ x: Math.floor(shot.x), y: Math.floor(shot.y) });
    return centredOn(middle, Math.floor(size.width / shot.zoom), Math.floor(size.height / shot.zoom));
  }

  allows(cell: Point): boolean {
    return contains(this.area, boxOfCell(cell));
  }

  /** Stops the pattern and the camera, so that nothing moves under the reader's hand. */
  holdStill(): void {
    this.bench.element.pause();
    if (!this.window) this.bench.camera.hold();
  }

  /** Shows other cells, as a step of its own for Undo unless it `joinsLast`. The keeper is not told yet. */
  show(cells: Cells, options: { generation?: number; joinsLast?: boolean } = {}): void {
    const { player, camera } = this.bench;
    if (!player) return;
    const { world } = player;
    const frame = (camera.window ? undefined : cells.bounds(editBudget())) ?? world.frame;
    this.holdStill();
    this.bench.edit(withCells(world, cells, frame), options);
  }

  /** Fills the board, or the middle of what is in view, with a new soup. */
  randomise(): void {
    const { inView, area } = this;
    const side = (cells: number): number => clamp(Math.round(cells * SOUP_SHARE_OF_VIEW), SMALLEST_SOUP, LARGEST_SOUP);
    const middle = centredOn(inView, side(inView.width), side(inView.height));
    const isFramed = this.window || this.bench.player?.world.board;
    const { x, y, width, height } = (isFramed ? area : intersection(middle, area)) ?? rect(0, 0, 1, 1);
    const budget = editBudget();
    const options = { cols: width, rows: height, density: this.bench.options.density };
    this.show(shifted(growSoup(String(Math.random()), { budget, options }).cells, x, y, budget), { generation: 0 });
    this.keeper.keep();
  }

  /**
   * Runs an edit, which may be async. If it fails, the board stays as it is and the reader is told why.
   * Returns false if it has failed already.
   */
  attempt(edit: () => unknown): boolean {
    try {
      Promise.resolve(edit()).catch(this.#refuse);
      return true;
    } catch (cause) {
      this.#refuse(cause);
      return false;
    }
  }

  readonly #refuse = (cause: unknown): void => {
    const { code, message } = asLifeError(cause);
    this.status.say(code === 'over-budget' ? 'This pattern has too many cells to edit or copy here.' : message);
    emit(this.bench.element, 'life-error', { code, message });
  };
}
