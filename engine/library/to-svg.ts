import { encodeSvg } from '../drawing/svg/svg.ts';
import { parseOptions } from '../options/table.ts';
import { sceneOf } from '../outputs/draw.ts';
import { type GameOfLife, internalsOf } from './game-of-life.ts';
import type { SvgOptions } from './public-options.ts';

/**
 * Draws a game as `/svg` would, and leaves it as it was.
 *
 * @example
 * toSvg(new GameOfLife('glider'), { animate: true, theme: 'dark' });
 */
export function toSvg(game: GameOfLife, options: SvgOptions = {}): string {
  const { simulation, newBudget } = internalsOf(game);
  const [parsed, budget] = [parseOptions(options), newBudget()];
  const scene = sceneOf(simulation, parsed, { isAnimated: parsed.animate ?? false }, budget);
  return new TextDecoder().decode(encodeSvg(scene, budget));
}
