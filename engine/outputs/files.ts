// The outputs that write one generation as a pattern file.
import type { Budget } from '../base/budget.ts';
import { ByteWriter } from '../base/byte-writer.ts';
import { contains, type Rect } from '../base/geometry.ts';
import { checkLimit } from '../base/limits.ts';
import type { Cells } from '../cells/cells.ts';
import { chooseWindow } from '../figure/window.ts';
import { writeMacrocell } from '../formats/macrocell-writer.ts';
import { writePlaintext, writeText } from '../formats/plaintext.ts';
import { writeRle } from '../formats/rle-writer.ts';
import { type Options, optionsIn } from '../options/table.ts';
import type { World } from '../seeds/world.ts';
import { Simulation } from '../universe/simulation.ts';
import { wallsOf } from '../universe/walls.ts';
import { canKeepHistory, withHistory } from './life-history.ts';
import { type Bytes, gameAt, MEDIA_TYPES, type Output, type OutputContext, reportIgnored } from './output.ts';
import { canHoldWalls, dependenciesOf, gollyFileOf, type Omission } from './same-future.ts';

const TOO_LONG = 'Try a view, an earlier generation, or /mc.';

// The outputs below are plain literals, with no call in them, so that a bundler drops those that are not imported.
const TEXT = MEDIA_TYPES.text;
const GRID_OPTIONS = optionsIn('seed', 'view', 'padding');
const CROPPED_OPTIONS = optionsIn('seed', 'view');
const RLE_OPTIONS = CROPPED_OPTIONS.concat('show');

function fileOf({ budget, limits }: OutputContext, write: (out: ByteWriter) => void): Bytes {
  const out = new ByteWriter(budget, limits.fileBytes, TOO_LONG);
  write(out);
  return out.finish();
}

/** The window of a file that has a character for each cell. */
function gridWindow(world: World, cells: Cells, options: Options, { budget, limits }: OutputContext): Rect {
  const window = chooseWindow(world, options, () => cells.bounds(budget));
  checkLimit((window.width + 1) * window.height, limits.fileBytes, 'bytes', TOO_LONG);
  return window;
}

/** `game` itself, or with `show=history` a game whose cells are in LifeHistory's states, walls among them. */
function withHistoryIfShown(game: Simulation, { show, gen = game.generation }: Options, budget: Budget): Simulation {
  if (!show?.includes('history') || !canKeepHistory(game.world.rule)) return game;
  const { rule, cells } = withHistory(game, gen, budget);
  return new Simulation({ ...game.world, rule, marks: undefined }, gen, cells);
}

function writeTxt(game: Simulation, options: Options, context: OutputContext): Bytes {
  const { budget } = context;
  const cells = gameAt(game, options.gen, budget).cells(budget);
  const window = gridWindow(game.world, cells, options, context);
  if (wallsOf(game.world, budget)) reportIgnored(context, ['walls']);
  return fileOf(context, (out) => writeText(cells, window, game.world.rule, out, budget));
}

function writeCells(game: Simulation, options: Options, context: OutputContext): Bytes {
  const { budget } = context;
  const { world } = game;
  const shown = gameAt(game, options.gen, budget);
  const cells = shown.cells(budget);
  const window = gridWindow(world, cells, options, context);
  const omissions = dependenciesOf(world, shown.generation, budget);
  if (world.rule.states > 2 && !world.rule.definition) omissions.push('rule');
  // A `view` crops on purpose, but `cols` and `rows` may only have been meant to size a soup.
  const box = options.view ? null : cells.bounds(budget);
  if (box && !contains(window, box)) omissions.push('cells-outside-the-window');
  reportIgnored(context, omissions);
  return fileOf(context, (out) => writePlaintext(cells, window, world.credits, out, budget, world.rule));
}

function writeGollyFile(write: typeof writeRle, game: Simulation, options: Options, context: OutputContext): Bytes {
  const { budget } = context;
  const { world } = game;
  const shown = gameAt(game, options.gen, budget);
  const isLost = (name: Omission): boolean => name === 'phase' || (name === 'walls' && !canHoldWalls(world.rule));
  reportIgnored(context, dependenciesOf(world, shown.generation, budget).filter(isLost));
  const { setting, cells } = gollyFileOf(world, shown.generation, shown.cells(budget), budget, options.view);
  return fileOf(context, (out) => write(setting, cells, out, budget));
}

export const txtOutput: Output<Bytes> = {
  summary: 'The window as lines of . and *',
  mediaType: TEXT,
  options: GRID_OPTIONS,
  write: writeTxt,
};

export const cellsOutput: Output<Bytes> = {
  summary: 'A .cells file of the window',
  mediaType: TEXT,
  options: GRID_OPTIONS,
  write: writeCells,
};

export const rleOutput: Output<Bytes> = {
  summary: 'An RLE file',
  mediaType: TEXT,
  options: RLE_OPTIONS,
  lenient: ['show'],
  write: (game, options, context) =>
    writeGollyFile(writeRle, withHistoryIfShown(game, options, context.budget), options, context),
};

export const mcOutput: Output<Bytes> = {
  summary: 'A macrocell file',
  mediaType: TEXT,
  options: CROPPED_OPTIONS,
  write: (game, options, context) => writeGollyFile(writeMacrocell, game, options, context),
};
