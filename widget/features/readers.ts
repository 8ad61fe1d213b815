// Every format and rule.
import {
  type Budget,
  createWorld,
  LifeError,
  type Pattern,
  parseWith,
  RULE_OPTIONS,
  readPattern,
  type Seed,
  universeOptions,
  type World,
} from '../../engine/entries/widget.ts';
import type { SeedSettings } from '../settings.ts';
import type { Link } from '../source.ts';
import type { Downloads } from './loader.ts';
import { withStepper } from './part-stepper.ts';

const LONGEST_ADDRESS = 200;
const SNIFFED_BYTES = 40;

export async function readFile({ src }: Link, response: Response | undefined): Promise<Uint8Array> {
  const refuse = (reason: string): LifeError =>
    new LifeError('bad-pattern', `Could not load ${String(src).slice(0, LONGEST_ADDRESS)}: ${reason}`, {
      option: 'src',
    });
  if (!response) throw refuse('check the address, and that its server allows other origins (CORS).');
  if (!response.ok) throw refuse(`its server answered ${response.status}.`);
  const body = await response.arrayBuffer().catch(() => undefined);
  if (!body) throw refuse('the connection broke before the end of the file.');
  const bytes = new Uint8Array(body);
  if (/^\s*<(!doctype|html)/i.test(String.fromCharCode(...bytes.subarray(0, SNIFFED_BYTES))))
    throw refuse('it is a web page. Link to the raw file.');
  return bytes;
}

export async function worldOf(
  seed: Seed,
  known: Pattern | undefined,
  { rule, ...settings }: SeedSettings,
  budget: Budget,
  downloads: Downloads,
): Promise<World> {
  const options = universeOptions({ ...settings, ...parseWith(RULE_OPTIONS, { rule }) });
  const pattern = known ?? (await withStepper(downloads, (step) => readPattern(seed, { budget, options, step })));
  return createWorld(pattern, options, budget);
}
