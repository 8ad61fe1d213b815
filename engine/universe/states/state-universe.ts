import type { Budget } from '../../base/budget.ts';
import { LifeError } from '../../base/errors.ts';
import { quoted } from '../../base/wording.ts';
import type { Cells } from '../../cells/cells.ts';
import type { Rule } from '../../rules/rule.ts';
import type { StateTransition } from '../../rules/states/transitions.ts';
import { isBoard, PLANE, type Topology } from '../../topology/topology.ts';
import { RepeatingUniverse } from '../repeating-universe.ts';
import type { Universe } from '../universe.ts';
import { type BlockKernel, blockShapeFor, type StartKernel } from './block-kernel.ts';
import { type PatchRule, PatchUniverse } from './patch-universe.ts';
import { LargerKernel, TreeKernel } from './plain-kernels.ts';
import { PlaneUniverse } from './plane-universe.ts';
import { simdGenerations, simdLarger } from './simd-kernels.ts';
import { treeOf } from './trees.ts';

/** Moving a patch in and out of wasm costs several generations of Generations. */
const GENERATIONS_PER_VISIT = 8;

type ShapedKernel = Pick<PatchRule, 'shape' | 'startKernel'>;

function always(kernel: BlockKernel): StartKernel {
  return () => kernel;
}

function kernelFor(rule: Rule, transition: StateTransition, topology: Topology, budget: Budget): ShapedKernel {
  const { states } = rule;
  const shape = blockShapeFor(rule.range);
  if (transition.kind === 'larger')
    return {
      shape,
      startKernel: simdLarger(transition, states, shape) ?? always(new LargerKernel(transition, states, shape)),
    };
  if (transition.kind === 'generations') {
    // The margin must go on stepping just as the cells that it is a copy of do.
    const wideShape = ['infinite', 'wrap'].includes(topology.edges) ? blockShapeFor(1, GENERATIONS_PER_VISIT) : shape;
    const startKernel = simdGenerations(transition, states, wideShape);
    if (startKernel) return { shape: wideShape, startKernel };
  }
  return { shape, startKernel: always(new TreeKernel(treeOf(transition, states, budget), shape)) };
}

export function patchRuleOf(rule: Rule, transition: StateTransition, topology: Topology, budget: Budget): PatchRule {
  const fillsEmptiness = transition.kind === 'larger' && transition.birth.least === 0;
  return { states: rule.states, fillsEmptiness, ...kernelFor(rule, transition, topology, budget) };
}

function checkBoard({ text, range }: Rule, { fillsEmptiness }: PatchRule, topology: Topology): void {
  if (fillsEmptiness && !isBoard(topology))
    throw new LifeError(
      'unsupported-rule',
      `Under ${quoted(text)} all of empty space comes alive, so it needs a board. Try edges=wrap.`,
    );
  // Golly would enlarge it without a word, and so give other cells.
  if (range > 1 && Math.min(topology.width, topology.height) < 2 * range)
    throw new LifeError(
      'bad-option',
      `Under ${quoted(text)} a board must be at least ${2 * range} cells each way. Try more cols and rows.`,
    );
}

/** The universe for a rule that has `transition` as its `stateTransition`. */
export function createStateUniverse(
  cells: Cells,
  rule: Rule,
  transition: StateTransition,
  topology: Topology,
  budget: Budget,
): Universe {
  const patchRule = patchRuleOf(rule, transition, topology, budget);
  checkBoard(rule, patchRule, topology);
  const startDirect = (start: Cells, paying: Budget): PatchUniverse =>
    new PatchUniverse(start, patchRule, topology, paying);
  if (topology.suffix !== PLANE.suffix || transition.kind === 'larger')
    return new RepeatingUniverse(cells, startDirect, topology, budget);
  const { states } = rule;
  return new PlaneUniverse(
    cells,
    { states, startDirect, tree: (paying) => treeOf(transition, states, paying) },
    budget,
  );
}
