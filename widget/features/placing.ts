// The element's `place`.
import {
  badOption,
  contains,
  keyword,
  LifeError,
  MAX_COORDINATE,
  parseGen,
  placed,
  type Seed,
  stacked,
  TURNS,
  windowOf,
} from '../../engine/entries/widget.ts';
import type { Board } from '../board.ts';
import { newBudget } from '../budget.ts';
import type { PlaceOptions } from '../host.ts';
import { withStepper } from './part-stepper.ts';

const MOST_PLACING_WORK = 1e9;

export async function place(
  board: Board,
  seed: Seed,
  { x = 0, y = 0, turn = [], gen = 0 }: PlaceOptions = {},
): Promise<boolean> {
  const author = board.seed;
  const rule = board.player?.world.rule;
  if (!rule) return false;
  for (const [name, value] of Object.entries({ x, y }))
    if (!Number.isInteger(value) || Math.abs(value) > MAX_COORDINATE) throw badOption(name, value, 'a whole number');
  const turns = (typeof turn === 'string' ? turn.split(',') : turn).map((word) => keyword(TURNS)(word, 'turn'));
  const placement = { x, y, turn: turns, gen: parseGen(gen) };
  const budget = newBudget(MOST_PLACING_WORK);
  const { cells } = await board.read(seed, { rule: rule.definition ?? rule.text, edges: 'infinite' });
  const part = await withStepper(board.features, (step) => placed(cells, placement, { rule, step, budget }));
  const { player } = board;
  if (!player || board.seed !== author) return false;
  const { world } = player;
  const box = part.bounds(budget);
  if (box && !contains(windowOf({ ...world, cols: undefined, rows: undefined }, box), box))
    throw new LifeError(
      'bad-option',
      `A pattern of ${box.width} x ${box.height} at ${box.x},${box.y} is off the board.`,
    );
  board.edit({ ...world, cells: stacked([player.cells, part], budget) });
  return true;
}
