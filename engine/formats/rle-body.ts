import type { Point } from '../base/geometry.ts';
import type { RuleSpec } from '../rules/rule-parser.ts';
import { stateCountOf } from './file-rule.ts';
import type { Pattern, ReadContext } from './pattern.ts';
import { readRuns } from './runs.ts';
import { readStateRuns } from './state-runs.ts';

const MOST_STATES = 256;

export interface Runs {
  readonly text: string;
  readonly start: number;
  readonly corner: Point;
}

/** Reads runs in the letters that go with the file's rule. Marks may have any state: only its oddness matters. */
export function readRleBody(
  runs: Runs,
  rule: RuleSpec | undefined,
  context: ReadContext,
): Pick<Pattern, 'cells' | 'marks'> {
  const { text, start, corner } = runs;
  const { budget } = context;
  const stateCount = stateCountOf(rule, context);
  if (stateCount > 2) return { cells: readStateRuns(text, start, corner, stateCount, budget) };
  if (!rule?.hasMarkedStates) return { cells: readRuns(text, start, budget, corner) };
  const marks = readStateRuns(text, start, corner, MOST_STATES, budget);
  return { cells: marks.planes[0], marks };
}
