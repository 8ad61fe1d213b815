import { ByteWriter } from '../../../engine/base/byte-writer.ts';
import { contains, type Point, type Rect, rect } from '../../../engine/base/geometry.ts';
import { MAX_BOARD_SIDE } from '../../../engine/base/limits.ts';
import { countCells } from '../../../engine/cells/listing.ts';
import { TileSet } from '../../../engine/cells/tile-set.ts';
import type { Seed } from '../../../engine/formats/pattern.ts';
import { writeRle } from '../../../engine/formats/rle-writer.ts';
import { growSoup } from '../../../engine/seeds/soup.ts';
import { newBudget } from '../../budget.ts';
import { asLifeError, emit } from '../../events.ts';
import type { Player } from '../../player.ts';
import type { Workbench } from '../../workbench.ts';

/** Enough to copy a few million cells. */
const EDIT_WORK = 3e8;

/** Changes the cells. Each edit makes a new Player, whose seed is the edited board. */
export class Editor {
  readonly #bench: Workbench;
  readonly #say: (message: string) => void;

  constructor(bench: Workbench, say: (message: string) => void) {
    this.#bench = bench;
    this.#say = say;
  }

  isAlive({ x, y }: Point): boolean {
    const { player } = this.#bench;
    return player !== undefined && countCells(player.cells, rect(x, y, 1, 1), newBudget()) > 0;
  }

  /** Where cells may be drawn: on the board, and within a window that is all the reader can see. */
  get area(): Rect | undefined {
    const board = this.#bench.player?.world.board;
    if (board) return board;
    const { centre, window } = this.#bench.camera;
    return centre ? undefined : window;
  }

  /** Draws or erases the cells along a line, ends included. */
  line(from: Point, to: Point, isAlive: boolean): void {
    const { area } = this;
    const steps = Math.min(MAX_BOARD_SIDE, Math.max(Math.abs(to.x - from.x), Math.abs(to.y - from.y)));
    const along = (start: number, end: number, step: number): number =>
      start + Math.round(((end - start) * step) / (steps || 1));
    const points = Array.from({ length: steps + 1 }, (_, step) =>
      rect(along(from.x, to.x, step), along(from.y, to.y, step), 1, 1),
    );
    const changing = points.filter((point) => (!area || contains(area, point)) && this.isAlive(point) !== isAlive);
    if (!changing.length) return;
    this.#edit((player) => {
      const budget = newBudget(EDIT_WORK);
      const cells = TileSet.from(player.cells, budget);
      for (const { x, y } of changing) {
        if (isAlive) cells.addWord(x, y, 1, budget);
        else cells.remove(x, y);
      }
      return cells;
    });
  }

  clear(): void {
    this.#edit(() => new TileSet(), 0);
  }

  /** Fills the board, or the middle of what is in view, with a new soup. */
  randomise(): void {
    this.#edit(() => {
      const { shot, size } = this.#bench.camera;
      const [cols, rows] = [size.width, size.height].map((side) =>
        Math.max(4, Math.min(512, Math.round((side * 0.7) / shot.zoom))),
      );
      const { x, y, width, height } =
        this.area ?? rect(Math.round(shot.x - cols / 2), Math.round(shot.y - rows / 2), cols, rows);
      const budget = newBudget(EDIT_WORK);
      const options = { cols: width, rows: height, density: this.#bench.options.density };
      const cells = new TileSet();
      cells.addCells(growSoup(String(Math.random()), { budget, options }).cells, budget, undefined, x, y);
      return cells;
    }, 0);
  }

  /** Replaces the board with a pasted or dropped pattern. A bad one leaves the board as it is. */
  async open(seed: Seed | Promise<Seed>): Promise<void> {
    try {
      this.#bench.edit(await this.#bench.read(await seed), { generation: 0 });
      this.#bench.camera.release();
      this.#say('');
    } catch (error) {
      this.#refuse(error);
    }
  }

  toRle(): string | undefined {
    const { player } = this.#bench;
    const budget = newBudget(EDIT_WORK);
    const out = new ByteWriter(budget);
    try {
      if (player) writeRle(player.world, player.cells, out, budget);
      return out.toString();
    } catch (error) {
      this.#refuse(error);
      return undefined;
    }
  }

  #edit(change: (player: Player) => TileSet, generation?: number): void {
    const bench = this.#bench;
    const { player, camera } = bench;
    if (!player) return;
    try {
      const cells = change(player);
      const { world } = player;
      const isFixed = camera.window !== undefined;
      const frame = (!isFixed && cells.bounds(newBudget())) || world.frame;
      bench.element.pause();
      // The board must not move under the reader's hand.
      if (!isFixed) camera.hold();
      bench.edit({ ...world, cells, frame, credits: {} }, { generation });
    } catch (error) {
      this.#refuse(error);
    }
  }

  #refuse(cause: unknown): void {
    const { code, message } = asLifeError(cause);
    this.#say(message);
    emit(this.#bench.element, 'life-error', { code, message });
  }
}
