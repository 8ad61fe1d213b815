// Parses the attributes, but for those whose parsers come with a feature of their own.
import { attributes } from '#options';
import { LOOK_OPTIONS, RUN_OPTIONS, SEED_OPTIONS } from '../../engine/entries/widget.ts';
import type { Board } from '../board.ts';
import { isGiven } from '../settings.ts';

export const OPTIONS = { ...SEED_OPTIONS, ...RUN_OPTIONS, ...LOOK_OPTIONS };

export function attach(board: Board): void {
  board.optionSteps.parse = () => {
    const options: Record<string, unknown> = {};
    const errors: unknown[] = [];
    for (const name of attributes) {
      const value = board.element[name];
      try {
        if (isGiven(value) && board.specs[name]) options[name] = board.specs[name].parse(value, name);
      } catch (error) {
        errors.push(error);
      }
    }
    // The good ones still count, so that the board keeps its size and its start.
    board.options = options;
    if (errors.length) throw errors[0];
  };
}
