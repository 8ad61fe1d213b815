import type { Budget } from '../../base/budget.ts';
import { ByteWriter } from '../../base/byte-writer.ts';
import { type Rect, rect } from '../../base/geometry.ts';
import { MAX_FILE_BYTES } from '../../base/limits.ts';
import type { Scene } from '../scene.ts';
import { channelsOf } from '../style.ts';
import { writeLzw } from './lzw.ts';
import { Raster } from './raster.ts';

const TOO_LONG = 'Try fewer gens or a smaller picture.';
const [KEEP_FRAME, CLEAR_FRAME] = [1, 2];
/** Browsers play anything faster than this at a tenth of a second. */
const SHORTEST_DELAY = 2;
/** In the file, index 0 is transparent and the palette's colours follow it. */
const TRANSPARENT = 0;

function littleEndian(...values: number[]): number[] {
  return values.flatMap((value) => [value & 0xff, value >> 8]);
}

function bitsFor(colorCount: number): number {
  return Math.max(2, 32 - Math.clz32(colorCount));
}

/** A box around the pixels that differ, found four at a time; one pixel if none do. */
function changedBox(now: Uint8Array, before: Uint8Array, width: number, height: number): Rect {
  const [a, b] = [new Int32Array(now.buffer), new Int32Array(before.buffer)];
  let [left, right, top, bottom] = [width, 0, height, 0];
  for (let y = 0; y < height; y++) {
    const start = y * width;
    let [first, last] = [start >> 2, (start + width - 1) >> 2];
    while (first <= last && a[first] === b[first]) first++;
    if (first > last) continue;
    while (a[last] === b[last]) last--;
    left = Math.min(left, Math.max(0, first * 4 - start));
    right = Math.max(right, Math.min(width, last * 4 + 4 - start));
    top = Math.min(top, y);
    bottom = y + 1;
  }
  return bottom ? rect(left, top, right - left, bottom - top) : rect(0, 0, 1, 1);
}

/** Overwrites the start of `before` with the pixels of `box`, the unchanged ones transparent. */
function takeChanges(now: Uint8Array, before: Uint8Array, box: Rect, width: number): Uint8Array {
  let to = 0;
  for (let y = box.y; y < box.y + box.height; y++)
    for (let at = y * width + box.x, end = at + box.width; at < end; at++)
      before[to++] = now[at] === before[at] ? TRANSPARENT : now[at] + 1;
  return before.subarray(0, to);
}

/** A GIF has no partial transparency: faint colours are mixed with the ground they were chosen for. */
function opaque([red, green, blue, alpha]: number[], ground: number[]): number[] {
  return [red, green, blue].map((channel, at) => Math.round(ground[at] + ((channel - ground[at]) * alpha) / 255));
}

export function encodeGif(scene: Scene, budget: Budget): Uint8Array<ArrayBuffer> {
  const { width, height, animation, style } = scene;
  const isSeeThrough = channelsOf(style.colors.ground)[3] === 0;
  const raster = new Raster(scene, !isSeeThrough, budget);
  const { pixels, palette } = raster;
  budget.hold(pixels.length);
  // No pixel is 255, so all of the first frame differs. On a clear ground, each frame differs from nothing.
  const before = new Uint8Array(pixels.length).fill(isSeeThrough ? 0 : 255);
  const frames = new ByteWriter(budget, MAX_FILE_BYTES, TOO_LONG);
  const hundredthsAt = (frame: number): number => Math.round((frame * 100) / (animation?.fps ?? 1));
  let index = 0;

  const writeFrame = (): void => {
    const box = isSeeThrough && !index ? rect(0, 0, width, height) : changedBox(pixels, before, width, height);
    const depth = bitsFor(palette.colors.length);
    budget.spend(width * height * 0.6 + box.width * box.height * 7 + (4096 << depth));
    const delay = Math.max(SHORTEST_DELAY, hundredthsAt(index + 1) - hundredthsAt(index));
    // A frame can erase only by clearing the whole of the one before.
    const disposal = isSeeThrough ? CLEAR_FRAME : KEEP_FRAME;
    frames.bytes([0x21, 0xf9, 4, (disposal << 2) | 1, ...littleEndian(delay), TRANSPARENT, 0]);
    frames.bytes([0x2c, ...littleEndian(box.x, box.y, box.width, box.height), 0]);
    writeLzw(takeChanges(pixels, before, box, width), depth, frames);
    if (isSeeThrough) before.fill(0);
    else before.set(pixels);
    pixels.fill(0);
    index++;
  };
  scene.forEachPanel((panel) => {
    raster.draw(panel);
    if (animation) writeFrame();
  });
  if (!animation) writeFrame();

  const depth = bitsFor(palette.colors.length);
  const matte = channelsOf(style.matte);
  const table = new Uint8Array(3 << depth);
  table.set([palette.colors[0], ...palette.colors].flatMap((color) => opaque(color, matte)));
  const out = new ByteWriter(budget, MAX_FILE_BYTES, TOO_LONG);
  out.text('GIF89a');
  out.bytes([...littleEndian(width, height), 0xf0 | (depth - 1), TRANSPARENT, 0, ...table]);
  out.bytes([0x21, 0xff, 11, ...new TextEncoder().encode('NETSCAPE2.0'), 3, 1, 0, 0, 0]);
  out.bytes(frames.finish());
  out.byte(0x3b);
  return out.finish();
}
