// The file at an element's `src`.
import { type Budget, LifeError } from '../../engine/entries/reading.ts';
import { importBinaryFormats } from '../../engine/entries/reading-imports.ts';
import type { Link } from './source.ts';

const LONGEST_ADDRESS = 200;
const SNIFFED_BYTES = 40;

/** A browser doesn't say why a fetch failed, so this names only what could be the cause on this page. */
function whyUnreachable(src: string): string {
  const { protocol, origin } = Object.assign(document.createElement('a'), { href: src });
  if (protocol === 'file:')
    return "a page can't read files from a disk. Serve the page and the file over HTTP, or put a text file's contents inside the tag.";
  if (protocol === 'http:' && location.protocol === 'https:') return 'a page on https: needs an https: address.';
  if (!protocol.startsWith('http') || origin === location.origin) return 'check the address and the connection.';
  return 'check the address, and that its server allows other origins (CORS).';
}

async function bytesAt(link: Link): Promise<Uint8Array> {
  const address = String(link.src).slice(0, LONGEST_ADDRESS);
  const refuse = (reason: string): LifeError =>
    new LifeError('bad-pattern', `Could not load ${address}: ${reason}`, { option: 'src' });
  const response = await link.response;
  if (!response) throw refuse(whyUnreachable(link.src));
  if (!response.ok) throw refuse(`its server answered ${response.status}.`);
  const body = await response.arrayBuffer().catch(() => undefined);
  if (!body) throw refuse('the connection broke before the end of the file.');
  const bytes = new Uint8Array(body);
  if (/^\s*<(!doctype|html)/i.test(String.fromCharCode(...bytes.subarray(0, SNIFFED_BYTES))))
    throw refuse('it is a web page. Link to the raw file.');
  return bytes;
}

/** A text file's text, which a light reader may manage, or a binary file's bytes. */
export async function seedAt(link: Link, budget: Budget): Promise<string | Uint8Array> {
  const [bytes, { binaryFormatOf, decodeText }] = await Promise.all([bytesAt(link), importBinaryFormats()]);
  return binaryFormatOf(bytes) ? bytes : decodeText(bytes, budget);
}
