// Takes the place of the engine's file of this name in `widget.js`, so that only the rules that need the readers of
// many-state rules download them.
import type * as engine from '../../engine/entries/widget.ts';

export type StateRules = Pick<typeof engine, 'readManyState' | 'readRuleFile'>;

let readers: StateRules | undefined;
let misses = 0;

function loaded(): StateRules {
  if (readers) return readers;
  misses++;
  throw new Error('The readers of many-state rules have not loaded.');
}

export const readManyState: StateRules['readManyState'] = (...given) => loaded().readManyState(...given);
export const readRuleFile: StateRules['readRuleFile'] = (...given) => loaded().readRuleFile(...given);

/** Runs `read`. If that asked for a many-state reader too soon, whatever came of it, runs it again with them. */
export async function withStateRules<Result>(
  load: () => Promise<StateRules>,
  read: () => Result,
): Promise<Awaited<Result>> {
  const before = misses;
  try {
    const result = await read();
    if (misses === before) return result;
  } catch (error) {
    if (misses === before) throw error;
  }
  readers = await load();
  return await read();
}
