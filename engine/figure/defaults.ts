import type { Repeat } from './figure.ts';

export const DEFAULT_FPS = 10;
export const DEFAULT_STEP = 1;
export const DEFAULT_REPEAT: Repeat = 'loop';
/** Empty cells around a picture's fitted window. */
export const DEFAULT_PAD = 1;
