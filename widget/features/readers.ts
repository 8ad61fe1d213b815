// Every format, rule and topology.
import {
  LifeError,
  type Pattern,
  parseWith,
  RULE_OPTIONS,
  readPattern,
  SEED_OPTIONS,
  type Seed,
  type SeedOptions,
  universeOptions,
} from '../../engine/entries/widget.ts';
import { Link, type ReaderDownloads, type Reading } from '../source.ts';
import { withStateRules } from './lazy-families.ts';
import { withStepper } from './part-stepper.ts';

export { wallsAmong } from '../../engine/entries/widget.ts';

const LONGEST_ADDRESS = 200;
const SNIFFED_BYTES = 40;

async function bytesAt(link: Link): Promise<Uint8Array> {
  const address = String(link.src).slice(0, LONGEST_ADDRESS);
  const refuse = (reason: string): LifeError =>
    new LifeError('bad-pattern', `Could not load ${address}: ${reason}`, { option: 'src' });
  const response = await link.response;
  if (!response) throw refuse('check the address, and that its server allows other origins (CORS).');
  if (!response.ok) throw refuse(`its server answered ${response.status}.`);
  const body = await response.arrayBuffer().catch(() => undefined);
  if (!body) throw refuse('the connection broke before the end of the file.');
  const bytes = new Uint8Array(body);
  if (/^\s*<(!doctype|html)/i.test(String.fromCharCode(...bytes.subarray(0, SNIFFED_BYTES))))
    throw refuse('it is a web page. Link to the raw file.');
  return bytes;
}

export function universeOf(given: object, downloads: ReaderDownloads): Promise<SeedOptions> {
  const parse = (): SeedOptions => universeOptions(parseWith({ ...RULE_OPTIONS, ...SEED_OPTIONS }, given));
  return withStateRules(() => downloads.load('stateRules'), parse);
}

export async function read(source: Seed | Link, { budget, options, downloads }: Reading): Promise<Pattern> {
  const seed = source instanceof Link ? await bytesAt(source) : source;
  const parse = (): Promise<Pattern> => withStepper(downloads, (step) => readPattern(seed, { budget, options, step }));
  return withStateRules(() => downloads.load('stateRules'), parse);
}
