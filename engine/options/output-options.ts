import { keywords } from '../base/values.ts';
import type { OptionSpecs } from './spec.ts';

export const FIELDS = [
  'generation',
  'rule',
  'edges',
  'cols',
  'rows',
  'population',
  'exactPopulation',
  'bounds',
  'cells',
  'states',
  'grid',
  'seed',
] as const;
export type Field = (typeof FIELDS)[number];

export const OUTPUT_OPTIONS = {
  /** The keys to return. @example population */
  fields: { group: 'fields', parse: keywords(FIELDS) },
} as const satisfies OptionSpecs;
