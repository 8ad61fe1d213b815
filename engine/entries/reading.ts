// What the element takes from the engine to turn a seed into a world.
export { Budget } from '../base/budget.ts';
export { badOption, LifeError } from '../base/errors.ts';
export { rect } from '../base/geometry.ts';
export type { Cells } from '../cells/cells.ts';
export { snapshotOf } from '../cells/copies.ts';
export { TileSet } from '../cells/tile-set.ts';
export { BANNER, type Pattern, type Seed, type SeedOptions } from '../formats/pattern.ts';
export { SEED_OPTIONS } from '../options/seed-options.ts';
export { parseWith } from '../options/spec.ts';
export { LIFE, type Rule } from '../rules/rule.ts';
export { findCommonName } from '../seeds/common-names.ts';
export { readLightly } from '../seeds/light-readers.ts';
export type { StepOnPlane } from '../seeds/placement.ts';
export { createWorld, settleOptions, type World } from '../seeds/world.ts';
export { PLANE } from '../topology/topology.ts';
export { JsTileUniverse } from '../universe/plane/js-tile-universe.ts';
