import { type Budget, growSoup, type Pattern, soupText } from '../../engine/entries/widget.ts';
import type { SeedSettings } from '../settings.ts';

export function read(seed: string, budget: Budget, options: Omit<SeedSettings, 'rule'>): Pattern | undefined {
  const text = soupText(seed.trim());
  return text === undefined ? undefined : growSoup(text, { budget, options });
}
