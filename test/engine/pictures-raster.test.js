import { createRequire } from 'node:module';
import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { Budget } from '../../engine/base/budget.ts';
import { ByteWriter } from '../../engine/base/byte-writer.ts';
import { rect } from '../../engine/base/geometry.ts';
import { FrameDiffer } from '../../engine/picture/raster/frame-differ.ts';
import { LzwWriter } from '../../engine/picture/raster/lzw.ts';
import { Palette } from '../../engine/picture/raster/palette.ts';
import { PixelBuffer } from '../../engine/picture/raster/pixel-buffer.ts';
import { FULL_COVERAGE } from '../../engine/picture/raster/stamp.ts';
import { gif, png } from './pictures-support.js';

const { GifReader } = createRequire(import.meta.url)('omggif');

/** The indices of one compressed image, as another library decodes them. Each colour's red is its index. */
function decompressed(data, { width, height }) {
  const size = [width, width >> 8, height, height >> 8];
  const colors = Array.from({ length: 256 }, (_, index) => [index, 0, 0]).flat();
  const head = [...Buffer.from('GIF89a'), ...size, 0xf7, 0, 0, ...colors, 0x2c, 0, 0, 0, 0, ...size, 0];
  const pixels = new Uint8Array(width * height * 4);
  new GifReader(Buffer.concat([Buffer.from(head), data, Buffer.of(0x3b)])).decodeAndBlitFrameRGBA(0, pixels);
  // A byte keeps only the low eight bits of a pixel, which are its red.
  return Buffer.from(new Uint32Array(pixels.buffer));
}

/** Returns a function that compresses one image after another with the same writer, and decodes each. */
function lzwRoundTrip() {
  const out = new ByteWriter(new Budget());
  const lzw = new LzwWriter(out, new Budget());
  return (depth, size, addPixels) => {
    const start = out.length;
    lzw.start(depth);
    addPixels(lzw);
    lzw.end();
    return decompressed(out.finish().subarray(start), size);
  };
}

describe('LZW', () => {
  function expectKept(roundTrip, depth, runs, times) {
    const row = Buffer.concat(runs.map(([color, length]) => Buffer.alloc(length, color)));
    const add = (lzw) => lzw.addRuns(Int32Array.from(runs.flat()), 0, 2 * runs.length, times);
    const pixels = roundTrip(depth, { width: row.length, height: times }, add);
    expect(pixels.equals(Buffer.alloc(row.length * times, row))).toBe(true);
  }

  test('keeps any runs, over images of any depth', () => {
    const length = fc.oneof({ arbitrary: fc.integer({ min: 1, max: 4 }), weight: 9 }, fc.integer({ min: 1, max: 200 }));
    const image = fc.integer({ min: 2, max: 8 }).chain((depth) => {
      const run = fc.tuple(fc.oneof(fc.constant(0), fc.nat(2 ** depth - 1)), length);
      const runs = fc.array(run, { minLength: 1, maxLength: 300, size: 'max' });
      return fc.tuple(fc.constant(depth), runs, fc.constantFrom(1, 2, 200));
    });
    const survive = (images) => {
      const roundTrip = lzwRoundTrip();
      for (const [depth, runs, times] of images) expectKept(roundTrip, depth, runs, times);
    };
    fc.assert(fc.property(fc.array(image, { minLength: 1, maxLength: 3 }), survive), { seed: 1970, numRuns: 30 });
  });

  test('keeps an image that ends as its codes widen, or as its table fills', () => {
    // No two neighbours come twice, so each pixel takes a code.
    const pixels = Array.from({ length: 3850 }, (_, at) => [(at * (2 * (at >> 8) + 1)) % 256, 1]);
    const roundTrip = lzwRoundTrip();
    for (const lastCode of [512, 1024, 2048, 4096])
      for (let count = lastCode - 262; count < lastCode - 250; count++)
        expectKept(roundTrip, 8, pixels.slice(0, count), 1);
  });

  test('keeps a run that fills the table by itself', () => {
    expectKept(lzwRoundTrip(), 2, [[1, 3000]], 3000);
  });
});

describe('frames painted in bands', () => {
  const SIZE = { width: 37, height: 23 };
  const COLORS = ['#ff0000', '#00ff00', '#0000ff'];
  const place = fc.integer({ min: -5, max: 40 });
  const side = fc.integer({ min: 1, max: 40 });
  const boxes = fc.array(fc.record({ x: place, y: place, width: side, height: side, color: fc.nat(2) }));

  /** Each pixel of `box`, row by row. */
  function pixelsOf({ x, y, width, height }, pixelAt) {
    return Array.from({ length: width * height }, (_, at) => pixelAt(x + (at % width), y + Math.floor(at / width)));
  }

  test('change just the pixels that differ from the frame before', () => {
    const agrees = (backdrop, frames) => {
      const budget = new Budget();
      const palette = new Palette('#ffffff', budget);
      const brushes = COLORS.map((color) => palette.brush(color, 1));
      const indices = brushes.map((brush) => brush.over(0, FULL_COVERAGE));
      const buffer = new PixelBuffer(SIZE, true, budget);
      const differ = new FrameDiffer(buffer, budget);
      const before = buffer.unpaintedBands();
      const roundTrip = lzwRoundTrip();
      const paint = ({ x, y, width, height, color }) => buffer.fill(x, y, x + width, y + height, brushes[color]);
      const whole = rect(0, 0, SIZE.width, SIZE.height);
      let earlierAt = () => undefined;
      backdrop.forEach(paint);
      for (const frame of frames) {
        const indexAt = (x, y) => {
          const covers = (box) => x >= box.x && x < box.x + box.width && y >= box.y && y < box.y + box.height;
          return indices[[...backdrop, ...frame].findLast(covers)?.color] ?? 0;
        };
        buffer.startFrame();
        frame.forEach(paint);
        const box = differ.findChanges(before);
        const written = roundTrip(3, box, (lzw) => differ.writeChanges(box, lzw));
        const changeAt = (x, y) => (indexAt(x, y) === earlierAt(x, y) ? 0 : indexAt(x, y) + 1);
        expect([...written]).toEqual(pixelsOf(box, changeAt));
        expect(written.filter(Boolean).length).toBe(pixelsOf(whole, changeAt).filter(Boolean).length);
        before.copy(buffer.bands);
        earlierAt = indexAt;
      }
    };
    fc.assert(fc.property(boxes, fc.array(boxes, { minLength: 1, maxLength: 5 }), agrees), { seed: 1970 });
  });

  test.each([
    { cell: 1 },
    { cell: 3, show: 'none' },
    { cell: 7 },
    { cell: 9, theme: 'github' },
    { cell: 8, theme: 'paper' },
    { cell: 6, rule: 'brians-brain', show: 'grid' },
    { cell: 5, bg: 'transparent', show: 'none' },
  ])('are the still pictures of their generations, with %j', (look) => {
    const options = { cols: 41, rows: 19, edges: 'wrap', ...look };
    const frames = gif('7', { ...options, gens: '0-4', repeat: 'loop' });
    const visible = ({ data }) => Buffer.from(data.map((value, at) => (data[at | 3] ? value : 0)));
    const isAlike = frames.map((frame, gen) => visible(frame).equals(visible(png('7', { ...options, gen }))));
    expect(isAlike).toEqual([true, true, true, true, true]);
  });
});
