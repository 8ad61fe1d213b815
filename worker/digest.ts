import { bytesOf } from '../engine/entries/worker.ts';

/** The SHA-256 of `text`, in base 64. */
export async function digestOf(text: string): Promise<string> {
  const digest = new Uint8Array(await crypto.subtle.digest('SHA-256', bytesOf(text)));
  return btoa(String.fromCharCode(...digest));
}
