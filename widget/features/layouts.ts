// Layouts of names and share forms, under Life.
import { LIFE, readSimpleLayout } from '../../engine/entries/widget.ts';
import type { LightReader } from '../source.ts';
import { withStepper } from './part-stepper.ts';

export const read: LightReader['read'] = (text, { budget, downloads }) =>
  withStepper(downloads, (step) => readSimpleLayout(text, { rule: LIFE, step, budget }));
