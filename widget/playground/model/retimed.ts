import {
  type Attributes,
  type FigureOptions,
  formatCallouts,
  formatGens,
  formatTour,
  type GenerationRange,
} from '../../../engine/entries/editor.ts';
import { without } from './state.ts';

/**
 * An edit makes the generation on show the new 0. This brings the figure's other times forward with it, so that
 * they still mean the same moments. `options` are the attributes, parsed.
 */
export function retimed(attributes: Attributes, { gens, tour, callouts }: FigureOptions, start: number): Attributes {
  if (!start) return attributes;
  const earlier = (generation: number): number => Math.max(0, generation - start);
  const range = ({ first, last }: GenerationRange): GenerationRange => ({ first: earlier(first), last: earlier(last) });
  const next: Record<string, string> = { ...without(attributes, ['gens']) };
  // A file's script may have given these too, but it doesn't outlast the edit.
  if (attributes.gens && gens && Math.max(gens.first, gens.last) > start) next.gens = formatGens(range(gens));
  if (attributes.tour && tour)
    next.tour = formatTour(tour.map((stop) => ({ ...stop, generation: earlier(stop.generation) })));
  if (attributes.callouts && callouts)
    next.callouts = formatCallouts(
      callouts.map((callout) => ({ ...callout, gens: callout.gens && range(callout.gens) })),
    );
  return next;
}
