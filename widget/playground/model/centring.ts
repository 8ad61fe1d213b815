import { type Attributes, centredOn, formatLayout, rect } from '../../../engine/entries/editor.ts';
import { partsOf } from './parts.ts';
import { readWorld, unlessBad } from './reading.ts';
import { EMPTY_SEED, only, WORLD_ATTRIBUTES } from './state.ts';

/**
 * A layout keeps its coordinates on a board, and what was drawn on the plane seldom has those that the board needs.
 * This moves it to the board's middle.
 */
export function centredOnBoard(attributes: Attributes): Attributes | undefined {
  const parts = partsOf(attributes.seed ?? '');
  const universe = only(attributes, WORLD_ATTRIBUTES);
  const frame = unlessBad(() => readWorld(only(attributes, ['seed', 'rule'])).frame);
  const topology = unlessBad(() => readWorld({ ...universe, seed: EMPTY_SEED }).topology);
  if (!parts.length || !frame || !topology) return undefined;
  const { width, height } = topology;
  const middle = centredOn(rect(0, 0, width, height), frame.width, frame.height);
  const dx = width < Infinity ? middle.x - frame.x : 0;
  const dy = height < Infinity ? middle.y - frame.y : 0;
  return { ...attributes, seed: formatLayout(parts.map((part) => ({ ...part, x: part.x + dx, y: part.y + dy }))) };
}
