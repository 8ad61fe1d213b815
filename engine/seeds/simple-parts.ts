import { LifeError } from '../base/errors.ts';
import { looksLikeLayout, type Part, parseLayout } from './layout-text.ts';

/** None of these starts a comment, a header or a soup, or ends an RLE. */
const PLAIN_CHARACTERS = /^[\w \t\n;@,/$'+-]*$/;

/**
 * The parts of a text that can only be a layout, for a widget that has not loaded the full reader. Undefined where
 * that reader is needed, if only to say what is wrong.
 */
export function simpleParts(text: string): Part[] | undefined {
  // Lines above a last one that is a pattern by itself may be only its title.
  const lastLine = text.slice(text.trimEnd().lastIndexOf('\n') + 1);
  try {
    return PLAIN_CHARACTERS.test(text) && looksLikeLayout(lastLine) ? parseLayout(text) : undefined;
  } catch (error) {
    if (error instanceof LifeError) return undefined;
    throw error;
  }
}
