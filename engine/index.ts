export type { Analysis } from './analysis/analysis.ts';
export { analyze } from './analyze.ts';
export { LifeError, type LifeErrorCode } from './errors.ts';
export { GameOfLife } from './game-of-life.ts';
export type { Seed } from './pattern/pattern.ts';
export type { GameOptions, SvgOptions, ViewOptions } from './public-options.ts';
export { toSvg } from './to-svg.ts';
