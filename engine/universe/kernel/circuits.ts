// Which of the kernel's ways of stepping a rule gets, and what that way costs.
import * as PRICES from '../../base/prices/universe.ts';
import { areLifeCounts } from '../../rules/counting.ts';
import type { Rule } from '../../rules/rule.ts';
import { COUNTING_CIRCUIT, LIFE_CIRCUIT, LOOKUP_CIRCUIT } from './layout.ts';

export interface Circuit {
  /** As the kernel knows it. */
  readonly id: number;
  readonly tileWork: number;
  readonly blockWork: number;
  readonly stripWork: number;
}

const LIFE: Circuit = {
  id: LIFE_CIRCUIT,
  tileWork: PRICES.visitLifeTile,
  blockWork: PRICES.leapLifeBlock,
  stripWork: PRICES.stepLifeStrip,
};

const COUNTING: Circuit = {
  id: COUNTING_CIRCUIT,
  tileWork: PRICES.visitCountedTile,
  blockWork: PRICES.leapCountedBlock,
  stripWork: PRICES.stepCountedStrip,
};

const LOOKUP: Circuit = {
  id: LOOKUP_CIRCUIT,
  tileWork: PRICES.visitLookedUpTile,
  blockWork: PRICES.leapLookedUpBlock,
  stripWork: PRICES.stepLookedUpStrip,
};

/** The general circuit, which boards always use. */
export function circuitOf({ phases }: Rule): Circuit {
  const { counts } = phases[0];
  if (!counts || phases.length > 1) return LOOKUP;
  return areLifeCounts(counts) ? LIFE : COUNTING;
}

/** What blocks cost under a compiled circuit that takes this many operations for a generation. */
export function withOwnCircuit(general: Circuit, operations: number): Circuit {
  return {
    ...general,
    tileWork: Math.round(PRICES.gatherTile + operations * PRICES.tileOperation),
    blockWork: Math.round(operations * PRICES.blockOperation),
  };
}
