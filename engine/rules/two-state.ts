import type { Family } from './families/family.ts';
import { readIsotropic } from './families/isotropic.ts';
import { readMap } from './families/map.ts';
import { readOneDimensional } from './families/one-dimensional.ts';
import { readTotalistic } from './families/totalistic.ts';

/** Reads any rule of two states that looks one cell away. The first family that knows the notation wins. */
export const readTwoState: Family = (text, refuse) =>
  readTotalistic(text, refuse) ??
  readIsotropic(text, refuse) ??
  readMap(text, refuse) ??
  readOneDimensional(text, refuse);
