import type { Budget } from '../base/budget.ts';
import type { Size } from '../base/geometry.ts';
import type { Cells } from '../cells/cells.ts';
import type { Rule } from '../rules/rule.ts';
import { solidBoard, torus } from '../topology/topology.ts';
import { BoardUniverse, type StartStepper } from './board-universe.ts';

/** @deprecated Use `plainBoard`. */
export class Board extends BoardUniverse {
  constructor(cells: Cells, rule: Rule, size: Size, wraps: boolean, start: StartStepper, budget: Budget) {
    super(cells, rule, wraps ? torus(size) : solidBoard(size), start, budget);
  }
}
