// Where wasm is forbidden, long jumps on the plane use the HashLife in plain JS.
import type { Budget } from '../base/budget.ts';
import type { Cells } from '../cells/cells.ts';
import { PLANE } from '../topology/topology.ts';
import { PlainUniverse } from './plain-universe.ts';
import { HashedUniverse } from './states/hashed-universe.ts';
import { PlaneUniverse } from './states/plane-universe.ts';
import { twoStateTree } from './two-state-tree.ts';
import type { Setting, Universe } from './universe.ts';

/** Null off the plane, where `createUniverse` needs no wasm to jump, and under a rule that alternates. */
export function createPlainHashLife({ cells, rule, topology }: Setting, budget: Budget): Universe | null {
  if (topology.suffix !== PLANE.suffix || rule.phases.length !== 1) return null;
  const startDirect = (start: Cells, paying: Budget): PlainUniverse => new PlainUniverse(start, rule, paying);
  const startLeaping = (start: Cells, paying: Budget): HashedUniverse =>
    new HashedUniverse(start, twoStateTree(rule, 2, paying), 2, paying);
  return new PlaneUniverse(cells, { startDirect, startLeaping }, budget);
}
