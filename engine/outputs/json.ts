import type { Budget } from '../base/budget.ts';
import { ByteWriter } from '../base/byte-writer.ts';
import { EVERYWHERE, type Rect } from '../base/geometry.ts';
import { checkLimit, MAX_SERIES_FRAMES } from '../base/limits.ts';
import * as PRICES from '../base/prices/outputs.ts';
import { Bitmap } from '../cells/bitmap.ts';
import type { Cells } from '../cells/cells.ts';
import { countCells, forEachRun } from '../cells/listing.ts';
import { boxOfRun, type Moment, momentsFrom, scheduleOf } from '../figure/run.ts';
import { chooseWindow } from '../figure/window.ts';
import { writeShareForm } from '../formats/rle-writer.ts';
import { FIELDS, type Field } from '../options/output-options.ts';
import { type Options, optionsIn } from '../options/table.ts';
import { ruleText } from '../rules/rule.ts';
import type { World } from '../seeds/world.ts';
import type { Simulation } from '../universe/simulation.ts';
import { type Bytes, gameAt, type Job, MEDIA_TYPES, type Output, type OutputLimits } from './output.ts';

const ON_REQUEST: readonly Field[] = ['exactPopulation', 'grid', 'seed'];
const DEFAULT_FIELDS = FIELDS.filter((field) => !ON_REQUEST.includes(field));
const TOO_MANY_CELLS = 'Try fields=population,bounds, or a view.';

/** Writes one object for each frame, and holds the frames together to the limits. */
class FrameWriter {
  readonly out: ByteWriter;
  readonly #world: World;
  readonly #fields: readonly Field[];
  readonly #view: Rect;
  readonly #window: Rect | undefined;
  readonly #budget: Budget;
  readonly #limits: OutputLimits;
  readonly #seeds: ByteWriter;
  #listed = 0;

  constructor(world: World, fields: readonly Field[], view: Rect, window: Rect | undefined, { budget, limits }: Job) {
    this.#limits = limits;
    this.out = new ByteWriter(budget);
    this.#seeds = new ByteWriter(budget, limits.fileBytes, 'Leave seed out of fields, or try /mc.');
    this.#world = world;
    this.#fields = fields;
    this.#view = view;
    this.#window = window;
    this.#budget = budget;
  }

  write({ generation, cells }: Moment): void {
    const { out } = this;
    const budget = this.#budget;
    const wants = (field: Field): boolean => this.#fields.includes(field);
    const { rule, edges, board } = this.#world;
    const population =
      wants('population') || wants('exactPopulation') || wants('cells') ? cells.population(budget) : 0n;
    const bounds = wants('bounds') || wants('seed') ? cells.bounds(budget) : null;
    const isRounded = wants('population') && population > Number.MAX_SAFE_INTEGER;
    const facts = {
      generation,
      rule: ruleText(rule),
      edges,
      cols: board?.width,
      rows: board?.height,
      population: Number(population),
      exactPopulation: String(population),
      bounds,
    };
    const chosen = Object.entries(facts).filter(
      ([field]) => wants(field as Field) || (isRounded && field === 'exactPopulation'),
    );
    budget.spend(PRICES.writeFrame);
    const start = out.length;
    out.text(JSON.stringify(Object.fromEntries(chosen)).slice(0, -1));
    const key = (field: Field): void => out.text(`${out.length > start + 1 ? ',' : ''}"${field}":`);
    if (wants('cells')) {
      key('cells');
      this.#writeCells(cells, population);
    }
    if (this.#window) {
      key('grid');
      this.#writeGrid(Bitmap.of(cells, this.#window, budget));
    }
    if (wants('seed')) {
      const from = this.#seeds.length;
      writeShareForm(cells, bounds, this.#seeds, budget);
      key('seed');
      out.text('"');
      out.bytes(this.#seeds.finish().subarray(from));
      out.text('"');
    }
    out.text('}');
  }

  #writeCells(cells: Cells, population: bigint): void {
    const check = (count: number): void =>
      checkLimit(this.#listed + count, this.#limits.listedCells, 'listed cells', TOO_MANY_CELLS);
    const count = this.#view === EVERYWHERE ? Number(population) : countCells(cells, this.#view, this.#budget, check);
    check(count);
    this.#listed += count;
    let separator = '';
    this.out.text('[');
    forEachRun(cells, this.#view, this.#budget, (x, y, length) => {
      this.#budget.spend(length * PRICES.listCell);
      for (let along = 0; along < length; along++, separator = ',') this.out.text(`${separator}[${x + along},${y}]`);
    });
    this.out.text(']');
  }

  #writeGrid(bitmap: Bitmap): void {
    for (let y = 0; y < bitmap.height; y++) {
      this.out.text(y ? '],[' : '[[');
      for (let x = 0; x < bitmap.width; x++) this.out.text((x ? [',0', ',1'] : '01')[bitmap.get(x, y)]);
    }
    this.out.text(']]');
  }
}

function writeJson(game: Simulation, options: Options, job: Job): Bytes {
  const { budget, limits } = job;
  const { fields = DEFAULT_FIELDS, view = EVERYWHERE } = options;
  const { first, step, count } = scheduleOf(options, game.generation, MAX_SERIES_FRAMES);
  const checkGrid = ({ width, height }: Rect): void =>
    checkLimit(width * height * count, limits.gridCells, 'cells of grid', 'Try a smaller view or fewer gens.');
  if (fields.includes('grid') && options.view) checkGrid(options.view);
  const start = gameAt(game, first, budget);
  const window = fields.includes('grid')
    ? chooseWindow(game.world, options, () => boxOfRun(start, step, count, budget))
    : undefined;
  if (window) checkGrid(window);

  const writer = new FrameWriter(game.world, fields, view, window, job);
  if (options.gens) writer.out.text('{"frames":[');
  for (const moment of momentsFrom(start, step, count, budget)) {
    if (moment.generation > first) writer.out.text(',');
    budget.temporarily(() => writer.write(moment));
  }
  if (options.gens) writer.out.text(']}');
  return writer.out.finish();
}

export const jsonOutput: Output<Bytes> = {
  summary: 'The cells, and facts about them',
  mediaType: MEDIA_TYPES.json,
  options: optionsIn('seed', 'run', 'fields', 'view', 'padding'),
  write: writeJson,
};
