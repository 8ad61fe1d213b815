import { optionsIn } from '../options/table.ts';
import { plotOf } from './draw.ts';
import { type Bytes, bytesOf, MEDIA_TYPES, type Output } from './output.ts';

export const plotOutput: Output<Bytes> = {
  summary: 'A chart of population',
  mediaType: MEDIA_TYPES.svg,
  options: optionsIn('seed', 'run', 'size', 'theme'),
  write: (game, options, { budget }) => bytesOf(plotOf(game, options, budget)),
};
