// A PNG as a seed. It is unpacked and decoded a row at a time, so that its pixels are never all held.
import { Unzlib } from 'fflate';
import type { Budget } from '../../base/budget.ts';
import { crc32 } from '../../base/crc32.ts';
import * as PRICES from '../../base/prices/images.ts';
import { discard } from '../discard.ts';
import type { Pattern, ReadContext } from '../pattern.ts';
import { damaged, type InkOf, OPAQUE, type PixelSink, sampleCells, unlessDamaged } from './cell-sampler.ts';
import { orientationIn, viewOf } from './orientation.ts';
import { unfilter } from './png-filters.ts';

const SIGNATURE_BYTES = 8;
/** A chunk's length, name and checksum. */
const CHUNK_BYTES = 12;
/** The bytes given to the unpacker at once: few, since they may unpack to a thousand times as many. */
const PUSH_BYTES = 2048;
/** After a push that gave more than this, the next is smaller: the unpacker leaves several times its output as garbage. */
const LARGE_OUTPUT_BYTES = 2 ** 17;
const SMALL_PUSH_BYTES = 256;

const PALETTE = 3;
const COLOR_TYPES: Readonly<Record<number, { channels: number; depths: readonly number[] }>> = {
  0: { channels: 1, depths: [1, 2, 4, 8, 16] },
  2: { channels: 3, depths: [8, 16] },
  [PALETTE]: { channels: 1, depths: [1, 2, 4, 8] },
  4: { channels: 2, depths: [8, 16] },
  6: { channels: 4, depths: [8, 16] },
};

/** The pixels that one pass holds: its first, and the steps to the others. */
type Pass = readonly [x: number, y: number, stepX: number, stepY: number];
const ONE_PASS: readonly Pass[] = [[0, 0, 1, 1]];
const ADAM7: readonly Pass[] = [
  [0, 0, 8, 8],
  [4, 0, 8, 8],
  [0, 4, 4, 8],
  [2, 0, 4, 4],
  [0, 2, 2, 4],
  [1, 0, 2, 2],
  [0, 1, 1, 2],
];

interface PngFile {
  readonly width: number;
  readonly height: number;
  readonly depth: number;
  readonly channels: number;
  readonly passes: readonly Pass[];
  readonly palette: Uint8Array | undefined;
  readonly transparency: Uint8Array | undefined;
  readonly exif: Uint8Array | undefined;
  /** The IDAT chunks, joined. */
  readonly packed: Uint8Array;
}

function parseChunks(bytes: Uint8Array, budget: Budget): PngFile {
  budget.hold(bytes.length);
  budget.spend(bytes.length * PRICES.pngFileByte);
  const view = viewOf(bytes);
  const chunks: Record<string, Uint8Array | undefined> = {
    IHDR: undefined,
    PLTE: undefined,
    tRNS: undefined,
    eXIf: undefined,
  };
  const packed = new Uint8Array(bytes.length);
  let packedLength = 0;
  // What follows the pixels is optional, down to the closing chunk.
  for (let at = SIGNATURE_BYTES; at + CHUNK_BYTES <= bytes.length; at += CHUNK_BYTES + view.getUint32(at)) {
    budget.spend(PRICES.imageSegment);
    const name = String.fromCharCode(...bytes.subarray(at + 4, at + 8));
    if (name === 'IEND') break;
    if (name !== 'IDAT' && !(name in chunks)) continue;
    const end = at + 8 + view.getUint32(at);
    if (view.getUint32(end) !== crc32(bytes.subarray(at + 4, end))) throw damaged('PNG');
    const data = bytes.subarray(at + 8, end);
    if (name === 'IDAT') {
      packed.set(data, packedLength);
      packedLength += data.length;
    } else chunks[name] ??= data;
  }
  if (!chunks.IHDR) throw damaged('PNG');
  const [depth, colorType, , , interlace] = chunks.IHDR.subarray(8);
  const [width, height] = [0, 4].map((at) => view.getUint32(SIGNATURE_BYTES + 8 + at));
  const type = COLOR_TYPES[colorType];
  if (!width || !height || !type?.depths.includes(depth) || (colorType === PALETTE && !chunks.PLTE))
    throw damaged('PNG');
  return {
    width,
    height,
    depth,
    channels: type.channels,
    passes: interlace ? ADAM7 : ONE_PASS,
    palette: colorType === PALETTE ? chunks.PLTE : undefined,
    transparency: chunks.tRNS,
    exif: chunks.eXIf,
    packed: packed.subarray(0, packedLength),
  };
}

/** A function that fills an array with the next bytes of `packed`. What nobody asks for is never unpacked. */
function unpackerOf(packed: Uint8Array, budget: Budget): (into: Uint8Array) => void {
  let ready: Uint8Array = new Uint8Array();
  let taken = 0;
  let pushed = 0;
  let waiting = 0;
  const stream = new Unzlib((chunk) => {
    discard(ready);
    ready = chunk;
    taken = 0;
  });
  return (into) => {
    for (let filled = 0; filled < into.length; ) {
      while (taken === ready.length) {
        if (pushed >= packed.length) throw damaged('PNG');
        const size = ready.length > LARGE_OUTPUT_BYTES ? SMALL_PUSH_BYTES : PUSH_BYTES;
        // Input that has given nothing yet is copied again with each push.
        waiting += size;
        budget.spend(waiting * PRICES.pngWaitingByte);
        stream.push(packed.subarray(pushed, pushed + size));
        pushed += size;
      }
      waiting = 0;
      const part = ready.subarray(taken, taken + into.length - filled);
      into.set(part, filled);
      filled += part.length;
      taken += part.length;
    }
  };
}

/** Fills `inks` from a row's samples. Below 8 bits, those are bytes that hold several. */
type RowReader = (samples: ArrayLike<number>, inks: Float64Array) => void;

function rowReaderOf({ depth, channels, palette, transparency }: PngFile, inkOf: InkOf): RowReader {
  const most = 2 ** depth - 1;
  // Without a palette or an alpha channel, tRNS names the one colour that is clear.
  const hasKey = !palette && channels % 2 === 1 && transparency?.length === 2 * channels;
  const key = hasKey ? Array.from({ length: channels }, (_, at) => viewOf(transparency).getUint16(2 * at)) : [-1];
  if (channels === 1) {
    const table = Float64Array.from({ length: most + 1 }, (_, value) => {
      const grey = (value * 255) / most;
      if (!palette) return inkOf(grey, grey, grey, value === key[0] ? 0 : OPAQUE);
      const [red = 0, green = 0, blue = 0] = palette.subarray(3 * value, 3 * value + 3);
      return inkOf(red, green, blue, transparency?.[value] ?? OPAQUE);
    });
    return (samples, inks) => {
      for (let x = 0, bit = 0; x < inks.length; x++, bit += depth)
        inks[x] = table[depth < 8 ? (samples[bit >> 3] >> (8 - depth - (bit & 7))) & most : samples[x]];
    };
  }
  const scale = most / 255;
  const [clearRed, clearGreen, clearBlue] = key;
  // With grey and alpha, the one sample serves for all three colours.
  const next = channels === 2 ? 0 : 1;
  return (samples, inks) => {
    for (let x = 0, at = 0; x < inks.length; x++, at += channels) {
      const red = samples[at];
      const green = samples[at + next];
      const blue = samples[at + 2 * next];
      const isClear = red === clearRed && green === clearGreen && blue === clearBlue;
      const alpha = channels === 3 ? most : samples[at + channels - 1];
      inks[x] = isClear ? 0 : inkOf(red / scale, green / scale, blue / scale, alpha / scale);
    }
  };
}

function decodePasses(png: PngFile, sink: PixelSink, budget: Budget): void {
  const unpack = unpackerOf(png.packed, budget);
  const readRow = rowReaderOf(png, sink.inkOf);
  const pixelBytes = Math.ceil((png.channels * png.depth) / 8);
  const filter = new Uint8Array(1);
  for (const [x, y, stepX, stepY] of png.passes) {
    const width = Math.ceil((png.width - x) / stepX);
    const height = Math.ceil((png.height - y) / stepY);
    if (width <= 0 || height <= 0) continue;
    const rowBytes = Math.ceil((width * png.channels * png.depth) / 8);
    let [row, above] = [0, 1].map(() => new Uint8Array(pixelBytes + rowBytes));
    const wide = png.depth === 16 ? new Uint16Array(rowBytes / 2) : undefined;
    const inks = new Float64Array(width);
    for (let line = 0; line < height; line++) {
      const bytes = row.subarray(pixelBytes);
      unpack(filter);
      unpack(bytes);
      if (!unfilter(filter[0], row, above, pixelBytes)) throw damaged('PNG');
      for (let at = 0; wide && at < wide.length; at++) wide[at] = (bytes[2 * at] << 8) | bytes[2 * at + 1];
      readRow(wide ?? bytes, inks);
      sink.addRow(inks, y + line * stepY, x, stepX);
      [row, above] = [above, row];
    }
  }
}

export function readPng(bytes: Uint8Array, context: ReadContext): Pattern {
  return unlessDamaged('PNG', () => {
    const png = parseChunks(bytes, context.budget);
    const { width, height, channels, depth, exif } = png;
    const decodingWork = PRICES.openImage + ((width * height * channels * depth) / 8) * PRICES.pngPixelByte;
    const header = { width, height, orientation: orientationIn(exif), decodingWork, decodingBytes: PRICES.pngBytes };
    return sampleCells(header, context, (sink) => decodePasses(png, sink, context.budget));
  });
}
