// Layouts of names and share forms, for a widget that has not loaded the other readers.
import type { Cells } from '../cells/cells.ts';
import { readCleanRle } from '../formats/clean-rle.ts';
import type { Pattern } from '../formats/pattern.ts';
import { findInCatalogue } from './catalogue.ts';
import { joinParts } from './layout.ts';
import type { PlacingContext } from './placement.ts';
import { simpleParts } from './simple-parts.ts';

/** Undefined where the full reader is needed. Otherwise the pattern that it would give. */
export function readSimpleLayout(text: string, context: PlacingContext): Pattern | undefined {
  const { budget } = context;
  const parts = simpleParts(text);
  if (!parts) return undefined;
  const seeds: Cells[] = [];
  for (const { seed } of parts) {
    const pattern = findInCatalogue(seed, budget) ?? readCleanRle(seed, budget);
    if (!pattern) return undefined;
    seeds.push(pattern.cells);
  }
  return joinParts(parts, seeds, context);
}
