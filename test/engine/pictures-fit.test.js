import { createRequire } from 'node:module';
import { describe, expect, test } from 'vitest';
import { patterns } from '../../engine/index.ts';
import { EMBED_SIZE } from '../../engine/outputs/links.ts';
import { DEFAULT_WORK } from '../../worker/env.ts';
import { ask } from './films.js';

const { GifReader } = createRequire(import.meta.url)('omggif');
const FREE_BUDGET = 8e6;

async function gifOf(given, work) {
  const reader = new GifReader(await ask('gif', given, work));
  return { frames: reader.numFrames(), width: reader.width };
}

describe.each(patterns.map(({ id }) => id))('on the Free budget, %s', (seed) => {
  test('has its GIF', async () => {
    expect((await gifOf({ seed }, FREE_BUDGET)).frames).toBeGreaterThan(0);
  });

  test.each([{ width: 1200, height: 630 }, EMBED_SIZE])('has its preview at %j', async (size) => {
    const png = await ask('png', { seed, ...size }, FREE_BUDGET);
    expect({ width: png.readUInt32BE(16), height: png.readUInt32BE(20) }).toEqual(size);
  });
});

describe('a GIF on the Free budget', () => {
  test('gets smaller before it gets shorter', async () => {
    const [ample, tight] = [await gifOf({ seed: 'gosper-gun' }), await gifOf({ seed: 'gosper-gun' }, FREE_BUDGET)];
    expect({ ample: ample.frames, tight: tight.frames }).toEqual({ ample: 30, tight: 30 });
    expect(tight.width).toBeLessThan(ample.width);
  });

  // On a clear ground every frame is written whole, which the price leaves for the measurement to find.
  test('keeps its gens in a smaller picture, when its frames prove dearer than their price', async () => {
    const given = { seed: 'pulsar', gens: '0-19', pad: 8, show: 'grid' };
    const [opaque, clear] = [
      await gifOf(given, FREE_BUDGET),
      await gifOf({ ...given, bg: 'transparent' }, FREE_BUDGET),
    ];
    expect({ opaque: opaque.frames, clear: clear.frames }).toEqual({ opaque: 20, clear: 20 });
    expect(clear.width).toBeLessThan(opaque.width);
  });

  test('is refused rather than changed, if both its size and its gens were given', async () => {
    const given = { seed: 'pulsar', gens: '0-299', cell: 30 };
    await expect(gifOf(given, FREE_BUDGET)).rejects.toMatchObject({ code: 'over-budget' });
  });
});

test('an animated SVG of 945 generations of Rule 30 is within the default budget', async () => {
  const svg = await ask('svg', { seed: 'o!', rule: 'W30', gens: '945', animate: '' }, DEFAULT_WORK);
  expect(String(svg)).toContain('generations 0 to 945, animated');
}, 60_000);
