export type { Analysis } from './analysis/analysis.ts';
export { LifeError, type LifeErrorCode } from './base/errors.ts';
export type { Seed } from './formats/pattern.ts';
export { analyze } from './library/analyze.ts';
export { GameOfLife } from './library/game-of-life.ts';
export type { GameOptions, SvgOptions, ViewOptions } from './library/public-options.ts';
export { toSvg } from './library/to-svg.ts';
