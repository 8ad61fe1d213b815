import type { Budget } from '../base/budget.ts';
import type { Options } from '../options/table.ts';
import type { Simulation } from '../universe/simulation.ts';
import type { Bytes } from './output.ts';
import { OUTPUTS } from './table.ts';

/** @deprecated Use `Output`. */
export interface Answer {
  readonly type: string;
  write(seed: Simulation, options: Options, budget: Budget): Bytes | Promise<Bytes>;
}

/** @deprecated Use `OUTPUTS`. */
export const ANSWERS = Object.fromEntries(Object.entries(OUTPUTS).map(([name, output]) => [`/${name}`, output]));
