import { writeMacrocell } from '../formats/macrocell-writer.ts';
import { optionsIn } from '../options/table.ts';
import { type Bytes, MEDIA_TYPES, type Output } from './output.ts';
import { croppedToView, patternFile } from './pattern-file.ts';

export const mcOutput: Output<Bytes> = {
  summary: 'A macrocell file',
  mediaType: MEDIA_TYPES.text,
  options: optionsIn('seed', 'view'),
  write: patternFile((subject, out, job) =>
    writeMacrocell(subject.world, croppedToView(subject, job.budget), out, job.budget),
  ),
};
