import type { OptionSpecs } from './spec.ts';

export const FIGURE_OPTIONS = {} as const satisfies OptionSpecs;
