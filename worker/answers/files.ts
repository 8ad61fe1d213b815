import type { Budget } from '../../engine/budget.ts';
import { ByteWriter } from '../../engine/byte-writer.ts';
import type { Cells } from '../../engine/cells/cells.ts';
import { TileSet } from '../../engine/cells/tile-set.ts';
import type { Rect } from '../../engine/geometry.ts';
import { checkLimit, MAX_FILE_BYTES } from '../../engine/limits.ts';
import type { Options } from '../../engine/options/vocabulary.ts';
import { writeMacrocell } from '../../engine/pattern/formats/macrocell-writer.ts';
import { writeGrid, writePlaintext } from '../../engine/pattern/formats/plaintext.ts';
import { writeRle } from '../../engine/pattern/formats/rle-writer.ts';
import type { World } from '../../engine/pattern/world.ts';
import { chooseWindow } from '../../engine/run/window.ts';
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
