import { writeText } from '../formats/plaintext.ts';
import { optionsIn } from '../options/table.ts';
import { type Bytes, MEDIA_TYPES, type Output } from './output.ts';
import { gridWindow, patternFile } from './pattern-file.ts';

export const txtOutput: Output<Bytes> = {
  summary: 'The window as lines of . and *',
  mediaType: MEDIA_TYPES.text,
  options: optionsIn('seed', 'view', 'padding'),
  write: patternFile((subject, out, job) =>
    writeText(subject.cells, gridWindow(subject, job), subject.world.rule, out, job.budget),
  ),
};
