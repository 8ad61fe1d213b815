// The names beyond the few that the core knows.
import { findInCatalogue } from '../../engine/entries/widget.ts';
import type { LightReader } from '../source.ts';

export const read: LightReader['read'] = (name, { budget }) => findInCatalogue(name, budget);
