// The playground's state is the element's attributes, and lives in the URL.
import { Budget } from '../../engine/base/budget.ts';
import { ByteWriter } from '../../engine/base/byte-writer.ts';
import { writeShareForm } from '../../engine/formats/rle-writer.ts';
import { isLife, ruleText } from '../../engine/rules/rule.ts';
import { type Attributes, attributesOf, queryOf } from '../../worker/pages/board-link.ts';
import type { Player } from '../player.ts';
import { LONGEST_QUERY } from './snippets.ts';

const MOST_WRITING_WORK = 1e8;
/** What the seed and its universe are made of, as opposed to how they look. */
const UNIVERSE = ['seed', 'src', 'rule', 'edges', 'wrap', 'cols', 'rows', 'density', 'gen', 'view'];

export function without(state: Attributes, names: readonly string[]): Attributes {
  return Object.fromEntries(Object.entries(state).filter(([name]) => !names.includes(name)));
}

export function looksOf(state: Attributes): Attributes {
  return without(state, UNIVERSE);
}

/** A state too long for a server goes after the #, which is never sent. */
export function linkOf(state: Attributes): string {
  const query = queryOf(state);
  return location.pathname + (query.length > LONGEST_QUERY ? '#?' : '?') + query;
}

export function stateOfLink(fallbackSeed: string): Attributes {
  const given = without(attributesOf(location.hash.startsWith('#?') ? location.hash : location.search), [
    'controls',
    'editable',
  ]);
  return given.src ? given : { seed: fallbackSeed, ...given };
}

/** The state that reproduces a board that has been drawn on. Throws if it is too big to write out. */
export function stateOfDrawing(state: Attributes, { world, cells }: Player): Attributes {
  const { board, rule, edges } = world;
  const budget = new Budget(MOST_WRITING_WORK);
  const out = new ByteWriter(budget);
  // A header makes the whole board the frame, which keeps each cell in its place.
  if (board) out.text(`x=${board.width},y=${board.height} `);
  writeShareForm(cells, board ?? cells.bounds(budget), out, budget);
  return {
    seed: out.toString(),
    ...(!isLife(rule) && { rule: ruleText(rule) }),
    ...(board && { edges, cols: String(board.width), rows: String(board.height) }),
    ...looksOf(state),
  };
}
