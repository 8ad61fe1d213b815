import type { Point, Size } from '../base/geometry.ts';
import { TILE_SIDE, TileSet } from '../cells/tile-set.ts';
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
  /** As the header gives it. */
  readonly size?: Size | undefined;
}

/** A soup takes a character for every cell or two. Its tiles are full, so they are the cheapest place to put them. */
function isDense({ text, start, size }: Runs): boolean {
  if (!size || Math.min(size.width, size.height) < TILE_SIDE) return false;
  const cellsPerCharacter = (size.width * size.height) / (text.length - start);
  return cellsPerCharacter > 0.5 && cellsPerCharacter < 16;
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
  if (!rule?.hasMarkedStates)
    return { cells: readRuns(text, start, budget, corner, isDense(runs) ? new TileSet() : undefined) };
  const marks = readStateRuns(text, start, corner, MOST_STATES, budget);
  return { cells: marks.planes[0], marks };
}
