// Layouts of names and share forms, under Life.
import { type Budget, LIFE, type Pattern, readSimpleLayout } from '../../engine/entries/widget.ts';
import type { Downloads } from './loader.ts';
import { withStepper } from './part-stepper.ts';

export function read(seed: string, budget: Budget, _: unknown, downloads: Downloads): Promise<Pattern | undefined> {
  return withStepper(downloads, (step) => readSimpleLayout(seed, { rule: LIFE, step, budget }));
}
