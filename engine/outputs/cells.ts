import { writePlaintext } from '../formats/plaintext.ts';
import { optionsIn } from '../options/table.ts';
import { type Bytes, MEDIA_TYPES, type Output } from './output.ts';
import { gridWindow, patternFile } from './pattern-file.ts';

export const cellsOutput: Output<Bytes> = {
  summary: 'A .cells file of the window',
  mediaType: MEDIA_TYPES.text,
  options: optionsIn('seed', 'view', 'padding'),
  write: patternFile((subject, out, job) =>
    writePlaintext(subject.cells, gridWindow(subject, job), subject.world.credits, out, job.budget, subject.world.rule),
  ),
};
