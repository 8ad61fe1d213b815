import { analyzeSimulation } from '../analysis/analysis.ts';
import { optionsIn } from '../options/table.ts';
import { type Bytes, bytesOf, gameAt, MEDIA_TYPES, type Output } from './output.ts';

export const analysisOutput: Output<Bytes> = {
  summary: 'What the pattern is, and what becomes of it',
  mediaType: MEDIA_TYPES.json,
  options: optionsIn('seed'),
  write: (game, { gen }, { budget }) => bytesOf(JSON.stringify(analyzeSimulation(gameAt(game, gen, budget), budget))),
};
