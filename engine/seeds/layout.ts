// Joins a layout's parts into one pattern.
import { colorOf } from '../base/color.ts';
import * as PRICES from '../base/prices/seeds.ts';
import type { Cells } from '../cells/cells.ts';
import type { Pattern } from '../formats/pattern.ts';
import { inPart, type Part } from './layout-text.ts';
import { type PlacingContext, placed, stacked } from './placement.ts';

/** `seeds` has the cells of each part's seed. */
export function joinParts(parts: readonly Part[], seeds: readonly Cells[], context: PlacingContext): Pattern {
  const { budget } = context;
  const layers = parts.map((part, index) => {
    budget.spend(PRICES.layoutPart);
    budget.hold(PRICES.layoutPartBytes);
    return inPart(index, part.seed, () => placed(seeds[index], part, context));
  });
  const colors = parts.map(({ color }) => color && colorOf(color));
  return {
    cells: stacked(layers, budget),
    origin: 'layout',
    parts: colors.some(Boolean) ? layers.map((cells, index) => ({ cells, color: colors[index] })) : undefined,
  };
}
