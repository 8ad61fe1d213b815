import { Budget } from '../engine/base/budget.ts';
import { ByteWriter } from '../engine/base/byte-writer.ts';
import { LifeError } from '../engine/base/errors.ts';
import { checkLimit, MAX_FILE_BYTES, MAX_JSON_BYTES } from '../engine/base/limits.ts';
import { decodeFile } from '../engine/formats/bytes.ts';
import { HttpError } from './errors.ts';

const TRY_SMALLER = 'The body is too long; macrocell (.mc) is usually the smallest format.';
/** How much of a body that is too long is read and dropped, so that its sender gets to hear why. */
const MOST_DRAINED_BYTES = 64 * 2 ** 20;

async function readBytes(body: ReadableStream<Uint8Array>): Promise<Uint8Array> {
  const out = new ByteWriter(new Budget(), MAX_FILE_BYTES);
  const reader = body.getReader();
  let length = 0;
  while (length <= MOST_DRAINED_BYTES) {
    const { value } = await reader.read().catch(() => {
      throw new LifeError('bad-pattern', 'The body was cut short. Send it again.');
    });
    if (!value) break;
    length += value.length;
    if (length <= MAX_FILE_BYTES) out.bytes(value);
  }
  checkLimit(length, MAX_FILE_BYTES, 'bytes', TRY_SMALLER);
  return out.finish();
}

/** The text of a POST, unpacked and decoded. */
export async function readBody(request: Request, budget: Budget): Promise<string> {
  if (request.method !== 'POST' || !request.body) return '';
  try {
    const text = decodeFile(await readBytes(request.body), budget, MAX_FILE_BYTES);
    if (/^\s*(\{|\[\s*\[)/.test(text))
      checkLimit(text.length, MAX_JSON_BYTES, 'bytes of JSON', 'Send the pattern as RLE.');
    return text;
  } catch (error) {
    throw error instanceof LifeError && error.code === 'too-large'
      ? new HttpError(413, error.code, error.message)
      : error;
  }
}
