// A POST's body: its bytes, read within the limits, and the seed or options that they hold.
import {
  type Budget,
  checkLimit,
  discard,
  isCalendarAnswer,
  isSeedObject,
  LifeError,
  MAX_FILE_BYTES,
  MAX_JSON_BYTES,
  openFile,
  type Parameter,
  PRICES,
  parseJson,
} from '../engine/entries/worker.ts';
import { HttpError } from './http-error.ts';

const TRY_SMALLER = 'The body is too long; macrocell (.mc) is usually the smallest format.';
/** How much of a body that is too long is read and dropped, so that its sender gets to hear why. */
const MOST_DRAINED_BYTES = 64 * 2 ** 20;
const CHUNK_BYTES = 2 ** 17;
const JSON_START = /^\s*(\{|\[\s*\[)/;
/** Two braces start a matrix, as C writes it. */
const JSON_OBJECT = /^\s*\{(?!\s*\{)/;

/** Gives a body's next bytes, which are good until it is called again; or undefined at the end. */
type ReadChunk = () => Promise<Uint8Array | undefined>;

/** workerd's own way to fill a buffer. Its usual chunks are so small that reading them takes ten times the CPU. */
interface FillingReader {
  readAtLeast?(bytes: number, into: Uint8Array): Promise<{ value?: Uint8Array }>;
  releaseLock(): void;
}

function fillingReader(body: ReadableStream<Uint8Array>): ReadChunk | undefined {
  let reader: FillingReader;
  try {
    reader = body.getReader({ mode: 'byob' });
  } catch {
    // It is not a stream of bytes.
    return undefined;
  }
  if (!reader.readAtLeast) return void reader.releaseLock();
  let buffer: ArrayBufferLike = new ArrayBuffer(CHUNK_BYTES);
  return async () => {
    const chunk = (await reader.readAtLeast?.(CHUNK_BYTES, new Uint8Array(buffer)))?.value;
    if (!chunk?.length) return undefined;
    buffer = chunk.buffer;
    return chunk;
  };
}

function plainReader(body: ReadableStream<Uint8Array>): ReadChunk {
  const reader = body.getReader();
  return async () => (await reader.read()).value;
}

function cutShort(): never {
  throw new LifeError('bad-pattern', 'The body was cut short. Send it again.');
}

async function readBytes(body: ReadableStream<Uint8Array>, declared: number, budget: Budget): Promise<Uint8Array> {
  const readChunk = fillingReader(body) ?? plainReader(body);
  const mostRead = Math.min(MOST_DRAINED_BYTES, budget.left / PRICES.receiveByte);
  let bytes = new Uint8Array(declared <= MAX_FILE_BYTES ? declared : 0);
  let length = 0;
  while (length <= mostRead) {
    const chunk = await readChunk().catch(cutShort);
    if (!chunk) break;
    const end = length + chunk.length;
    if (end <= MAX_FILE_BYTES && end > bytes.length) {
      const longer = new Uint8Array(Math.min(2 * end, MAX_FILE_BYTES));
      longer.set(bytes);
      bytes = longer;
    }
    if (end <= MAX_FILE_BYTES) bytes.set(chunk, length);
    length = end;
  }
  checkLimit(length, MAX_FILE_BYTES, 'bytes', TRY_SMALLER);
  budget.spend(length * (PRICES.receiveByte + PRICES.decodeByte));
  return bytes.subarray(0, length);
}

/**
 * A POST's body as `readPattern` takes it: the bytes of a binary format, or else the text, which may yet turn out to be
 * JSON with options in it. Either is unpacked and decoded here, and never again.
 */
export async function readBody({ body, headers }: Request, budget: Budget): Promise<Uint8Array | string> {
  if (!body) return '';
  try {
    const declared = Math.max(0, Number(headers.get('Content-Length')) || 0);
    const bytes = await readBytes(body, declared, budget);
    const file = openFile(bytes, budget, MAX_FILE_BYTES);
    if (typeof file !== 'string') return file;
    discard(bytes);
    if (JSON_START.test(file)) checkLimit(file.length, MAX_JSON_BYTES, 'bytes of JSON', 'Send the pattern as RLE.');
    return file;
  } catch (error) {
    const isTooLarge = error instanceof LifeError && error.code === 'too-large';
    throw isTooLarge ? new HttpError(413, error.code, error.message) : error;
  }
}

/** A body is the seed, unless it is blank or a JSON object of options. */
export function parametersOfBody(body: Uint8Array | string, budget: Budget): Parameter[] {
  if (typeof body === 'string' && !/\S/.test(body)) return [];
  if (typeof body !== 'string' || !JSON_OBJECT.test(body)) return [['seed', body]];
  const object = parseJson(body, { budget }) as object;
  return isSeedObject(object, () => isCalendarAnswer(object, budget)) ? [['seed', object]] : Object.entries(object);
}
