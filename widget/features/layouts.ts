// Layouts of names and share forms, under Life.
import { findCommonName, joinParts, LIFE, type Pattern, simpleParts } from '../../engine/entries/widget.ts';
import { isName, type LightReader, type Reading } from '../source.ts';
import { withStepper } from './part-stepper.ts';

async function readPart(seed: string, reading: Reading): Promise<Pattern | undefined> {
  const common = findCommonName(seed, reading.budget);
  return common ?? (await reading.downloads.load(isName(seed) ? 'catalogue' : 'rle')).read(seed, reading);
}

export const read: LightReader['read'] = async (text, reading) => {
  const { budget, downloads } = reading;
  const parts = simpleParts(text);
  const patterns = await Promise.all((parts ?? []).map(({ seed }) => readPart(seed, reading)));
  const seeds = patterns.flatMap((pattern) => pattern?.cells ?? []);
  if (seeds.length !== parts?.length) return undefined;
  return withStepper(downloads, (step) => joinParts(parts, seeds, { rule: LIFE, step, budget }));
};
