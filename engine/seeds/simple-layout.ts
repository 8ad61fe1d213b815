// Layouts of names and share forms, for a widget that has not loaded the other readers.
import type { Cells } from '../cells/cells.ts';
import { readCleanRle } from '../formats/clean-rle.ts';
import type { Pattern } from '../formats/pattern.ts';
import { findInCatalogue } from './catalogue.ts';
import { joinParts } from './layout.ts';
import { looksLikeLayout, parseLayout } from './layout-text.ts';
import type { PlacingContext } from './placement.ts';

/** None of these starts a comment, a header or a soup, or ends an RLE. */
const PLAIN_CHARACTERS = /^[\w \t\n;@,/$'+-]*$/;

/** Undefined where the full reader is needed. Otherwise the pattern that it would give. */
export function readSimpleLayout(text: string, context: PlacingContext): Pattern | undefined {
  const { budget } = context;
  // Lines above a last one that is a pattern by itself may be only its title.
  const lastLine = text.slice(text.trimEnd().lastIndexOf('\n') + 1);
  if (!PLAIN_CHARACTERS.test(text) || !looksLikeLayout(lastLine) || findInCatalogue(text, budget)) return undefined;
  const parts = parseLayout(text) ?? [];
  const seeds: Cells[] = [];
  for (const { seed } of parts) {
    const pattern = findInCatalogue(seed, budget) ?? readCleanRle(seed, budget);
    if (!pattern) return undefined;
    seeds.push(pattern.cells);
  }
  return joinParts(parts, seeds, context);
}
