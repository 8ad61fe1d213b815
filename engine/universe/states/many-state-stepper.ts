import type { Budget } from '../../base/budget.ts';
import { LifeError } from '../../base/errors.ts';
import { EVERYWHERE } from '../../base/geometry.ts';
import { quoted } from '../../base/wording.ts';
import type { Cells } from '../../cells/cells.ts';
import { planesOf, StateTiles } from '../../cells/states.ts';
import { TileSet } from '../../cells/tile-set.ts';
import type { Rule } from '../../rules/rule.ts';
import type { StateTransition } from '../../rules/states/transitions.ts';
import { isBoard, PLANE, type Topology } from '../../topology/topology.ts';
import { sharedArena } from '../arena.ts';
import type { HashLife } from '../switching.ts';
import type { Stepper, Universe, UniverseSpec } from '../universe.ts';
import { wallsOf } from '../walls.ts';
import { type BlockKernel, blockShapeFor, type StartKernel } from './block-kernel.ts';
import { JsHashLife } from './js-hashlife.ts';
import { LargerKernel, TreeKernel } from './js-kernels.ts';
import { MagnifiedHashLife } from './magnified-hashlife.ts';
import { ManyStatePlane } from './many-state-plane.ts';
import { type PatchRule, PatchUniverse } from './patch-universe.ts';
import { RepeatingUniverse } from './repeating-universe.ts';
import { treeOf } from './rule-trees.ts';
import { twoStateTree, WALL } from './two-state-tree.ts';
import { wasmGenerationsKernel, wasmLargerKernel } from './wasm-kernels.ts';
import { wasmTreeKernel } from './wasm-trees.ts';

/** Moving a patch in and out of wasm costs more than a generation, so a visit steps as many as this margin allows. */
const WIDE_MARGIN = 16;

type ShapedKernel = Pick<PatchRule, 'shape' | 'startKernel'>;

function always(kernel: BlockKernel): StartKernel {
  return () => kernel;
}

function kernelFor(rule: Rule, transition: StateTransition, topology: Topology, budget: Budget): ShapedKernel {
  const { states, range } = rule;
  const plainShape = blockShapeFor(range);
  // The margin must go on stepping just as the cells that it is a copy of do.
  const hasLiveMargin = ['infinite', 'wrap'].includes(topology.edges);
  const shape = hasLiveMargin ? blockShapeFor(range, Math.max(1, Math.floor(WIDE_MARGIN / range))) : plainShape;
  const startKernel =
    (transition.kind === 'larger' && wasmLargerKernel(transition, states, shape)) ||
    (transition.kind === 'generations' && wasmGenerationsKernel(transition, states, shape));
  if (startKernel) return { shape, startKernel };
  if (transition.kind === 'larger')
    return { shape: plainShape, startKernel: always(new LargerKernel(transition, states, plainShape)) };
  const tree = treeOf(transition, states, budget);
  return {
    shape: plainShape,
    startKernel: wasmTreeKernel(tree, states, plainShape, budget) ?? always(new TreeKernel(tree, plainShape)),
  };
}

export function patchRuleOf(rule: Rule, transition: StateTransition, topology: Topology, budget: Budget): PatchRule {
  const fillsEmptiness = transition.kind === 'larger' && transition.birth[0]?.least === 0;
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
  const startHashLife = (start: Cells, paying: Budget): HashLife => {
    const tree = treeOf(transition, rule.states, paying);
    const arena = sharedArena();
    if (!arena) return new JsHashLife(start, tree, rule.states, paying);
    return new MagnifiedHashLife(arena, start, tree, rule.states, paying);
  };
  return new ManyStatePlane(cells, { startDirect, startHashLife }, budget);
}

/** Steps the walls as a third state, and shows only the live cells. */
function walledUniverse(spec: UniverseSpec, budget: Budget): Universe {
  const { cells, rule, topology } = spec;
  const walls = wallsOf(spec, budget) ?? new TileSet();
  const states = new StateTiles();
  cells.scanWords(EVERYWHERE, budget, (x, y, word) => states.addWord(x, y, word & ~walls.wordAt(x, y), 1, budget));
  walls.scanWords(EVERYWHERE, budget, (x, y, word) => states.addWord(x, y, word, WALL, budget));
  const tree = twoStateTree(rule, WALL + 1, budget);
  const inner = createStateUniverse(states, { ...rule, states: WALL + 1 }, tree, topology, budget);
  return {
    get age() {
      return inner.age;
    },
    cells: (paying) => planesOf(inner.cells(paying))[0],
    advance: (generations, paying) => inner.advance(generations, paying),
  };
}

/** Runs the worlds that two-state steppers can't: those with a many-state rule, and those with walls. */
export const manyStateStepper: Stepper = {
  start(spec, budget) {
    const { cells, rule, topology } = spec;
    if (!rule.stateTransition) return walledUniverse(spec, budget);
    if (rule.states === 2 && wallsOf(spec, budget))
      throw new LifeError(
        'unsupported-rule',
        `Walls (state 6) are not supported under Larger than Life or a rule table, such as ${quoted(rule.text)}. Take them out, or use a rule like B36/S23.`,
      );
    return createStateUniverse(cells, rule, rule.stateTransition, topology, budget);
  },
};
