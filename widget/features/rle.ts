// RLE that has nothing to forgive.
import { readCleanRle } from '../../engine/entries/widget.ts';
import type { LightReader } from '../source.ts';

export const read: LightReader['read'] = (text, { budget }) => readCleanRle(text, budget);
