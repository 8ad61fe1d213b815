import { type Analysis, analyzeSimulation } from '../analysis/analysis.ts';
import { type GameOfLife, internalsOf } from './game-of-life.ts';

/**
 * Says what a game is from its present generation on, as `/analysis` would, and leaves it as it was.
 *
 * @example
 * analyze(new GameOfLife('r-pentomino')).settlesAt; // 1103
 */
export function analyze(game: GameOfLife): Analysis {
  const { simulation, newBudget } = internalsOf(game);
  return analyzeSimulation(simulation, newBudget());
}
