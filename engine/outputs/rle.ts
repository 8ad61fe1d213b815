import { writeRle } from '../formats/rle-writer.ts';
import { optionsIn } from '../options/table.ts';
import { Simulation } from '../universe/simulation.ts';
import { canKeepHistory, withHistory } from './life-history.ts';
import { type Bytes, MEDIA_TYPES, type Output } from './output.ts';
import { croppedToView, patternFile } from './pattern-file.ts';

const writeCells = patternFile((subject, out, { budget }) =>
  writeRle(subject.world, croppedToView(subject, budget), out, budget),
);

export const rleOutput: Output<Bytes> = {
  summary: 'An RLE file',
  mediaType: MEDIA_TYPES.text,
  options: [...optionsIn('seed', 'view'), 'show'],
  lenient: ['show'],
  write(game, options, job) {
    if (!options.show?.includes('history') || !canKeepHistory(game.world.rule)) return writeCells(game, options, job);
    const generation = options.gen ?? game.generation;
    const { rule, cells } = withHistory(game, generation, job.budget);
    return writeCells(new Simulation({ ...game.world, rule }, generation, cells), options, job);
  },
};
