// A Picture as a GIF. Each frame holds only the pixels that differ from the one before.

import type { Budget } from '../../base/budget.ts';
import { ByteWriter } from '../../base/byte-writer.ts';
import { type Rect, rect } from '../../base/geometry.ts';
import { MAX_FILE_BYTES } from '../../base/limits.ts';
import * as PRICES from '../../base/prices/drawing.ts';
import { bitLength } from '../../cells/bits.ts';
import { type Channels, channelsOf, isClear } from '../../drawing/color.ts';
import type { Picture } from '../picture.ts';
import { FrameDiffer } from './frame-differ.ts';
import { LzwWriter } from './lzw.ts';
import { Bands } from './pixel-buffer.ts';
import { Raster, SMOOTH } from './raster.ts';
import { isStippled, stipple } from './stipple.ts';

const TOO_LONG = 'Try fewer gens or a smaller picture.';
const EXTENSION = 0x21;
const GRAPHIC_CONTROL = 0xf9;
const APPLICATION = 0xff;
const IMAGE = 0x2c;
const TRAILER = 0x3b;
const HAS_GLOBAL_TABLE = 0xf0;
const HAS_TRANSPARENCY = 1;
const KEEP_FRAME = 1 << 2;
const CLEAR_FRAME = 2 << 2;
/** A frame's least and greatest delay, in hundredths of a second. Browsers play a shorter one as a tenth of a second. */
const SHORTEST_DELAY = 2;
const LONGEST_DELAY = 0xffff;
const MOST_FRAMES_KEPT_WHOLE = 4;
/** In the file, index 0 is transparent and the palette's colours follow it. */
const TRANSPARENT = 0;

function littleEndian(value: number): number[] {
  return [value & 0xff, value >> 8];
}

function bitsFor(colorCount: number): number {
  return Math.max(2, bitLength(colorCount));
}

/** A GIF has no partial transparency, so a faint colour is mixed with the page that it was chosen for. */
function onMatte(color: Channels, matte: Channels): number[] {
  const mix = (channel: keyof Channels): number =>
    Math.round(matte[channel] + ((color[channel] - matte[channel]) * color.alpha) / 255);
  return [mix('red'), mix('green'), mix('blue')];
}

/**
 * Each frame's delay. Rounding errors don't add up, and frames that come faster than a GIF can show them are left out,
 * with a delay of 0. A loop of a few frames keeps them all, since it would be another pattern without one.
 */
function delaysOf({ animation }: Picture): number[] {
  const frames = animation?.frames ?? [{ seconds: 1 }];
  const keepsAll = frames.length <= MOST_FRAMES_KEPT_WHOLE;
  let elapsed = 0;
  let written = 0;
  return frames.map(({ seconds }, index) => {
    elapsed += seconds;
    const due = Math.round(elapsed * 100) - written;
    const isNeeded = keepsAll || !index || (index === frames.length - 1 && !animation?.loops);
    const delay = due >= SHORTEST_DELAY || isNeeded ? Math.max(SHORTEST_DELAY, due) : 0;
    written += delay;
    return Math.min(LONGEST_DELAY, delay);
  });
}

/** A byte keeps only the low eight bits of each number. Spreading `littleEndian` would be slow, and this runs for every frame. */
function frameHeader({ x, y, width, height }: Rect, delay: number, disposal: number): number[] {
  const control = [EXTENSION, GRAPHIC_CONTROL, 4, disposal | HAS_TRANSPARENCY, delay, delay >> 8, TRANSPARENT, 0];
  return control.concat([IMAGE, x, x >> 8, y, y >> 8, width, width >> 8, height, height >> 8, 0]);
}

/** Writes what a raster holds as one frame after another. */
class FrameWriter {
  readonly #raster: Raster;
  readonly #isSeeThrough: boolean;
  readonly #out: ByteWriter;
  readonly #budget: Budget;
  readonly #differ: FrameDiffer;
  readonly #lzw: LzwWriter;
  readonly #before: Bands;

  constructor(raster: Raster, isSeeThrough: boolean, out: ByteWriter, budget: Budget) {
    const { buffer } = raster;
    this.#raster = raster;
    this.#isSeeThrough = isSeeThrough;
    this.#out = out;
    this.#budget = budget;
    this.#differ = new FrameDiffer(buffer, budget);
    this.#lzw = new LzwWriter(out, budget);
    // On a clear ground, each frame differs from nothing: a frame can erase only by clearing all of the one before.
    this.#before = isSeeThrough ? new Bands(buffer) : buffer.unpaintedBands();
  }

  write(delay: number): void {
    const { buffer, palette } = this.#raster;
    const isSeeThrough = this.#isSeeThrough;
    this.#budget.spend(PRICES.frame);
    if (isSeeThrough) stipple(buffer, palette, this.#budget);
    const changed = this.#differ.findChanges(this.#before);
    const box = this.#out.length ? changed : rect(0, 0, buffer.width, buffer.height);
    this.#out.bytes(frameHeader(box, delay, isSeeThrough ? CLEAR_FRAME : KEEP_FRAME));
    this.#lzw.start(bitsFor(palette.colors.length));
    this.#differ.writeChanges(box, this.#lzw);
    this.#lzw.end();
    if (!isSeeThrough) this.#before.copy(buffer.bands);
  }
}

function writeFrames(picture: Picture, raster: Raster, frames: FrameWriter): void {
  const { animation } = picture;
  const delays = delaysOf(picture);
  for (const fixture of picture.fixtures) raster.paint(fixture);
  if (!animation) {
    picture.forEachDrawing((drawing) => raster.paint(drawing));
    frames.write(delays[0]);
    return;
  }
  // Each frame is painted over a backdrop: the fixtures, and under a camera that is still, the grid.
  const keepsGrid = animation.camera === 'still';
  let index = 0;
  picture.forEachDrawing((drawing) => {
    if (keepsGrid && !index) raster.paintGrid(drawing);
    const delay = delays[index++];
    if (!delay) return;
    raster.buffer.startFrame();
    if (!keepsGrid) raster.paintGrid(drawing);
    raster.paintOverGrid(drawing);
    frames.write(delay);
  });
}

export function encodeGif(picture: Picture, budget: Budget): Uint8Array<ArrayBuffer> {
  const { width, height, style } = picture;
  const isSeeThrough = isClear(style.colors.ground);
  // A soft edge would be a fringe on any page but the expected one. Text needs one all the same.
  const raster = new Raster(picture, isSeeThrough ? { ...SMOOTH, cells: 1 } : SMOOTH, budget);
  const frames = new ByteWriter(budget, MAX_FILE_BYTES, TOO_LONG);
  writeFrames(picture, raster, new FrameWriter(raster, isSeeThrough, frames, budget));

  const { colors } = raster.palette;
  const depth = bitsFor(colors.length);
  const matte = channelsOf(style.colors.matte);
  const table = new Uint8Array(3 << depth);
  const opaque = colors.map((color, index) =>
    onMatte(isSeeThrough && isStippled(raster.palette, index) ? { ...color, alpha: 255 } : color, matte),
  );
  table.set([opaque[0], ...opaque].flat());
  const out = new ByteWriter(budget, MAX_FILE_BYTES, TOO_LONG);
  out.text('GIF89a');
  out.bytes([...littleEndian(width), ...littleEndian(height), HAS_GLOBAL_TABLE | (depth - 1), TRANSPARENT, 0]);
  out.bytes(table);
  if (picture.animation?.loops ?? true) {
    out.bytes([EXTENSION, APPLICATION]);
    out.text('\x0bNETSCAPE2.0\x03\x01\0\0\0');
  }
  out.bytes(frames.finish());
  out.byte(TRAILER);
  return out.finish();
}
