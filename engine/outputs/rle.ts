import { writeRle } from '../formats/rle-writer.ts';
import { optionsIn } from '../options/table.ts';
import { type Bytes, MEDIA_TYPES, type Output } from './output.ts';
import { croppedToView, patternFile } from './pattern-file.ts';

export const rleOutput: Output<Bytes> = {
  summary: 'An RLE file',
  mediaType: MEDIA_TYPES.text,
  options: optionsIn('seed', 'view'),
  write: patternFile((subject, out, job) =>
    writeRle(subject.world, croppedToView(subject, job.budget), out, job.budget),
  ),
};
