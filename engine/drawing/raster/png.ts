import type { Budget } from '../../base/budget.ts';
import { ByteWriter } from '../../base/byte-writer.ts';
import { crc32 } from '../../base/crc32.ts';
import { checkLimit, MAX_COLORFUL_PNG_SIDE, MAX_FILE_BYTES } from '../../base/limits.ts';
import type { Scene } from '../scene.ts';
import { Raster } from './raster.ts';

const SIGNATURE = [0x89, 0x50, 0x4e, 0x47, 0x0d, 0x0a, 0x1a, 0x0a];
const INDEXED_COLOR = 3;
const FEW_COLORS = 4;

function bigEndian(value: number): number[] {
  return [value >>> 24, (value >>> 16) & 0xff, (value >>> 8) & 0xff, value & 0xff];
}

function writeChunk(out: ByteWriter, type: string, data: ArrayLike<number>): void {
  out.bytes(bigEndian(data.length));
  const start = out.length;
  out.text(type);
  out.bytes(data);
  out.bytes(bigEndian(crc32(out.finish().subarray(start))));
}

/** Rows of `depth` bits a pixel, each after a zero that says it is not filtered. */
function packRows(
  pixels: Uint8Array,
  width: number,
  height: number,
  depth: number,
  budget: Budget,
): Uint8Array<ArrayBuffer> {
  const rowBytes = Math.ceil((width * depth) / 8) + 1;
  budget.hold(rowBytes * height);
  const rows = new Uint8Array(rowBytes * height);
  for (let y = 0; y < height; y++) {
    let [byte, bits, to] = [0, 0, y * rowBytes + 1];
    for (let at = y * width, end = at + width; at < end; at++) {
      byte = (byte << depth) | pixels[at];
      bits += depth;
      if (bits < 8) continue;
      rows[to++] = byte;
      byte = bits = 0;
    }
    if (bits) rows[to] = byte << (8 - bits);
  }
  return rows;
}

async function deflate(bytes: Uint8Array<ArrayBuffer>): Promise<Uint8Array> {
  const stream = new CompressionStream('deflate');
  const writer = stream.writable.getWriter();
  const [packed] = await Promise.all([
    new Response(stream.readable).arrayBuffer(),
    writer.write(bytes),
    writer.close(),
  ]);
  return new Uint8Array(packed);
}

function paint(scene: Scene, budget: Budget): { colors: number[][]; depth: number; rows: Uint8Array<ArrayBuffer> } {
  const { width, height } = scene;
  const side = Math.max(width, height);
  const raster = new Raster(scene, side <= MAX_COLORFUL_PNG_SIDE, budget);
  const { colors } = raster.palette;
  scene.forEachPanel((panel) => {
    raster.draw(panel);
    if (colors.length > FEW_COLORS)
      checkLimit(
        side,
        MAX_COLORFUL_PNG_SIDE,
        'pixels along one side of a PNG with over four colours',
        'Try a smaller picture or show=none.',
      );
  });
  const depth = [1, 2, 4].find((bits) => colors.length <= 2 ** bits) ?? 8;
  budget.spend(width * height * (2 + depth * 10));
  return { colors, depth, rows: packRows(raster.pixels, width, height, depth, budget) };
}

export async function encodePng(scene: Scene, budget: Budget): Promise<Uint8Array<ArrayBuffer>> {
  const { colors, depth, rows } = budget.temporarily(() => paint(scene, budget));
  const out = new ByteWriter(budget, MAX_FILE_BYTES, 'Try a smaller picture.');
  out.bytes(SIGNATURE);
  writeChunk(out, 'IHDR', [...bigEndian(scene.width), ...bigEndian(scene.height), depth, INDEXED_COLOR, 0, 0, 0]);
  writeChunk(
    out,
    'PLTE',
    colors.flatMap((color) => color.slice(0, 3)),
  );
  if (colors.some((color) => color[3] < 255))
    writeChunk(
      out,
      'tRNS',
      colors.map((color) => color[3]),
    );
  // A keyword, then zeros for: its end, no compression (two), no language, no translation.
  writeChunk(out, 'iTXt', new TextEncoder().encode(`Title\0\0\0\0\0${scene.label.replaceAll('\0', '')}`));
  writeChunk(out, 'IDAT', await deflate(rows));
  writeChunk(out, 'IEND', []);
  return out.finish();
}
