import { growSoup, soupText } from '../../engine/entries/widget.ts';
import type { LightReader } from '../source.ts';

export const read: LightReader['read'] = (seed, reading) => {
  const text = seed.trim().includes('\n') ? undefined : soupText(seed.trim());
  return text === undefined ? undefined : growSoup(text, reading);
};
