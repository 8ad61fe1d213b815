// Finished figures, each of which shows off some of the options.
import type { Attributes } from '../../../engine/entries/editor.ts';

export interface FinishedFigure {
  readonly name: string;
  readonly attributes: Attributes;
}

export const FIGURES: readonly FinishedFigure[] = [
  {
    name: 'A lesson',
    attributes: { seed: 'glider', gens: '0-4', fps: '1', show: 'grid,changes,neighbors', label: 'How a glider moves' },
  },
];
