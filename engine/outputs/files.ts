import type { Budget } from '../base/budget.ts';
import { ByteWriter } from '../base/byte-writer.ts';
import type { Rect } from '../base/geometry.ts';
import { checkLimit, MAX_FILE_BYTES } from '../base/limits.ts';
import type { Cells } from '../cells/cells.ts';
import { TileSet } from '../cells/tile-set.ts';
import { chooseWindow } from '../figure/window.ts';
import { writeMacrocell } from '../formats/macrocell-writer.ts';
import { writeGrid, writePlaintext } from '../formats/plaintext.ts';
import { writeRle } from '../formats/rle-writer.ts';
import type { Options } from '../options/table.ts';
import type { World } from '../seeds/world.ts';
import type { Answer } from './index.ts';

const TOO_LONG = 'Try a view, an earlier generation, or /mc.';

interface Subject {
  readonly world: World;
  readonly cells: Cells;
  readonly options: Options;
}

function file(write: (subject: Subject, out: ByteWriter, budget: Budget) => void): Answer['write'] {
  return (seed, options, budget) => {
    const out = new ByteWriter(budget, MAX_FILE_BYTES, TOO_LONG);
    write({ world: seed.world, cells: seed.advance(options.gen ?? 0, budget).cells(budget), options }, out, budget);
    return out.finish();
  };
}

function gridWindow({ world, cells, options }: Subject, budget: Budget): Rect {
  const window = chooseWindow(world, options, () => cells.bounds(budget));
  checkLimit((window.width + 1) * window.height, MAX_FILE_BYTES, 'bytes', TOO_LONG);
  return window;
}

function cropped({ cells, options: { view } }: Subject, budget: Budget): Cells {
  return view ? TileSet.from(cells, budget, view) : cells;
}

export const textFile = file((subject, out, budget) =>
  writeGrid(subject.cells, gridWindow(subject, budget), '*', out, budget),
);
export const cellsFile = file((subject, out, budget) =>
  writePlaintext(subject.cells, gridWindow(subject, budget), subject.world.credits, out, budget),
);
export const rleFile = file((subject, out, budget) => writeRle(subject.world, cropped(subject, budget), out, budget));
export const macrocellFile = file((subject, out, budget) =>
  writeMacrocell(subject.world, cropped(subject, budget), out, budget),
);
