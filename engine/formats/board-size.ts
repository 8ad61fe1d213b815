import { MAX_COORDINATE } from '../base/limits.ts';
import { wholeNumber } from '../base/values.ts';

/** `cols` or `rows`, as an option or in a cell list. */
export const parseSide = wholeNumber(1, MAX_COORDINATE);
