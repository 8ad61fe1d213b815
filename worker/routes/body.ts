import {
  type Budget,
  checkLimit,
  decodeFile,
  LifeError,
  MAX_FILE_BYTES,
  MAX_JSON_BYTES,
} from '../../engine/entries/worker.ts';
import { HttpError } from '../http-error.ts';

const TRY_SMALLER = 'The body is too long; macrocell (.mc) is usually the smallest format.';
/** How much of a body that is too long is read and dropped, so that its sender gets to hear why. */
const MOST_DRAINED_BYTES = 64 * 2 ** 20;

async function readBytes(body: ReadableStream<Uint8Array>): Promise<Uint8Array> {
  const chunks: Uint8Array[] = [];
  const reader = body.getReader();
  let length = 0;
  while (length <= MOST_DRAINED_BYTES) {
    const { value } = await reader.read().catch(() => {
      throw new LifeError('bad-pattern', 'The body was cut short. Send it again.');
    });
    if (!value) break;
    length += value.length;
    if (length <= MAX_FILE_BYTES) chunks.push(value);
  }
  checkLimit(length, MAX_FILE_BYTES, 'bytes', TRY_SMALLER);
  const bytes = new Uint8Array(length);
  let at = 0;
  for (const chunk of chunks) {
    bytes.set(chunk, at);
    at += chunk.length;
  }
  return bytes;
}

/** The text of a POST, unpacked and decoded. */
export async function readBody(request: Request, budget: Budget): Promise<string> {
  if (!request.body) return '';
  try {
    const text = decodeFile(await readBytes(request.body), budget, MAX_FILE_BYTES);
    if (/^\s*(\{|\[\s*\[)/.test(text))
      checkLimit(text.length, MAX_JSON_BYTES, 'bytes of JSON', 'Send the pattern as RLE.');
    return text;
  } catch (error) {
    const isTooLarge = error instanceof LifeError && error.code === 'too-large';
    throw isTooLarge ? new HttpError(413, error.code, error.message) : error;
  }
}
