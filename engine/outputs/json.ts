import { ByteWriter } from '../base/byte-writer.ts';
import { EVERYWHERE, type Rect } from '../base/geometry.ts';
import { checkLimit, MAX_SERIES_FRAMES } from '../base/limits.ts';
import { boxOfRun, lastGeneration, momentsFrom, scheduleOf } from '../figure/run.ts';
import { chooseWindow } from '../figure/window.ts';
import { FIELDS, type Field } from '../options/output-options.ts';
import { type Options, optionsIn } from '../options/table.ts';
import type { Rule } from '../rules/rule.ts';
import type { Simulation } from '../universe/simulation.ts';
import { FrameWriter } from './json-frames.ts';
import { type Bytes, gameAt, type Job, MEDIA_TYPES, type Output } from './output.ts';

const ON_REQUEST: readonly Field[] = ['exactPopulation', 'states', 'grid', 'seed'];
const DEFAULT_FIELDS = FIELDS.filter((field) => !ON_REQUEST.includes(field));

function fieldsOf({ fields = DEFAULT_FIELDS }: Options, rule: Rule): Set<Field> {
  const chosen = new Set(fields);
  // Without their states, such cells would read back as another pattern.
  if (chosen.has('cells') && rule.states > 2) chosen.add('states');
  return chosen;
}

function writeJson(game: Simulation, options: Options, job: Job): Bytes {
  const { budget, limits } = job;
  const { world } = game;
  const fields = fieldsOf(options, world.rule);
  const schedule = scheduleOf(options, game.generation, MAX_SERIES_FRAMES);
  // A backward run is worked out forward too: turning its text around needs no copies of the cells.
  const first = Math.min(schedule.first, lastGeneration(schedule));
  const step = Math.abs(schedule.step);
  const { count } = schedule;
  const checkGrid = ({ width, height }: Rect): void =>
    checkLimit(width * height * count, limits.gridCells, 'cells of grid', 'Try a smaller view or fewer gens.');
  if (fields.has('grid') && options.view) checkGrid(options.view);
  const start = gameAt(game, first, budget);
  const window = fields.has('grid')
    ? chooseWindow(world, options, () => boxOfRun(start, step, count, budget))
    : undefined;
  if (window) checkGrid(window);

  const out = new ByteWriter(budget);
  const frames = new FrameWriter(out, { world, fields, view: options.view ?? EVERYWHERE, window }, job);
  if (options.gens) out.text('{"frames":[');
  const listStart = out.length;
  for (const { generation, cells } of momentsFrom(start, step, count, budget)) {
    if (generation !== first) out.text(',');
    const frameStart = out.length;
    budget.temporarily(() => frames.write(generation, cells));
    // Each frame is reversed twice, and so reads as it was written.
    if (schedule.step < 0) out.reverseFrom(frameStart);
  }
  if (schedule.step < 0) out.reverseFrom(listStart);
  if (options.gens) out.text(']}');
  return out.finish();
}

export const jsonOutput: Output<Bytes> = {
  summary: 'The cells, and facts about them',
  mediaType: MEDIA_TYPES.json,
  options: optionsIn('seed', 'run', 'fields', 'view', 'padding'),
  write: writeJson,
};
