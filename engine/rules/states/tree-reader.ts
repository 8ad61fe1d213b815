// A @TREE: three settings, then a line for each node, with its depth and a branch for each state. The root comes last.
import type { Rule } from '../rule.ts';
import { mistakeAt, numberIn, type Section, settingsOf, wordsOf } from './rule-lines.ts';
import { COMPASS } from './table-neighbourhoods.ts';
import { MOST_STATES, type TreeTransition } from './transitions.ts';

const { C, N, NE, E, SE, S, SW, W, NW } = COMPASS;
const VON_NEUMANN = [N, W, E, S, C];
const MOORE = [NW, NE, SW, SE, ...VON_NEUMANN];

export function readTree(section: Section): Pick<Rule, 'states' | 'neighbourhood'> & { transition: TreeTransition } {
  const { settings, body } = settingsOf(section, ['num_states', 'num_neighbors', 'num_nodes']);
  const states = numberIn(settings.num_states, 2, MOST_STATES, 'num_states');
  if (!['4', '8'].includes(settings.num_neighbors.text))
    throw mistakeAt(settings.num_neighbors, 'num_neighbors is 4 or 8.');
  const offsets = settings.num_neighbors.text === '4' ? VON_NEUMANN : MOORE;
  if (!body.length || Number(settings.num_nodes.text) !== body.length)
    throw mistakeAt(settings.num_nodes, `num_nodes must be the number of nodes that follow, which is ${body.length}.`);

  const entries: number[] = [];
  const depths: number[] = [];
  for (const line of body) {
    const [first, ...branches] = wordsOf(line);
    if (branches.length !== states)
      throw mistakeAt(line, `A node has its depth and ${states} branches, and this has ${branches.length}.`);
    const depth = numberIn(first, 1, depths.length ? offsets.length : 1, "This node's depth");
    for (const branch of branches) {
      const target =
        depth === 1
          ? numberIn(branch, 0, states - 1, 'A state')
          : numberIn(branch, 0, depths.length - 1, 'An earlier node');
      if (depth > 1 && depths[target] !== depth - 1)
        throw mistakeAt(branch, `A node of depth ${depth} must branch to those of depth ${depth - 1}.`);
      entries.push(depth === 1 ? ~target : target * states);
    }
    depths.push(depth);
  }
  if (depths.at(-1) !== offsets.length)
    throw mistakeAt(body[body.length - 1], `The last node is the root, and so must have depth ${offsets.length}.`);
  const root = (depths.length - 1) * states;
  return {
    states,
    neighbourhood: offsets === MOORE ? 'moore' : 'von-neumann',
    transition: { kind: 'tree', offsets, entries: Int32Array.from(entries), root },
  };
}
