// What the outputs that write one generation as a file have in common.
import type { Budget } from '../base/budget.ts';
import { ByteWriter } from '../base/byte-writer.ts';
import type { Rect } from '../base/geometry.ts';
import { checkLimit } from '../base/limits.ts';
import type { Cells } from '../cells/cells.ts';
import { mapPlanes } from '../cells/states.ts';
import { TileSet } from '../cells/tile-set.ts';
import { chooseWindow } from '../figure/window.ts';
import type { Options } from '../options/table.ts';
import type { World } from '../seeds/world.ts';
import { type Bytes, gameAt, type Job, type Output } from './output.ts';

const TOO_LONG = 'Try a view, an earlier generation, or /mc.';

/** The generation that is being written. */
interface Subject {
  readonly world: World;
  readonly cells: Cells;
  readonly options: Options;
}

export function patternFile(write: (subject: Subject, out: ByteWriter, job: Job) => void): Output<Bytes>['write'] {
  return (game, options, job) => {
    const { budget, limits } = job;
    const out = new ByteWriter(budget, limits.fileBytes, TOO_LONG);
    write({ world: game.world, cells: gameAt(game, options.gen, budget).cells(budget), options }, out, job);
    return out.finish();
  };
}

/** The window of a file that has a character for each cell. */
export function gridWindow({ world, cells, options }: Subject, { budget, limits }: Job): Rect {
  const window = chooseWindow(world, options, () => cells.bounds(budget));
  checkLimit((window.width + 1) * window.height, limits.fileBytes, 'bytes', TOO_LONG);
  return window;
}

export function croppedToView({ cells, options: { view } }: Subject, budget: Budget): Cells {
  return view ? mapPlanes(cells, (plane) => TileSet.from(plane, budget, view)) : cells;
}
