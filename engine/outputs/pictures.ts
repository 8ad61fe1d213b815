import type { Budget } from '../base/budget.ts';
import { MAX_GIF_PIXELS } from '../base/limits.ts';
import { encodeGif } from '../drawing/raster/gif.ts';
import { encodePng } from '../drawing/raster/png.ts';
import type { Scene } from '../drawing/scene.ts';
import { encodeSvg } from '../drawing/svg/svg.ts';
import { sceneOf } from './draw.ts';
import type { Answer } from './index.ts';

interface PictureFormat {
  readonly type: string;
  encode(scene: Scene, budget: Budget): Uint8Array<ArrayBuffer> | Promise<Uint8Array<ArrayBuffer>>;
}

const SVG: PictureFormat = { type: 'image/svg+xml', encode: encodeSvg };

/** By route. */
export const PICTURE_FORMATS: Readonly<Record<string, PictureFormat>> = {
  '/svg': SVG,
  '/plot': SVG,
  '/png': { type: 'image/png', encode: encodePng },
  '/gif': { type: 'image/gif', encode: encodeGif },
};

export function pictureAnswer(path: string): Pick<Answer, 'type' | 'write'> {
  const { type, encode } = PICTURE_FORMATS[path];
  return {
    type,
    write(seed, options, budget) {
      const staging =
        path === '/gif' ? { isAnimated: true, mostPixels: MAX_GIF_PIXELS } : { isAnimated: options.animate ?? false };
      return encode(sceneOf(seed, options, staging, budget), budget);
    },
  };
}
