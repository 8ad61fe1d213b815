// The state that follows an edit of the board.
import { type Attributes, isLife, type Rect, type World } from '../../../engine/entries/editor.ts';
import { readRule } from './reading.ts';
import { only, type State, WORLD_ATTRIBUTES, without } from './state.ts';

/** These make no sense without the cells that they were chosen for. */
const OF_THE_PATTERN = [
  'src',
  'density',
  'symmetry',
  'gen',
  'gens',
  'view',
  'callouts',
  'tour',
  'repeat',
  'hold',
  'label',
  'script',
];

export const viewOf = ({ x, y, width, height }: Rect): string => `${x},${y},${width},${height}`;

/** A layout has only cells, so whatever the old seed said of its universe becomes options. */
function universeOf({ rule, topology, cols, rows }: World): Attributes {
  const { edges, width, height } = topology;
  const isKnownByName = readRule(rule.text)?.definition === rule.definition;
  const size = { cols: width < Infinity ? width : cols, rows: height < Infinity ? height : rows };
  return {
    ...(!isLife(rule) && { rule: isKnownByName ? rule.text : (rule.definition ?? rule.text) }),
    ...(edges !== 'infinite' && { edges }),
    ...(size.cols && { cols: String(size.cols) }),
    ...(size.rows && { rows: String(size.rows) }),
  };
}

/** `window` is the one that is fixed, if any: `cols` and `rows` alone would centre it on the new cells. */
export function withEdit(state: State, seed: string, world: World, window: Rect | undefined): State {
  const rest = without(state.attributes, [...WORLD_ATTRIBUTES, 'gen']);
  const needsView = window && !world.board && !rest.tour;
  // The author's own words read better than Golly's spellings. A rule with a suffix would give the edges twice.
  const worded = state.attributes.rule?.includes(':') ? ['edges'] : ['edges', 'rule'];
  const universe = { ...universeOf(world), ...only(state.attributes, worded) };
  return { ...state, attributes: { seed, ...universe, ...(needsView && { view: viewOf(window) }), ...rest } };
}

/** An empty board. The options that the form shows stay; what a file brought goes with it. */
export function cleared({ attributes, borrowed = [] }: State, seed: string): State {
  return { attributes: { ...without(attributes, [...OF_THE_PATTERN, ...borrowed]), seed } };
}
