import { Gunzip } from 'fflate';
import type { Budget } from '../base/budget.ts';
import { ByteWriter } from '../base/byte-writer.ts';
import { crc32 } from '../base/crc32.ts';
import { LifeError } from '../base/errors.ts';
import * as PRICES from '../base/prices/formats.ts';

/** Deflate expands no more than this. */
const MOST_EXPANSION = 1032;
/** Small, since one push may allocate MOST_EXPANSION times as much. */
const PUSH_BYTES = 1024;
const GZIP_TRAILER_BYTES = 8;

function gunzip(packed: Uint8Array, budget: Budget, limit: number): Uint8Array {
  const out = new ByteWriter(budget, limit, 'The file is too long once unpacked; macrocell (.mc) is usually smaller.');
  let lastMemberStart = 0;
  const stream = new Gunzip((chunk) => {
    budget.spend(chunk.length * PRICES.unpackByte + PRICES.unpackChunk);
    out.bytes(chunk);
  });
  stream.onmember = () => {
    budget.spend(PRICES.unpackChunk);
    lastMemberStart = out.length;
  };
  try {
    const trailer = new DataView(packed.buffer, packed.byteOffset + packed.length - GZIP_TRAILER_BYTES);
    // Growing step by step would leave as much again for the collector. A damaged file may claim any length.
    const statedLength = trailer.getUint32(4, true);
    if (statedLength <= Math.min(limit, packed.length * MOST_EXPANSION)) out.reserve(statedLength);
    for (let at = 0; at < packed.length; at += PUSH_BYTES) {
      budget.spend(at * PRICES.repushByte);
      stream.push(packed.subarray(at, at + PUSH_BYTES), at + PUSH_BYTES >= packed.length);
    }
    if (trailer.getUint32(0, true) === crc32(out.finish().subarray(lastMemberStart))) return out.finish();
  } catch (error) {
    if (error instanceof LifeError) throw error;
  }
  throw new LifeError('bad-pattern', 'The gzip file is damaged or cut short. With curl, send it with --data-binary.');
}

function utf16Encoding([first, second]: Uint8Array): string | undefined {
  if ((first === 0xff && second === 0xfe) || (first && second === 0)) return 'utf-16le';
  if ((first === 0xfe && second === 0xff) || (first === 0 && second)) return 'utf-16be';
  return undefined;
}

/** A file's text, whether it is gzipped or not, and in UTF-8, UTF-16 or Latin-1. `limit` is in unpacked bytes. */
export function decodeFile(file: Uint8Array, budget: Budget, limit = Infinity): string {
  const bytes = file[0] === 0x1f && file[1] === 0x8b ? gunzip(file, budget, limit) : file;
  const start = String.fromCharCode(...bytes.subarray(0, 8));
  if (start.startsWith('PK\u0003\u0004'))
    throw new LifeError(
      'bad-pattern',
      'That is a zip archive or a workbook. Send the pattern inside it, as RLE or CSV.',
    );
  if (/^(\u0089PNG|GIF8[79]a|\u00ff\u00d8\u00ff|%PDF)/.test(start))
    throw new LifeError('bad-pattern', 'That is a picture. Send the pattern as text, such as RLE.');
  budget.hold(bytes.length);
  const utf16 = utf16Encoding(bytes);
  if (utf16) return new TextDecoder(utf16).decode(bytes);
  try {
    return new TextDecoder('utf-8', { fatal: true, ignoreBOM: false }).decode(bytes);
  } catch {
    return new TextDecoder('windows-1252').decode(bytes);
  }
}
