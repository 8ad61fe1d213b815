import { MAX_GIF_PIXELS } from '../base/limits.ts';
import { encodeGif } from '../drawing/raster/gif.ts';
import { optionsIn } from '../options/table.ts';
import { sceneOf } from './draw.ts';
import { type Bytes, MEDIA_TYPES, type Output, PICTURE_GROUPS } from './output.ts';

export const gifOutput: Output<Bytes> = {
  summary: 'An animation',
  mediaType: MEDIA_TYPES.gif,
  options: optionsIn(...PICTURE_GROUPS, 'timing'),
  write: (game, options, { budget }) =>
    encodeGif(sceneOf(game, options, { isAnimated: true, mostPixels: MAX_GIF_PIXELS }, budget), budget),
};
