import type { Family } from '../families/family.ts';
import { readBuiltInTable } from './built-in-tables.ts';
import { readGenerations } from './generations.ts';
import { readLargerThanLife } from './larger-than-life.ts';

/** Reads any one-line rule of more states or a wider range. Ask it before the two-state families. */
export const readManyState: Family = (text, refuse) =>
  readBuiltInTable(text, refuse) ?? readLargerThanLife(text, refuse) ?? readGenerations(text, refuse);
